import type { Board } from '../board/board.ts';
import { type Cell, EXIT, NOWHERE, type Point } from '../board/layout.ts';
import { pathIn, type Survey, surveyOf } from '../board/ruler.ts';
import { Walking } from '../board/search.ts';
import { BareGround, type Hands, type Mover, openingCost, passingCost } from '../board/step-cost.ts';
import { Pricing } from '../board/steps.ts';
import { UNKNOWN, type View } from '../knowledge/view.ts';
import { chanceToRoll, pointsFor } from '../rules/movement.ts';
import type { Rules } from '../rules/settings.ts';
import { type Allegiance, areEnemies, type Side, type Stance } from '../rules/terms.ts';

/** What a side knows of one of its own, as it is about to move. */
export interface Traveller {
  readonly at: Cell;
  readonly side: Side;
  readonly stance: Stance;
  readonly hands: Hands;
  readonly small: boolean;
  /** What it pays to pick its way over each cell of the traps that it has found, in half points. */
  readonly care: ReadonlyMap<Cell, number>;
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

export interface Trip {
  readonly path: Cell[];
  readonly points: number;
  /** Of getting there in this move: by the sure rate if that is enough, and else by dice. */
  readonly chance: number;
  readonly doors: number;
  readonly passes: number;
  /** The cells of found traps that it crosses with care. */
  readonly traps: number;
}

/** How much farther, in half points, a way would go than through a cell that does harm. */
const DETOUR = 40;

/** Rough only where the view shows it to be. */
export class ViewedGround extends BareGround {
  private readonly seen: View['ground'];
  private readonly obstacles: Set<Cell>;

  constructor({ board, rules, view }: Outlook) {
    super(board, new Pricing(rules.diagonals));
    this.seen = view.ground;
    this.obstacles = new Set(
      view.litter.filter(({ kind }) => kind === 'obstacle').map(({ at }) => board.cellAt(at)),
    );
  }

  override isRough(cell: Cell): boolean {
    return (super.isRough(cell) && this.seen[cell] !== UNKNOWN) || this.obstacles.has(cell);
  }
}

/** The cheapest ways from a figure to every cell, as its side believes them to be. */
export class Reach implements Survey {
  readonly halves: Float64Array;
  readonly cameFrom: Int32Array;
  /** The cells that would do it harm: fires, and traps that its side has found and not told it of. */
  readonly harmful: ReadonlySet<Cell>;
  private readonly sides = new Map<Cell, Allegiance>();

  /** `limit` is in half points. */
  constructor(
    private readonly outlook: Outlook,
    readonly traveller: Traveller,
    limit = Infinity,
  ) {
    const { board, view } = outlook;
    for (const { at, side, fate } of view.figures) if (!fate) this.sides.set(board.cellAt(at), side);
    this.sides.delete(traveller.at);
    const traps = view.lair.traps.filter(({ owner, spent }) => owner !== traveller.side && !spent);
    this.harmful = new Set([
      ...view.lair.fires.map((at) => board.cellAt(at)),
      ...traps
        .flatMap(({ cells }) => cells.map((at) => board.cellAt(at)))
        .filter((cell) => !traveller.care.has(cell)),
    ]);
    // Seeing a cell shows the ways out of it, so a way may end one step into the unknown.
    const stops = (cell: Cell): boolean =>
      cell !== traveller.at &&
      (view.ground[cell] === UNKNOWN || (traveller.stance === 'flee' && this.isExit(cell)));
    const survey = surveyOf(
      board,
      new Walking(new ViewedGround(outlook), this.walker(), stops),
      traveller.at,
      limit,
    );
    this.halves = survey.halves;
    this.cameFrom = survey.cameFrom;
    if (this.harmful.size > 0) this.refundDetours();
  }

  /** The first cell on the way to one that would do harm, if there is any. */
  harmOnWayTo(cell: Cell): Cell | undefined {
    return this.harmful.size > 0 ? pathIn(this, cell).find((each) => this.harmful.has(each)) : undefined;
  }

  canEndOn(cell: Cell): boolean {
    const held = this.traveller.stance === 'pursue' && this.isExit(cell);
    return this.halves[cell] < Infinity && !this.sides.has(cell) && !held;
  }

  /** The round's total on getting to a cell. */
  totalAt(cell: Cell): number {
    return pointsFor(this.traveller.spent + this.halves[cell]);
  }

  /** The chance of getting there in this move, with so many points to spare. */
  chanceAt(cell: Cell, spare = 0): number {
    const { sure, rolls } = this.traveller;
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
    let [best, least] = [this.traveller.at, Infinity];
    for (const cell of isDark && edges.length > 0 ? edges : cells) {
      const away = isBeside(cell) ? 0 : span(cell);
      const rank = away * 1e6 + this.halves[cell];
      if (rank < least) [best, least] = [cell, rank];
    }
    return best;
  }

  /** The shut doors on the way to a cell, which are left open behind. */
  doorsOpenedFor(cell: Cell): number[] {
    const { board, view } = this.outlook;
    return pathIn(this, cell)
      .flatMap((to) => board.steps.doorsOn(this.cameFrom[to], board.steps.direction(this.cameFrom[to], to)))
      .map(({ id }) => id)
      .filter((id) => view.doors[id] !== 'open');
  }

  wayTo(cell: Cell): Trip {
    const path = pathIn(this, cell);
    return {
      path,
      points: this.totalAt(cell) - pointsFor(this.traveller.spent),
      chance: this.chanceAt(cell),
      doors: this.doorsOpenedFor(cell).length,
      passes: path.filter((to) => this.sides.has(to)).length,
      traps: path.filter((to) => this.traveller.care.has(to)).length,
    };
  }

  /** The detour only steers the search. The rules do not charge it. */
  private refundDetours(): void {
    const { halves, cameFrom } = this;
    const reached = [...halves.keys()].filter(
      (cell) => halves[cell] < Infinity && cell !== this.traveller.at,
    );
    const detours = new Map<Cell, number>();
    for (const cell of reached.sort((a, b) => halves[a] - halves[b])) {
      const owed = (detours.get(cameFrom[cell]) ?? 0) + (this.harmful.has(cell) ? DETOUR : 0);
      detours.set(cell, owed);
      halves[cell] -= owed;
    }
  }

  private isExit(cell: Cell): boolean {
    return this.outlook.board.terrain[cell] === EXIT && this.outlook.view.ground[cell] !== UNKNOWN;
  }

  private walker(): Mover {
    const { view, rules } = this.outlook;
    const { hands, side, small, care } = this.traveller;
    return {
      doorCost: (door) => openingCost(door, view.doors[door.id], hands, small),
      entryCost: (cell) =>
        (this.sides.has(cell)
          ? passingCost(!areEnemies(this.sides.get(cell) ?? side, side), rules.passThrough)
          : 0) +
        (care.get(cell) ?? 0) +
        (this.harmful.has(cell) ? DETOUR : 0),
    };
  }
}
