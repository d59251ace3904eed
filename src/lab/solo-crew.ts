import type { MapSpec } from '../scenario/schema.ts';
import { castOf, sameBoard } from './boards.ts';
import type { Crew } from './crew.ts';
import { Station } from './station.ts';

/** A crew of one, on the calling thread. */
export function soloCrew(stride = 500): Crew {
  const station = new Station();
  const maps: MapSpec[] = [];
  const numberOf = (map: MapSpec): number => {
    const known = maps.findIndex((other) => sameBoard(map, other));
    if (known >= 0) return known;
    station.lay(maps.length, map);
    return maps.push(map) - 1;
  };
  return {
    size: 1,
    stride: () => stride,
    play: async (task, scenario, stretch) =>
      station.play({ task, map: numberOf(scenario.map), cast: castOf(scenario), stretch }) as never,
  };
}
