import { Board } from '../../../board/board.ts';
import { splitCells } from '../../../maps/split.ts';
import { leavesAt } from '../../../scenario/lair.ts';
import { FORMAT, type MapSpec } from '../../../scenario/schema.ts';
import { layoutOf } from '../../../scenario/setup.ts';
import { changed } from './changed.ts';
import { cellsInBox } from './ground.ts';
import { type Move, moveDevices, moveLinks } from './lair-cells.ts';
import { middleOf } from './links.ts';
import { mended } from './mended.ts';

/** A Universal VTT file writes a window and an open door alike, so the import had to guess. */
export function windowsAsDoors(map: MapSpec): MapSpec {
  const doors = map.doors?.map((door) =>
    door.kind === 'window' ? changed(door, { kind: undefined, state: 'open' }) : door,
  );
  return changed(map, { doors });
}

/** A trap keeps all of its ground, and each effect its door. */
function splitLair(map: MapSpec): MapSpec {
  if (!map.traps && !map.levers) return map;
  const board = new Board(layoutOf(map));
  const quarters: Move = ([x, y]) => cellsInBox([2 * x, 2 * y], [2 * x + 1, 2 * y + 1]);
  const sameDoor: Move = (at) => {
    const [door] = leavesAt(board, at);
    const [x, y] = door ? middleOf(board, door) : at;
    return [[Math.floor(2 * x), Math.floor(2 * y)]];
  };
  return moveLinks(moveDevices({ hotfoot: FORMAT, map }, quarters), sameDoor).map;
}

/** Splits each cell in four. Whatever lies over the grid keeps its place. Throws if the map would be too large. */
export function splitMap(map: MapSpec): MapSpec {
  const { doors = [], lights, picture, ...grid } = splitLair(map);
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
