import { Frontier } from './frontier.ts';
import type { Cell } from './layout.ts';

const RINGS = 4;

/**
 * The cells that a field has yet to spread from, given out a ring of equal cost at a time. A step on plain
 * floor costs less than `RINGS`, so only a door or rough ground needs the heap.
 */
export class Wave {
  /** The cost of the ring that is next. */
  cost = 0;
  private readonly rings: Cell[][] = [[], [], [], []];
  private readonly sizes = [0, 0, 0, 0];
  private readonly later = new Frontier();

  push(cost: number, cell: Cell): void {
    if (cost - this.cost < RINGS) this.rings[cost & (RINGS - 1)][this.sizes[cost & (RINGS - 1)]++] = cell;
    else this.later.push(cost, cell);
  }

  /** Makes room for cells that are cheaper than the ring that is next. */
  rewind(): void {
    const { sizes, rings, later } = this;
    for (let cost = this.cost; cost < this.cost + RINGS; cost++)
      while (sizes[cost & (RINGS - 1)] > 0)
        later.push(cost, rings[cost & (RINGS - 1)][--sizes[cost & (RINGS - 1)]]);
    this.cost = 0;
  }

  /** Goes on to the next ring that has any cells. False if there is none. */
  advance(): boolean {
    const { sizes, later } = this;
    for (;;) {
      while (later.size > 0 && later.lowestCost === this.cost) this.push(this.cost, later.pop());
      if (sizes[this.cost & (RINGS - 1)] > 0) return true;
      if ((sizes[0] | sizes[1] | sizes[2] | sizes[3]) !== 0) this.cost++;
      else if (later.size > 0) this.cost = later.lowestCost;
      else return false;
    }
  }

  /** The cells of this ring are the first so many of `ring`. Asking empties it. */
  take(): number {
    const size = this.sizes[this.cost & (RINGS - 1)];
    this.sizes[this.cost & (RINGS - 1)] = 0;
    return size;
  }

  get ring(): readonly Cell[] {
    return this.rings[this.cost & (RINGS - 1)];
  }
}
