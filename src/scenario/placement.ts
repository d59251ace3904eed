import type { Board } from '../board/board.ts';
import { type Cell, EXIT } from '../board/layout.ts';
import { survey } from '../board/ruler.ts';
import type { FigureSpec } from './schema.ts';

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
    const free = this.freeCellsNear(first).slice(0, others);
    if (free.length < others) throw new NoRoom(figure, free.length + 1);
    for (const cell of free) this.taken.add(cell);
    return [first, ...free];
  }

  private freeCellsNear(first: Cell): Cell[] {
    const { board } = this;
    const states = board.startingDoors();
    // A crowd spills past a shut door only when its own room is full.
    const farSide = 10_000;
    const { halves } = survey(board, first, 'alternating', (_to, doors) =>
      doors.some((door) => door.state !== 'open') ? farSide : 0,
    );
    const free: Cell[] = [];
    for (let cell = 0; cell < board.size; cell++) {
      if (halves[cell] === Infinity || this.taken.has(cell) || board.terrain[cell] === EXIT) continue;
      if (!board.steps.inShutDoorway(cell, states)) free.push(cell);
    }
    return free.sort((a, b) => halves[a] - halves[b]);
  }
}
