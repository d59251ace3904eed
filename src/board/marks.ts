import type { Cell } from './layout.ts';

/** A number for some of a board's cells, all of which can be wiped at no cost. */
export class Marks {
  private stamps = new Int32Array(0);
  private numbers = new Int32Array(0);
  private stamp = 0;

  clear(size: number): void {
    if (this.stamps.length < size || this.stamp === 2 ** 30) {
      this.stamps = new Int32Array(size);
      this.numbers = new Int32Array(size);
      this.stamp = 0;
    }
    this.stamp++;
  }

  has(cell: Cell): boolean {
    return this.stamps[cell] === this.stamp;
  }

  get(cell: Cell): number {
    return this.numbers[cell];
  }

  /** False if the cell has one already, which it keeps. */
  setOnce(cell: Cell, number: number): boolean {
    if (this.has(cell)) return false;
    this.stamps[cell] = this.stamp;
    this.numbers[cell] = number;
    return true;
  }
}
