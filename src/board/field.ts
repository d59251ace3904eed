import { Distances, LOW_BITS, NO_WAY, signpost } from './distances.ts';
import { type Cell, DX, DY, isDiagonal, lowestBit, opposite } from './layout.ts';
import { type Keeper, type Plots, placeOf } from './plots.ts';
import { doorsCost, type Ground, type Mover, stepCost } from './step-cost.ts';
import { STRAIGHT } from './steps.ts';
import { Wave } from './wave.ts';

export { NO_WAY };

/** The low bits of a signpost that points back against each direction. Of equal steps, the first in reading order wins. */
const BACK = Uint8Array.from(DX, (dx, direction) => {
  const place = 3 * DY[direction] + dx;
  return ((place < 0 ? place + 4 : place + 3) << 3) | opposite(direction);
});
/** Of equal ways, the one whose first step is the dearest wins, as it would if cells were visited one by one. */
const STEP_SHIFT = 6;
const DEAREST = (1 << (LOW_BITS - STEP_SHIFT)) - 1;
const LONGEST_PLAIN = 3;
/** By the price of a diagonal: how much less a signpost is for one more step on plain floor, against each direction. */
const FALLS = Array.from({ length: LONGEST_PLAIN + 1 }, (_, diagonal) =>
  Int32Array.from(BACK, (back, direction) => {
    const step = isDiagonal(direction) ? diagonal : STRAIGHT;
    return signpost(0, 0) - signpost(step, (step << STEP_SHIFT) | back);
  }),
);
/**
 * What a stranger adds to a way that comes out of unseen ground onto ground that it knows: it does not count
 * on short cuts through what may be rock. That also keeps most fields from flooding the unseen.
 */
const DOUBT = 80;

/** Ground of which a part may be unseen. */
export interface SeenGround extends Ground {
  knows(cell: Cell): boolean;
  /** Of its `links`, those with this bit meet no door and cost only their price, either way. */
  plainLinks(cell: Cell): number;
  /** A bit for each direction in which it knows the next cell. */
  knowsAround(cell: Cell): number;
}

/** Whether a field ends a step short of its goals, and whether it covers only ground that has been seen. */
export interface Approach {
  readonly beside: boolean;
  readonly keepsToSeen: boolean;
}

/**
 * How far each cell is from a goal, in half points, so that walking is descent. It spreads only as
 * far as it has been asked about, which keeps a chase on a huge map as cheap as on a small one.
 * It is a search run backwards and put aside between questions, so it cannot borrow a `Search`.
 */
export class Field extends Distances {
  /** The first of its goals. */
  readonly goal: Cell;
  private wave: Wave | null = new Wave();
  /** Every distance up to this one is final. */
  private settled = -1;
  private readonly keepsToSeen: boolean;
  private readonly falls: Int32Array;
  /** How much of `takeIn`'s list it knows of. */
  private takenIn = -1;

  constructor(
    plots: Plots,
    readonly ground: SeenGround,
    private readonly mover: Mover,
    /** Tells it from the other fields of its ground. */
    readonly key: number,
    readonly goals: readonly Cell[],
    { beside, keepsToSeen }: Approach,
    keeper: Keeper,
  ) {
    super(plots, keeper);
    this.goal = goals[0];
    this.falls = FALLS[ground.pricing.diagonal];
    this.keepsToSeen = keepsToSeen;
    for (const goal of goals) this.write(goal, signpost(0, 0));
    for (const goal of goals) this.setOutFrom(goal, beside);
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
    const arrived = signpost(Math.floor(least), 0);
    for (let post = this.postAt(cell); post < arrived; post = this.postAt(cell)) cell += offsets[post & 7];
    return cell;
  }

  /**
   * Mends one that keeps to seen ground and ends beside its goal, given all that has been newly seen, in order. Ways can only grow shorter, so it
   * spreads again from beside the new cells, and ends as a fresh one would. The first call only notes where the list stands.
   */
  takeIn(seen: readonly Cell[]): void {
    const first = this.takenIn;
    this.takenIn = seen.length;
    if (first < 0 || first === seen.length) return;
    const { ground } = this;
    const wave = this.wave ?? new Wave();
    wave.rewind();
    this.wave = wave;
    this.settled = -1;
    for (let i = first; i < seen.length; i++)
      for (let links = this.linksOf(seen[i]); links !== 0; links &= links - 1) {
        const beside = seen[i] + ground.offsets[lowestBit(links)];
        const halves = this.written(beside);
        if (halves !== NO_WAY) wave.push(halves, beside);
      }
    this.setOutFrom(this.goal, true);
  }

  private grow(wanted: Cell, limit: number): number {
    const { wave } = this;
    while (wave?.advance()) {
      const { cost, ring } = wave;
      this.settled = cost;
      if (cost >= this.written(wanted) || cost >= limit) return this.written(wanted);
      this.spreadRing(wave, ring, cost);
    }
    this.wave = null;
    this.settled = NO_WAY;
    return this.written(wanted);
  }

  private linksOf(cell: Cell): number {
    const { ground } = this;
    return this.keepsToSeen ? ground.links(cell) & ground.knowsAround(cell) : ground.links(cell);
  }

  private setOutFrom(goal: Cell, stepIsFree: boolean): void {
    const { ground } = this;
    const links = this.linksOf(goal);
    for (let direction = 0; links >> direction !== 0; direction++) {
      if ((links & (1 << direction)) === 0) continue;
      const from = goal + ground.offsets[direction];
      const total = this.priceOf(from, goal, direction, stepIsFree);
      if (total >= this.written(from)) continue;
      this.write(from, signpost(total, (DEAREST << STEP_SHIFT) | BACK[direction]));
      this.wave?.push(total, from);
    }
  }

  private spreadRing(wave: Wave, ring: readonly Cell[], cost: number): void {
    const { ground, pages, plotOf, falls } = this;
    const { offsets } = ground;
    const here = signpost(cost, 0);
    let { entries } = this;
    for (let i = wave.take() - 1; i >= 0; i--) {
      const cell = ring[i];
      if ((entries[placeOf(pages, plotOf[cell])] ^ here) >> LOW_BITS !== 0) continue;
      const links = this.linksOf(cell);
      const plain = cost < NO_WAY - LONGEST_PLAIN ? links & ground.plainLinks(cell) : 0;
      // As in `Search`, they are sifted with no branch.
      let better = 0;
      for (let left = plain; left !== 0; left &= left - 1) {
        const direction = lowestBit(left);
        const held = entries[placeOf(pages, plotOf[cell + offsets[direction]])];
        better |= +(here - falls[direction] > held) << direction;
      }
      for (; better !== 0; better &= better - 1) {
        const direction = lowestBit(better);
        const from = cell + offsets[direction];
        const place = placeOf(pages, plotOf[from]);
        const held = entries[place];
        const post = here - falls[direction];
        if (pages === null) entries[place] = post;
        else {
          this.write(from, post);
          entries = this.entries;
        }
        if ((post ^ held) >> LOW_BITS !== 0) wave.push(NO_WAY - (post >> LOW_BITS), from);
      }
      for (let left = links ^ plain; left !== 0; left &= left - 1) {
        const direction = lowestBit(left);
        if (here - falls[direction] <= this.postAt(cell + offsets[direction])) continue;
        this.spreadDearly(wave, cell, cost, direction);
        entries = this.entries;
      }
    }
  }

  private spreadDearly(wave: Wave, cell: Cell, cost: number, direction: number): void {
    const from = cell + this.ground.offsets[direction];
    const step = this.priceOf(from, cell, direction, false);
    if (cost + step >= NO_WAY) return;
    const post = signpost(cost + step, (Math.min(step, DEAREST) << STEP_SHIFT) | BACK[direction]);
    if (cost + step < this.written(from)) wave.push(cost + step, from);
    if (post > this.postAt(from)) this.write(from, post);
  }

  /** The step to a cell from its neighbour in that direction. */
  private priceOf(from: Cell, cell: Cell, direction: number, stepIsFree: boolean): number {
    const { ground, mover } = this;
    const known = ground.knows(cell);
    const fromKnown = ground.knows(from);
    // Unseen ground is taken for bare floor.
    if (!known && !fromKnown) return stepIsFree ? 0 : ground.pricing.step(direction, false);
    const price = (stepIsFree ? doorsCost : stepCost)(ground, mover, from, opposite(direction));
    return fromKnown ? price : price + DOUBT;
  }
}
