import type { Board } from '../board/board.ts';
import { type Cell, type DoorStates, EXIT, SPOT } from '../board/layout.ts';
import type { Course } from './course.ts';
import type { Luck } from './luck.ts';

/** How many starting places are tried. */
const TRIES = 300;

/** Where a staged chase starts. Each list has the figure nearest the enemy first. */
export interface Marks {
  readonly party: readonly Cell[];
  readonly pack: readonly Cell[];
  readonly inSight: boolean;
}

export interface Wish {
  /** Points from the foremost pursuer to the nearest exit. */
  readonly run: number;
  readonly party: number;
  readonly pack: number;
}

/** The lead, in points, that a pack as fast as its quarry makes up in about half of all runs of this length. */
function fairLead(run: number): number {
  return Math.round(3 + run / 7);
}

/** The cells where a figure may start. */
export function standingRoom(board: Board, cells: readonly Cell[]): Cell[] {
  const { terrain, steps } = board;
  const doors = board.startingDoors();
  return cells.filter(
    (cell) => terrain[cell] !== EXIT && terrain[cell] !== SPOT && !steps.inShutDoorway(cell, doors),
  );
}

/** Looks for a stretch of the way out where the pack sees the party ahead of it. */
export class Blocking {
  private readonly doors: DoorStates;
  private readonly free: ReadonlySet<Cell>;

  constructor(
    private readonly course: Course,
    private readonly toExit: Float32Array,
    arena: readonly Cell[],
  ) {
    this.doors = course.board.startingDoors();
    this.free = new Set(standingRoom(course.board, arena).filter((cell) => toExit[cell] < Infinity));
  }

  marks(wish: Wish, luck: Luck): Marks {
    const { toExit } = this;
    const offTarget = (cell: Cell): number => Math.abs(toExit[cell] - wish.run);
    const free = [...this.free];
    const near = free.filter((cell) => offTarget(cell) <= 0.3 * wish.run);
    const options = luck
      .shuffled(near.length > 0 ? near : free)
      .slice(0, TRIES)
      .map((hunter) => {
        const lead = fairLead(toExit[hunter]);
        const ahead = this.wayOut(hunter, lead);
        const inView = ahead.findLast((cell) => this.sees(hunter, cell));
        const shortfall = lead - (toExit[hunter] - toExit[inView ?? hunter]);
        // Where sight is too short for a fair lead, as in fog, the party has just slipped out of it.
        const inSight = inView !== undefined && shortfall <= lead / 3;
        const flaw = offTarget(hunter) + (inSight ? 6 * shortfall : 100) + luck.between(0, wish.run >> 3);
        return { hunter, quarry: inSight ? inView : ahead.at(-1), flaw };
      });
    const [{ hunter, quarry = free.find((cell) => cell !== hunter) ?? hunter }] = options.sort(
      (a, b) => a.flaw - b.flaw,
    );
    const party = this.gather(free, quarry, wish.party, 1, [hunter]);
    const pack = this.gather(free, hunter, wish.pack, -1, party);
    return { party, pack, inSight: this.sees(hunter, quarry) };
  }

  private sees(a: Cell, b: Cell): boolean {
    const { board } = this.course;
    return board.within(a, b, board.sightFeet) && board.lines.join(a, b, this.doors);
  }

  /** The free cells on the way to the exit, for so many points. */
  private wayOut(start: Cell, points: number): Cell[] {
    const { toExit, course } = this;
    const way: Cell[] = [];
    for (let cell = start; toExit[start] - toExit[cell] < points - 0.5; ) {
      let best = cell;
      for (const [direction, offset] of course.board.steps.offsets.entries()) {
        if (course.joins(cell, direction) && toExit[cell + offset] < toExit[best]) best = cell + offset;
      }
      if (best === cell) break;
      cell = best;
      if (this.free.has(cell)) way.push(cell);
    }
    return way;
  }

  /** A group around its first figure, on the side toward the exit (1) or away from it (-1). */
  private gather(
    free: readonly Cell[],
    first: Cell,
    count: number,
    side: number,
    taken: readonly Cell[],
  ): Cell[] {
    const { toExit } = this;
    const fromFirst = this.course.pointsFrom([first], 30);
    const fromEnemy = this.course.pointsFrom(taken, 60);
    const flaw = (cell: Cell): number =>
      fromFirst[cell] +
      4 * Math.max(0, side * (toExit[cell] - toExit[first]), fromEnemy[first] - fromEnemy[cell] || 0);
    return free
      .filter((cell) => fromFirst[cell] < Infinity && !taken.includes(cell))
      .sort((a, b) => flaw(a) - flaw(b))
      .slice(0, count);
  }
}
