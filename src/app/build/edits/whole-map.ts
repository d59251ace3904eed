import { splitCells } from '../../../maps/split.ts';
import type { MapSpec } from '../../../scenario/schema.ts';
import { changed } from './ground.ts';
import { mended } from './mended.ts';

/** A Universal VTT file writes a window and an open door alike, so the import had to guess. */
export function windowsAsDoors(map: MapSpec): MapSpec {
  const doors = map.doors?.map((door) =>
    door.kind === 'window' ? changed(door, { kind: undefined, state: 'open' }) : door,
  );
  return changed(map, { doors });
}

/** Splits each cell in four. Whatever lies over the grid keeps its place. Throws if the map would be too large. */
export function splitMap({ doors = [], lights, picture, ...grid }: MapSpec): MapSpec {
  const fine = splitCells(grid);
  const hung = doors.map(({ line: [x1, y1, x2, y2], ...door }): (typeof doors)[number] => ({
    ...door,
    line: [2 * x1, 2 * y1, 2 * x2, 2 * y2],
  }));
  const split = changed(fine, {
    doors: [...(fine.doors ?? []), ...hung],
    lights: lights?.map(({ at: [x, y], ...light }) => ({ ...light, at: [2 * x, 2 * y] })),
    picture: picture && {
      ...picture,
      x: 2 * picture.x,
      y: 2 * picture.y,
      width: 2 * picture.width,
      height: 2 * picture.height,
    },
  });
  return split.walls ? mended(split) : split;
}
