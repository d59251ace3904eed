import { Distances, type Keeper, NO_WAY } from './distances.ts';
import { Frontier } from './frontier.ts';
import type { Grid } from './grid.ts';
import { type Cell, opposite } from './layout.ts';
import { doorsCost, type Ground, type Mover, stepCost } from './step-cost.ts';

export { NO_WAY };

const ARRIVED = 8;
/**
 * What a stranger adds to a way that comes out of unseen ground onto ground that it knows: it does not count
 * on short cuts through what may be rock. That also keeps most fields from flooding the unseen.
 */
export const DOUBT = 80;

/** Ground of which a part may be unseen. */
export interface SeenGround extends Ground {
  knows(cell: Cell): boolean;
  /** If it is true, the step meets no door, ends on plain floor and costs only its price. */
  isPlainStep(from: Cell, to: Cell): boolean;
}

/**
 * How far each cell is from a goal, in half points, so that walking is descent. It spreads only as
 * far as it has been asked about, which keeps a chase on a huge map as cheap as on a small one.
 * It is a search run backwards and put aside between questions, so it cannot borrow a `Search`.
 */
export class Field extends Distances {
  private frontier: Frontier | null = new Frontier();
  /** Every distance up to this one is final. */
  private settled = -1;

  /** With `beside`, the goal is any cell one step from the given ones. */
  constructor(
    { size }: Grid,
    readonly ground: SeenGround,
    private readonly mover: Mover,
    /** Tells it from the other fields of its ground. */
    readonly key: number,
    readonly goals: readonly Cell[],
    beside: boolean,
    keeper: Keeper,
  ) {
    super(size, keeper);
    for (const goal of goals) this.write(goal, 0, ARRIVED);
    for (const goal of goals) this.spreadFrom(goal, 0, beside);
  }

  at(cell: Cell): number {
    const halves = this.written(cell);
    return halves <= this.settled ? halves : this.grow(cell, NO_WAY);
  }

  /** The distance, or `limit` if it is no less. */
  upTo(cell: Cell, limit: number): number {
    const halves = this.written(cell);
    return Math.min(limit, halves <= this.settled || limit <= this.settled ? halves : this.grow(cell, limit));
  }

  next(cell: Cell): Cell {
    return cell + this.ground.offsets[this.direction(cell)];
  }

  /** The first cell on the way from a known one that is no more than so many half points from the goal. */
  descend(from: Cell, to: number): Cell {
    const { offsets } = this.ground;
    let cell = from;
    const least = Math.max(to, 0);
    while (this.written(cell) > least) cell += offsets[this.direction(cell)];
    return cell;
  }

  private grow(wanted: Cell, limit: number): number {
    const { frontier } = this;
    while (frontier && frontier.size > 0) {
      const cost = frontier.lowestCost;
      this.settled = cost;
      if (cost >= this.written(wanted) || cost >= limit) return this.written(wanted);
      const cell = frontier.pop();
      if (cost === this.written(cell)) this.spreadFrom(cell, cost, false);
    }
    this.frontier = null;
    this.settled = NO_WAY;
    return this.written(wanted);
  }

  private spreadFrom(cell: Cell, cost: number, stepIsFree: boolean): void {
    const { ground, mover } = this;
    const { offsets, pricing } = ground;
    const links = ground.links(cell);
    const known = ground.knows(cell);
    for (let direction = 0; links >> direction !== 0; direction++) {
      if ((links & (1 << direction)) === 0) continue;
      const from = cell + offsets[direction];
      const least = stepIsFree ? cost : cost + pricing.step(direction, false);
      if (this.written(from) <= least) continue;
      const back = opposite(direction);
      let total = least;
      const fromKnown = ground.knows(from);
      // Unseen ground is taken for bare floor.
      if ((known || fromKnown) && !ground.isPlainStep(from, cell))
        total =
          cost + (stepIsFree ? doorsCost(ground, mover, from, back) : stepCost(ground, mover, from, back));
      if (known && !fromKnown) total += DOUBT;
      if (total >= this.written(from)) continue;
      this.write(from, total, back);
      this.frontier?.push(total, from);
    }
  }
}
