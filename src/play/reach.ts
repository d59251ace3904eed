import type { Board } from '../board/board.ts';
import { Frontier } from '../board/frontier.ts';
import { type Cell, type Door, EXIT, NOWHERE, type Point, ROUGH } from '../board/layout.ts';
import { pathIn, type Survey } from '../board/ruler.ts';
import { Pricing, STRAIGHT } from '../board/steps.ts';
import { UNKNOWN, type View } from '../knowledge/view.ts';
import { COST, chanceToRoll, pointsFor } from '../rules/movement.ts';
import type { Rules } from '../rules/settings.ts';
import type { Side, Stance } from '../rules/terms.ts';

/** What a side knows of one of its own, as it is about to move. */
export interface Mover {
  readonly at: Cell;
  readonly side: Side;
  readonly stance: Stance;
  readonly holdsKeys: boolean;
  /** In half points. */
  readonly spent: number;
  /** The points that it is sure of in this move. */
  readonly sure: number;
  /** The rate that it could still roll, or null if it cannot. */
  readonly rolls: number | null;
}

/** All that a preview may look at. The board is read only where the view knows the ground. */
export interface Outlook {
  readonly board: Board;
  readonly rules: Rules;
  readonly view: View;
}

export interface Way {
  readonly path: Cell[];
  readonly points: number;
  /** Of getting there in this move: by the sure rate if that is enough, and else by dice. */
  readonly chance: number;
  readonly doors: number;
  readonly passes: number;
}

/** The cheapest ways from a figure to every cell, as its side believes them to be. */
export class Reach implements Survey {
  readonly halves: Float64Array;
  readonly cameFrom: Int32Array;
  private readonly sides = new Map<Cell, Side>();
  private readonly obstacles: Set<Cell>;

  /** `limit` is in half points. */
  constructor(
    private readonly outlook: Outlook,
    readonly mover: Mover,
    limit = Infinity,
  ) {
    const { board, view } = outlook;
    this.halves = new Float64Array(board.size).fill(Infinity);
    this.cameFrom = new Int32Array(board.size).fill(NOWHERE);
    for (const { at, side, fate } of view.figures) if (!fate) this.sides.set(board.cellAt(at), side);
    this.sides.delete(mover.at);
    this.obstacles = new Set(
      view.litter.filter(({ kind }) => kind === 'obstacle').map(({ at }) => board.cellAt(at)),
    );
    this.spread(limit);
  }

  canEndOn(cell: Cell): boolean {
    const held = this.mover.stance === 'pursue' && this.isExit(cell);
    return this.halves[cell] < Infinity && !this.sides.has(cell) && !held;
  }

  /** The round's total on getting to a cell. */
  totalAt(cell: Cell): number {
    return pointsFor(this.mover.spent + this.halves[cell]);
  }

  /** The chance of getting there in this move, with so many points to spare. */
  chanceAt(cell: Cell, spare = 0): number {
    const { sure, rolls } = this.mover;
    const total = this.totalAt(cell) + spare;
    return total <= sure ? 1 : rolls === null ? 0 : chanceToRoll(rolls, total);
  }

  /** Every cell that it could end a move on, however many rounds away. */
  cells(): Cell[] {
    return [...this.halves.keys()].filter((cell) => this.canEndOn(cell));
  }

  /**
   * The cell itself if it can be reached, or else one beside it, or else the nearest as the crow flies.
   * A point out in the dark is sought by the edges of the dark, since known ground is known not to lead there.
   */
  toward([x, y]: Point): Cell {
    const { board, view } = this.outlook;
    const wanted = board.cellAt([x, y]);
    if (wanted !== NOWHERE && this.canEndOn(wanted)) return wanted;
    const { steps } = board;
    const isBeside = (cell: Cell): boolean => {
      const direction =
        wanted === NOWHERE || view.ground[cell] === UNKNOWN ? -1 : steps.direction(cell, wanted);
      if (direction < 0 || (steps.walkable[cell] & (1 << direction)) === 0) return false;
      return steps.doorsOn(cell, direction).every((door) => view.doors[door.id] !== null);
    };
    const span = (cell: Cell): number => (board.xs[cell] - x) ** 2 + (board.ys[cell] - y) ** 2;
    const cells = this.cells();
    const edges = cells.filter((cell) => view.ground[cell] === UNKNOWN);
    const isDark = view.ground.every((level, cell) => level === UNKNOWN || span(cell) > 2);
    let [best, least] = [this.mover.at, Infinity];
    for (const cell of isDark && edges.length > 0 ? edges : cells) {
      const away = isBeside(cell) ? 0 : span(cell);
      const rank = away * 1e6 + this.halves[cell];
      if (rank < least) [best, least] = [cell, rank];
    }
    return best;
  }

  wayTo(cell: Cell): Way {
    const { board, view } = this.outlook;
    const path = pathIn(this, cell);
    const doors = path.flatMap((to) =>
      board.steps.doorsOn(this.cameFrom[to], board.steps.direction(this.cameFrom[to], to)),
    );
    return {
      path,
      points: this.totalAt(cell) - pointsFor(this.mover.spent),
      chance: this.chanceAt(cell),
      doors: doors.filter((door) => view.doors[door.id] !== 'open').length,
      passes: path.filter((to) => this.sides.has(to)).length,
    };
  }

  private isExit(cell: Cell): boolean {
    return this.outlook.board.terrain[cell] === EXIT && this.outlook.view.ground[cell] !== UNKNOWN;
  }

  private toll(door: Door): number {
    const state = this.outlook.view.doors[door.id];
    if (state === 'open') return 0;
    const opens = door.kind === 'door' && (state === 'shut' || (state === 'locked' && this.mover.holdsKeys));
    return opens ? STRAIGHT * COST.door : Infinity;
  }

  /** Seeing a cell shows the ways out of it, so a way may end one step into the unknown. */
  private spread(limit: number): void {
    const { board, rules, view } = this.outlook;
    const { halves, mover } = this;
    const { offsets, walkable } = board.steps;
    const pricing = new Pricing(rules.diagonals);
    const open = new Frontier();
    halves[mover.at] = 0;
    open.push(0, mover.at);
    while (open.size > 0) {
      const paid = open.lowestCost;
      const from = open.pop();
      const stops = view.ground[from] === UNKNOWN || (mover.stance === 'flee' && this.isExit(from));
      if (paid > halves[from] || (stops && from !== mover.at)) continue;
      offsets.forEach((offset, direction) => {
        const to = from + offset;
        const side = this.sides.get(to);
        if ((walkable[from] & pricing.directions & (1 << direction)) === 0 || (side && side !== mover.side))
          return;
        const rough = (board.terrain[to] === ROUGH && view.ground[to] !== UNKNOWN) || this.obstacles.has(to);
        let total = paid + pricing.step(direction, rough) + (side ? STRAIGHT * rules.passThrough : 0);
        for (const door of board.steps.doorsOn(from, direction)) total += this.toll(door);
        if (total >= halves[to] || total > limit) return;
        halves[to] = total;
        this.cameFrom[to] = from;
        open.push(total, to);
      });
    }
  }
}
