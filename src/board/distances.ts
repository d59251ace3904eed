import type { Cell } from './layout.ts';

/** The distance of a cell with no way to the goal. */
export const NO_WAY = 0xffff;

/** On a map of more cells than this, most fields reach only a small part of it. */
export const LARGE_MAP = 32_768;
const PAGE_BITS = 5;
const PAGE = 1 << PAGE_BITS;
const FIRST_PAGES = 128;

/** Whoever bounds the memory of something that grows. */
export interface Keeper {
  charge(bytes: number): void;
}

/** A distance and a direction for each cell. On a large map it holds only the pages of cells that have one. */
export class Distances {
  private halves: Uint16Array;
  private toward: Uint8Array;
  /** Where each page lies. All that are unwritten share the first, which stays blank. */
  private readonly pages: Uint16Array | null;
  private pagesUsed = 1;

  constructor(
    size: number,
    private readonly keeper: Keeper,
  ) {
    this.pages = size > LARGE_MAP ? new Uint16Array(Math.ceil(size / PAGE)) : null;
    const room = this.pages ? FIRST_PAGES * PAGE : size;
    this.halves = new Uint16Array(room).fill(NO_WAY);
    this.toward = new Uint8Array(room);
  }

  get bytes(): number {
    return 3 * this.halves.length + (this.pages?.byteLength ?? 0) + 1000;
  }

  /** The direction of the next step from a cell whose distance is known and above zero. */
  direction(cell: Cell): number {
    return this.toward[this.slotOf(cell)];
  }

  protected written(cell: Cell): number {
    return this.halves[this.slotOf(cell)];
  }

  protected write(cell: Cell, halves: number, direction: number): void {
    const { pages } = this;
    if (pages !== null && pages[cell >> PAGE_BITS] === 0) pages[cell >> PAGE_BITS] = this.freshPage();
    const slot = this.slotOf(cell);
    this.halves[slot] = halves;
    this.toward[slot] = direction;
  }

  private slotOf(cell: Cell): number {
    const { pages } = this;
    return pages === null ? cell : (pages[cell >> PAGE_BITS] << PAGE_BITS) | (cell & (PAGE - 1));
  }

  private freshPage(): number {
    const { halves, toward } = this;
    if (this.pagesUsed * PAGE === halves.length) {
      this.halves = new Uint16Array(2 * halves.length).fill(NO_WAY, halves.length);
      this.halves.set(halves);
      this.toward = new Uint8Array(2 * toward.length);
      this.toward.set(toward);
      this.keeper.charge(3 * halves.length);
    }
    return this.pagesUsed++;
  }
}
