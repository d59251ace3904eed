import { type Cell, MOST_CELLS } from './layout.ts';

/**
 * The cells that a search has yet to visit, cheapest first. Each entry packs its cost and cell into
 * one number, so a search allocates nothing and ties break the same way everywhere.
 */
export class Frontier {
  /** It starts with a fraction, so that V8 has one kind of array for small entries and large. */
  private readonly heap: number[] = [0.5];
  size = 0;

  get lowestCost(): number {
    return Math.floor(this.heap[0] / MOST_CELLS);
  }

  push(cost: number, cell: Cell): void {
    const { heap } = this;
    const entry = cost * MOST_CELLS + cell;
    let i = this.size++;
    if (i === heap.length) heap.push(entry);
    while (i > 0 && heap[(i - 1) >> 1] > entry) {
      heap[i] = heap[(i - 1) >> 1];
      i = (i - 1) >> 1;
    }
    heap[i] = entry;
  }

  pop(): Cell {
    const { heap } = this;
    const top = heap[0];
    const size = --this.size;
    const entry = heap[size];
    let i = 0;
    for (let child = 1; child < size; child = 2 * i + 1) {
      // Just past the end lies the entry itself, which does no harm.
      child += +(heap[child + 1] < heap[child]);
      if (heap[child] >= entry) break;
      heap[i] = heap[child];
      i = child;
    }
    heap[i] = entry;
    return top & (MOST_CELLS - 1);
  }
}
