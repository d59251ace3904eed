import type { Board } from './board.ts';
import { Frontier } from './frontier.ts';
import { type Cell, type Door, type DoorStates, NOWHERE, ROUGH } from './layout.ts';
import { type Diagonals, Pricing, STRAIGHT } from './steps.ts';

/** The cheapest way from one cell to every other. */
export interface Survey {
  /** In half points; Infinity where there is no way. */
  readonly halves: Float64Array;
  readonly cameFrom: Int32Array;
}

/** Half points on top of a step's own price, or Infinity to forbid it. */
export type Surcharge = (to: Cell, doors: readonly Door[]) => number;

/** Pays to open every door as if it were a plain one. */
function openingEveryDoor(states: DoorStates): Surcharge {
  return (_to, doors) => STRAIGHT * doors.filter((door) => states[door.id] !== 'open').length;
}

/** A plain search with no cache, for rulers, previews and checks. Minds use `Routes`. */
export function survey(
  board: Board,
  from: Cell,
  diagonals: Diagonals,
  surcharge: Surcharge = openingEveryDoor(board.startingDoors()),
  limit = Infinity,
): Survey {
  const { steps, terrain } = board;
  const pricing = new Pricing(diagonals);
  const halves = new Float64Array(board.size).fill(Infinity);
  const cameFrom = new Int32Array(board.size).fill(NOWHERE);
  const frontier = new Frontier();
  if (board.canStandOn(from)) {
    halves[from] = 0;
    frontier.push(0, from);
  }
  while (frontier.size > 0) {
    const cost = frontier.lowestCost;
    const cell = frontier.pop();
    if (cost > halves[cell]) continue;
    for (let direction = 0; direction < 8; direction++) {
      if ((steps.walkable[cell] & pricing.directions & (1 << direction)) === 0) continue;
      const next = cell + steps.offsets[direction];
      const step = pricing.step(direction, terrain[next] === ROUGH);
      const total = cost + step + surcharge(next, steps.doorsOn(cell, direction));
      if (total >= halves[next] || total > limit) continue;
      halves[next] = total;
      cameFrom[next] = cell;
      frontier.push(total, next);
    }
  }
  return { halves, cameFrom };
}

/** The cells of the way to `to`, after the first. Empty if there is none. */
export function pathIn({ cameFrom }: Survey, to: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = to; cameFrom[cell] !== NOWHERE; cell = cameFrom[cell]) path.push(cell);
  return path.reverse();
}

export interface Measurement {
  readonly line: boolean;
  /** In points, ignoring figures, or null if there is no way. */
  readonly cost: number | null;
}

/** The GM's ruler, with the doors as they start. */
export function measure(board: Board, from: Cell, to: Cell, diagonals: Diagonals): Measurement {
  const halves = survey(board, from, diagonals).halves[to];
  return {
    line: board.lines.join(from, to, board.startingDoors()),
    cost: halves === Infinity ? null : Math.floor(halves / 2),
  };
}
