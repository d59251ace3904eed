import { LEGEND } from '../board/layout.ts';
import type { DoorSpec, MapSpec } from '../scenario/schema.ts';
import { layoutOf } from '../scenario/setup.ts';
import { Grid } from './grid.ts';
import { lineDoorOf } from './seating.ts';
import { requireSize } from './source.ts';

export const SPLIT_FIX = 'Import it without splitting its cells.';

/** Splits each 10-foot cell of an imported grid in four. A door stays one door, across its wider passage. */
export function splitCells(map: MapSpec): MapSpec {
  const coarse = Grid.of(layoutOf(map).rows);
  requireSize(2 * coarse.width, 2 * coarse.height, SPLIT_FIX);
  const fine = new Grid(2 * coarse.width, 2 * coarse.height);
  const doors = (map.doors ?? []).map(
    ({ line: [x1, y1, x2, y2], ...door }): DoorSpec => ({ line: [2 * x1, 2 * y1, 2 * x2, 2 * y2], ...door }),
  );
  for (const [cell, symbol] of coarse.cells.entries()) {
    const [x, y] = coarse.pointOf(cell);
    const { door } = LEGEND[symbol];
    // A hiding spot holds one figure and a light is one light, however large the cell.
    const fill = door || 'h*'.includes(symbol) ? '.' : symbol;
    for (const i of [0, 1]) for (const j of [0, 1]) fine.set(2 * x + i, 2 * y + j, fill);
    if (!door) {
      fine.set(2 * x, 2 * y, symbol);
      continue;
    }
    const jambsBeside = +coarse.isRock(x - 1, y) + +coarse.isRock(x + 1, y);
    const level = 2 * jambsBeside >= coarse.rockBeside(x, y);
    doors.push(
      lineDoorOf(
        door,
        level ? [2 * x, 2 * y + 1, 2 * x + 2, 2 * y + 1] : [2 * x + 1, 2 * y, 2 * x + 1, 2 * y + 2],
      ),
    );
  }
  return {
    ...map,
    cellFeet: 5,
    rows: fine.toRows(),
    ...(map.walls && { walls: map.walls.map((wall) => wall.map((value) => 2 * value)) }),
    ...(doors.length > 0 && { doors }),
  };
}
