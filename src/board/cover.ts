import { BARRIERS, swings } from './barriers.ts';
import type { Board } from './board.ts';
import { type Cell, type Door, SPOT } from './layout.ts';

/** What a hiding spot, such as a thicket, adds to the armour class of one who is shot at in it. */
const THICKET = 2;

/** The cells that a barrier lies one straight step from, in a list for each of its sides. */
export function flanksOf(board: Board, door: Door): Cell[][] {
  const { xs, ys, offsets, cellFeet } = board;
  const [x1, y1, x2, y2] = door.line ?? [0, 0, 0, 0];
  const reach = (Math.abs(x2 - x1) + Math.abs(y2 - y1)) / 2 + 2;
  const crosses = (cell: Cell, direction: number): boolean =>
    board.direction(cell, cell + offsets[direction]) === direction &&
    board.barriersBetween(cell, cell + offsets[direction])?.includes(door) === true;
  const cells = board
    .cellsWithin(door.cell, reach * cellFeet)
    .filter((cell) => board.canStandOn(cell) && !board.steps.inDoorway(cell, door))
    .filter((cell) => [0, 1, 2, 3].some((direction) => crosses(cell, direction)));
  if (!door.line) return cells.map((cell) => [cell]);
  const isLeft = (cell: Cell): boolean =>
    (x2 - x1) * (ys[cell] + 0.5 - y1) < (y2 - y1) * (xs[cell] + 0.5 - x1);
  return [cells.filter(isLeft), cells.filter((cell) => !isLeft(cell))].filter((side) => side.length > 0);
}

function isBeside(board: Board, cell: Cell, door: Door): boolean {
  return board.offsets.some(
    (offset) =>
      board.direction(cell, cell + offset) >= 0 && board.barriersBetween(cell, cell + offset)?.includes(door),
  );
}

/** The slits that each cell lies behind, on their owner's side. */
export type Loopholes = ReadonlyMap<Cell, readonly Door[]>;

/** The best cover that one at `target` has against a shot. A slit shields only the cell behind it. */
export function coverAgainst(
  board: Board,
  loopholes: Loopholes,
  isShut: (door: Door) => boolean,
  from: Cell,
  target: Cell,
): number {
  let best = board.terrain[target] === SPOT ? THICKET : 0;
  if (board.doors.length === 0) return best;
  for (const door of board.barriersBetween(from, target) ?? []) {
    const cover = door.cover ?? (!swings(door) || isShut(door) ? BARRIERS[door.kind].cover : 0);
    if (cover <= best) continue;
    if (door.kind === 'slit' ? loopholes.get(target)?.includes(door) : isBeside(board, target, door))
      best = cover;
  }
  return best;
}
