import type { Board } from '../board/board.ts';
import { inUnits, UNIT } from '../board/geometry.ts';
import { type Cell, DX, DY, type Segment } from '../board/layout.ts';
import { regionsOf } from '../scenario/regions.ts';
import { Masonry } from './masonry.ts';
import { EVERY_WAY } from './regions.ts';

/** Cells that no wall or door divides, and what lies round them, counted in sides of cells. */
export interface Enclosure {
  readonly cells: Cell[];
  /** Along the edge of the map, where nothing stands. */
  open: number;
  /** Along the edge of the map, where a wall or door does. */
  rim: number;
  /** Against each of its neighbours, by their place in the list. */
  readonly borders: Map<number, number>;
}

export interface Enclosures {
  /** Each cell's place in `list`. */
  readonly of: Int32Array;
  readonly list: readonly Enclosure[];
}

/** It is walled for most of the way round, as a room or a cave is and a lawn is not. */
export function isIndoors({ open, rim, borders }: Enclosure): boolean {
  return 2 * open <= [...borders.values()].reduce((total, sides) => total + sides, rim);
}

/** Divides a board that has only walls and doors. `beyond` are walls just off the map, laid on its edge. */
export function enclosuresOf(bare: Board, beyond: readonly Segment[] = []): Enclosures {
  const { width, height, xs, ys } = bare;
  const { of, list: regions } = regionsOf(bare, EVERY_WAY, () => true);
  const list = regions.map((): Enclosure => ({ cells: [], open: 0, rim: 0, borders: new Map() }));
  const edging = new Masonry(width, height);
  for (const line of [...bare.walls, ...bare.doors.flatMap((door) => (door.line ? [door.line] : []))]) {
    const [x1, y1, x2, y2] = line;
    if (Math.min(x1, y1, x2, y2, width - x1, width - x2, height - y1, height - y2) <= 0.5)
      edging.add(inUnits(line));
  }
  for (const line of beyond) edging.add(line);
  for (let cell = 0; cell < bare.size; cell++) {
    const here = list[of[cell]];
    here.cells.push(cell);
    for (let direction = 0; direction < 4; direction++) {
      const [dx, dy] = [DX[direction], DY[direction]];
      const [x, y] = [xs[cell] + dx, ys[cell] + dy];
      if (x < 0 || y < 0 || x >= width || y >= height) {
        const centre = edging.centre(cell);
        const outward: Segment = [...centre, centre[0] + (dx * UNIT) / 2, centre[1] + (dy * UNIT) / 2];
        if (edging.isClear(outward)) here.open++;
        else here.rim++;
        continue;
      }
      const there = of[y * width + x];
      if (there !== of[cell]) here.borders.set(there, (here.borders.get(there) ?? 0) + 1);
    }
  }
  return { of, list };
}
