import type { Cell } from './layout.ts';
import type { Plots } from './plots.ts';

/** The distance of a cell with no way to the goal. */
export const NO_WAY = 0xffff;

export const ARRIVED = -1;

/** Over more cells than this, most fields reach only a small part of them. */
const MOST_UNPAGED = 4096;
const PAGE_BITS = 5;
const PAGE = 1 << PAGE_BITS;
const FIRST_PAGES = 32;

/** Whoever bounds the memory of something that grows. */
export interface Keeper {
  charge(bytes: number): void;
}

/** The low bits of a signpost: a direction in the lowest three, and above them whatever settles ties. */
export const LOW_BITS = 14;

/** A cell's distance and its next step in one number, which is greater for a better way, and zero for none. */
export function signpost(halves: number, low: number): number {
  return ((NO_WAY - halves) << LOW_BITS) | low;
}

/** A signpost for each cell. On a large map it holds only the pages of cells that have one. */
export class Distances {
  private posts: Int32Array;
  /** Where each page lies. All that are unwritten share the first, which stays blank. */
  private readonly pages: Uint16Array | null;
  private pagesUsed = 1;
  private readonly plots: Int32Array;

  constructor(
    { of, count }: Plots,
    private readonly keeper: Keeper,
  ) {
    this.plots = of;
    this.pages = count > MOST_UNPAGED ? new Uint16Array(Math.ceil(count / PAGE)) : null;
    this.posts = new Int32Array(this.pages ? FIRST_PAGES * PAGE : count);
  }

  get bytes(): number {
    return this.posts.byteLength + (this.pages?.byteLength ?? 0) + 1000;
  }

  /** The direction of the next step from a cell whose distance is known and above zero. */
  direction(cell: Cell): number {
    return this.postAt(cell) & 7;
  }

  /** The same for any cell whose distance is known: `ARRIVED` where that is zero. */
  stepFrom(cell: Cell): number {
    const post = this.postAt(cell);
    return post >= NO_WAY << LOW_BITS ? ARRIVED : post & 7;
  }

  protected written(cell: Cell): number {
    return NO_WAY - (this.postAt(cell) >> LOW_BITS);
  }

  protected postAt(cell: Cell): number {
    const { pages } = this;
    const plot = this.plots[cell];
    return this.posts[pages === null ? plot : (pages[plot >> PAGE_BITS] << PAGE_BITS) | (plot & (PAGE - 1))];
  }

  protected write(cell: Cell, post: number): void {
    const plot = this.plots[cell];
    if (plot === 0) return;
    const slot = this.pages === null ? plot : this.pagedSlot(this.pages, plot);
    this.posts[slot] = post;
  }

  private pagedSlot(pages: Uint16Array, plot: number): number {
    const { posts } = this;
    if (pages[plot >> PAGE_BITS] === 0) {
      if (this.pagesUsed * PAGE === posts.length) {
        this.posts = new Int32Array(2 * posts.length);
        this.posts.set(posts);
        this.keeper.charge(posts.byteLength);
      }
      pages[plot >> PAGE_BITS] = this.pagesUsed++;
    }
    return (pages[plot >> PAGE_BITS] << PAGE_BITS) | (plot & (PAGE - 1));
  }
}
