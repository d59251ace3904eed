import type { Board } from './board.ts';
import type { Grid } from './grid.ts';
import { type Cell, type Door, NOWHERE } from './layout.ts';
import { Search, type Travel, Walking } from './search.ts';
import { BareGround, IMPASSABLE, type Mover, OPENING } from './step-cost.ts';
import { type Diagonals, Pricing } from './steps.ts';

/** The cheapest way from one cell to every other. */
export interface Survey {
  /** In half points; Infinity where there is no way. */
  readonly halves: Float64Array;
  readonly cameFrom: Int32Array;
}

const search = new Search();

/** A whole search, kept. From `NOWHERE`, nothing is reached. */
export function surveyOf(grid: Grid, travel: Travel, from: Cell, limit = Infinity): Survey {
  const halves = new Float64Array(grid.size).fill(Infinity);
  const cameFrom = new Int32Array(grid.size).fill(NOWHERE);
  if (from === NOWHERE) return { halves, cameFrom };
  for (let cell = search.start(grid, travel, from, limit); cell !== NOWHERE; cell = search.next()) {
    halves[cell] = search.costOf(cell);
    cameFrom[cell] = search.before(cell);
  }
  return { halves, cameFrom };
}

/** Meets nobody, and pays so many half points for each door. */
export function loner(board: Board, price: (door: Door) => number): Mover {
  return { doorCost: ({ id }) => price(board.doors[id]), entryCost: () => 0 };
}

/** Opens every door, but takes a crawlway only if it is small. */
export function walker(board: Board, small: boolean): Mover {
  return loner(board, ({ kind, state }) => {
    if (kind === 'crawlway') return small ? 0 : IMPASSABLE;
    return state === 'open' ? 0 : OPENING;
  });
}

/** Walks the board as it is drawn, with no cache: for rulers and checks. Minds use `Routes`. */
export function survey(
  board: Board,
  from: Cell,
  diagonals: Diagonals,
  mover: Mover = loner(board, ({ state }) => (state === 'open' ? 0 : OPENING)),
  limit = Infinity,
): Survey {
  const walking = new Walking(new BareGround(board, new Pricing(diagonals)), mover);
  return surveyOf(board, walking, board.canStandOn(from) ? from : NOWHERE, limit);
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
export function measure(
  board: Board,
  from: Cell,
  to: Cell,
  diagonals: Diagonals,
  mover?: Mover,
): Measurement {
  const halves = survey(board, from, diagonals, mover).halves[to];
  return {
    line: board.lines.join(from, to, board.startingDoors()),
    cost: halves === Infinity ? null : Math.floor(halves / 2),
  };
}
