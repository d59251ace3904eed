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
  /** A cell's entries count only if it bears this search's stamp: `stamp` once reached, and one more once visited. */
  private stamps = new Int32Array(0);
  private costs = new Int32Array(0);
  private cameFrom = new Int32Array(0);
  private stamp = 0;
  private offsets: Int32Array = new Int32Array(0);
  private travel = NO_TRAVEL;
  private rank: Rank | null = null;
  private limit = 0;
  private current: Cell = NOWHERE;

  start(grid: Grid, travel: Travel, from: Cell, limit: number, rank: Rank | null = null): Cell {
    if (this.stamps.length < grid.size || this.stamp >= 2 ** 29) {
      this.stamps = new Int32Array(grid.size);
      this.costs = new Int32Array(grid.size);
      this.cameFrom = new Int32Array(grid.size);
      this.stamp = 0;
    }
    this.stamp += 2;
    this.offsets = grid.offsets;
    this.travel = travel;
    this.rank = rank;
    this.limit = Math.floor(Math.min(limit, IMPASSABLE - 1));
    this.frontier.size = 0;
    this.stamps[from] = this.stamp + 1;
    this.costs[from] = 0;
    this.cameFrom[from] = NOWHERE;
    this.current = from;
    return from;
  }

  /** `NOWHERE` once every cell within the limit has been visited. */
  next(): Cell {
    const { frontier, stamps, stamp } = this;
    this.spreadFrom(this.current);
    while (frontier.size > 0) {
      const cell = frontier.pop();
      if (stamps[cell] !== stamp) continue;
      stamps[cell] = stamp + 1;
      this.current = cell;
      return cell;
    }
    return NOWHERE;
  }

  /** For a cell that has been visited. */
  costOf(cell: Cell): number {
    return this.costs[cell];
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
    const { stamps, costs, stamp, offsets, travel, limit, rank } = this;
    const cost = costs[cell];
    if (cost + STRAIGHT > limit) return;
    const { pricing } = travel;
    for (let links = travel.links(cell); links !== 0; links &= links - 1) {
      const direction = lowestBit(links);
      const next = cell + offsets[direction];
      const mark = stamps[next];
      if (mark > stamp) continue;
      const most = mark === stamp ? costs[next] - 1 : limit;
      if (cost + pricing.step(direction, false) > most) continue;
      const total = cost + travel.cost(cell, direction);
      if (total > most) continue;
      stamps[next] = stamp;
      costs[next] = total;
      this.cameFrom[next] = cell;
      this.frontier.push(rank === null ? total : rank(next, total), next);
    }
  }
}
