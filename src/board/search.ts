import { Frontier } from './frontier.ts';
import type { Grid } from './grid.ts';
import { type Cell, lowestBit, NOWHERE } from './layout.ts';
import { type Ground, IMPASSABLE, type Mover, stepCost } from './step-cost.ts';
import { Pricing, STRAIGHT } from './steps.ts';

/** How something gets from cell to cell: a figure, or a sound. */
export interface Travel {
  /** A bit for each direction in which it may go on from a cell. */
  links(cell: Cell): number;
  /** No step costs less than it would on smooth ground by this, which spares asking about most of them. */
  readonly pricing: Pricing;
  cost(from: Cell, direction: number): number;
}

/** Travel by the step rule. A walk goes no farther than a cell at which it `stops`. */
export class Walking implements Travel {
  readonly pricing: Pricing;

  constructor(
    private readonly ground: Ground,
    private readonly mover: Mover,
    private readonly stops: ((cell: Cell) => boolean) | null = null,
  ) {
    this.pricing = ground.pricing;
  }

  links(cell: Cell): number {
    return this.stops?.(cell) ? 0 : this.ground.links(cell);
  }

  cost(from: Cell, direction: number): number {
    return stepCost(this.ground, this.mover, from, direction);
  }
}

/** Orders the cells of a search by something other than their cost. It must grow with the cost. */
export type Rank = (cell: Cell, cost: number) => number;

const NO_TRAVEL: Travel = { pricing: new Pricing('none'), links: () => 0, cost: () => IMPASSABLE };

/**
 * Visits the cells that can be reached within a limit, cheapest first and each once:
 *
 *     for (let cell = search.start(grid, travel, from, limit); cell !== NOWHERE; cell = search.next())
 *
 * It allocates nothing, so each start forgets the search before. Keep one for each purpose.
 */
export class Search {
  private readonly frontier = new Frontier();
  /** This search's `stamp` less the cost of the best way yet, so that all that earlier ones left is worse. */
  private savings = new Int32Array(0);
  /** The stamp of the last search to visit each cell. */
  private visits = new Int32Array(0);
  private cameFrom = new Int32Array(0);
  private stamp = 0;
  private offsets: Int32Array = new Int32Array(0);
  private travel = NO_TRAVEL;
  private rank: Rank | null = null;
  private limit = 0;
  private current: Cell = NOWHERE;

  start(grid: Grid, travel: Travel, from: Cell, limit: number, rank: Rank | null = null): Cell {
    if (this.visits.length < grid.size || this.stamp >= 2 ** 29) {
      this.visits = new Int32Array(grid.size);
      this.savings = new Int32Array(grid.size);
      this.cameFrom = new Int32Array(grid.size);
      this.stamp = 0;
    }
    this.offsets = grid.offsets;
    this.travel = travel;
    this.rank = rank;
    this.limit = Math.max(0, Math.floor(Math.min(limit, IMPASSABLE - 1)));
    this.stamp += this.limit + 1;
    this.frontier.size = 0;
    this.visits[from] = this.stamp;
    this.savings[from] = this.stamp;
    this.cameFrom[from] = NOWHERE;
    this.current = from;
    return from;
  }

  /** `NOWHERE` once every cell within the limit has been visited. */
  next(): Cell {
    const { frontier, visits, stamp } = this;
    this.spreadFrom(this.current);
    while (frontier.size > 0) {
      const cell = frontier.pop();
      if (visits[cell] === stamp) continue;
      visits[cell] = stamp;
      this.current = cell;
      return cell;
    }
    return NOWHERE;
  }

  /** For a cell that has been visited. */
  costOf(cell: Cell): number {
    return this.stamp - this.savings[cell];
  }

  /** The cell before a visited one, or `NOWHERE` for the first. */
  before(cell: Cell): Cell {
    return this.cameFrom[cell];
  }

  /** The cells of the way to a visited one, after the first. */
  pathTo(goal: Cell): Cell[] {
    const path: Cell[] = [];
    for (let cell = goal; this.cameFrom[cell] !== NOWHERE; cell = this.cameFrom[cell]) path.push(cell);
    return path.reverse();
  }

  private spreadFrom(cell: Cell): void {
    const { savings, stamp, offsets, travel, limit, rank } = this;
    const cost = stamp - savings[cell];
    if (cost + STRAIGHT > limit) return;
    const { pricing } = travel;
    // The steps that might help are sifted out with no branch, since no processor could guess which they are.
    let hopeful = 0;
    for (let links = travel.links(cell); links !== 0; links &= links - 1) {
      const direction = lowestBit(links);
      const least = cost + pricing.step(direction, false);
      hopeful |= (+(least <= limit) & +(stamp - least > savings[cell + offsets[direction]])) << direction;
    }
    for (; hopeful !== 0; hopeful &= hopeful - 1) {
      const direction = lowestBit(hopeful);
      const next = cell + offsets[direction];
      const total = cost + travel.cost(cell, direction);
      if (total > limit || stamp - total <= savings[next] || this.visits[next] === stamp) continue;
      savings[next] = stamp - total;
      this.cameFrom[next] = cell;
      this.frontier.push(rank === null ? total : rank(next, total), next);
    }
  }
}
