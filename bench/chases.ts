import { playOut } from '../src/encounter/run.ts';
import { generateMap } from '../src/maps/generate.ts';
import { stageChase } from '../src/maps/stage.ts';
import type { Wits } from '../src/rules/terms.ts';
import type { Scenario } from '../src/scenario/schema.ts';
import type { Setup } from '../src/scenario/setup.ts';
import { cpuMilliseconds } from './measure.ts';

export interface Work {
  readonly width?: number;
  readonly height?: number;
  /** How many times four runners and twelve pursuers. */
  readonly crowd?: number;
  readonly wits?: Wits;
  readonly dark?: boolean;
  /** The runners have no map. */
  readonly mapless?: boolean;
}

export const MAP_SEEDS = ['bench-1', 'bench-2', 'bench-3'];

/** Four rate-9 runners before twelve rate-9 pursuers, on a generated dungeon with loops. */
export function benchChase(
  seed: string,
  { width = 60, height = 40, crowd = 1, wits = 'cunning', dark = false, mapless = false }: Work = {},
): Scenario {
  const { scenario } = stageChase(generateMap({ kind: 'rooms', width, height, seed }), seed);
  const [party, pack] = (scenario.groups ?? []).map((group) => group.figures.map((figure) => figure.at));
  return {
    ...scenario,
    map: { ...scenario.map, light: dark ? 'dark' : 'lit' },
    groups: [
      {
        name: 'Runners',
        side: 'party',
        knowsMap: !mapless,
        figures: [
          { name: 'Runner', count: 4 * crowd, at: party[0], move: 9, light: dark ? 30 : 0, clanks: dark },
        ],
      },
      {
        name: 'Pursuers',
        side: 'foes',
        wits,
        lastSeen: party[0],
        figures: [
          {
            name: 'Pursuer',
            count: 12 * crowd,
            at: pack[pack.length - 1],
            move: 9,
            darkvision: dark ? 60 : 0,
          },
        ],
      },
    ],
  };
}

export interface Timing {
  readonly microsecondsAStep: number;
  readonly millisecondsARun: number;
}

/** Times whole runs on seeds that it has not played before, so only the map's caches are warm. */
export class Stopwatch {
  private played = 0;

  constructor(private readonly setups: readonly Setup[]) {}

  time(stepsWanted: number): Timing {
    let steps = 0;
    let runs = 0;
    const milliseconds = cpuMilliseconds(() => {
      // One map after another, as a batch plays one map at a time.
      for (const [i, setup] of this.setups.entries()) {
        for (; steps < ((i + 1) * stepsWanted) / this.setups.length; runs++)
          steps += playOut(setup, `bench/${this.played++}`).steps;
      }
    });
    return { microsecondsAStep: (1000 * milliseconds) / steps, millisecondsARun: milliseconds / runs };
  }
}
