import type { Board } from '../board/board.ts';
import { type Cell, EXIT, NOWHERE } from '../board/layout.ts';
import { loner } from '../board/ruler.ts';
import { Search, type Travel } from '../board/search.ts';
import { BareGround, doorsCost, stepCost } from '../board/step-cost.ts';
import { Pricing } from '../board/steps.ts';
import type { FigureSpec } from './schema.ts';

/** A crowd spills past a shut door only when its own room is full. */
function spilling(board: Board): Travel {
  const farSide = 10_000;
  const ground = new BareGround(board, new Pricing('alternating'));
  const mover = loner(board, ({ state }) => (state === 'open' ? 0 : farSide));
  return {
    pricing: ground.pricing,
    links: (cell) => ground.links(cell),
    // Two leaves of one doorway put it no farther off than one.
    cost: (from, direction) =>
      stepCost(ground, mover, from, direction) -
      Math.max(0, doorsCost(ground, mover, from, direction) - farSide),
  };
}

const search = new Search();

/** A `count` that does not fit in the cells that can be reached from its `at`. */
export class NoRoom extends Error {
  constructor(
    readonly figure: FigureSpec,
    readonly room: number,
  ) {
    super(`There is room for only ${room} of the ${figure.count} figures named ${figure.name}.`);
  }
}

/** Spreads each `count` over the nearest free cells. Every stated `at` is kept for its own figure. */
export class Placement {
  private readonly taken: Set<Cell>;

  constructor(
    private readonly board: Board,
    figures: readonly FigureSpec[],
  ) {
    this.taken = new Set(figures.map((figure) => board.cellAt(figure.at)));
  }

  cellsFor(figure: FigureSpec): Cell[] {
    const first = this.board.cellAt(figure.at);
    const others = (figure.count ?? 1) - 1;
    if (others === 0) return [first];
    const free = this.freeCellsNear(first, others);
    if (free.length < others) throw new NoRoom(figure, free.length + 1);
    for (const cell of free) this.taken.add(cell);
    return [first, ...free];
  }

  private freeCellsNear(first: Cell, most: number): Cell[] {
    const { board } = this;
    const states = board.startingDoors();
    const free: Cell[] = [];
    if (!board.canStandOn(first)) return free;
    let cell = search.start(board, spilling(board), first, Infinity);
    for (; cell !== NOWHERE && free.length < most; cell = search.next()) {
      if (this.taken.has(cell) || board.terrain[cell] === EXIT) continue;
      if (!board.steps.inShutDoorway(cell, states)) free.push(cell);
    }
    return free;
  }
}
