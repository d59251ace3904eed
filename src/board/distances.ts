import type { Cell } from './layout.ts';

/** The distance of a cell with no way to the goal. */
export const NO_WAY = 0xffff;

export const ARRIVED = -1;

/** On a map of more cells than this, most fields reach only a small part of it. */
export const LARGE_MAP = 32_768;
const PAGE_BITS = 5;
const PAGE = 1 << PAGE_BITS;
const FIRST_PAGES = 128;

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

  constructor(
    size: number,
    private readonly keeper: Keeper,
  ) {
    this.pages = size > LARGE_MAP ? new Uint16Array(Math.ceil(size / PAGE)) : null;
    this.posts = new Int32Array(this.pages ? FIRST_PAGES * PAGE : size);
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
    return this.posts[pages === null ? cell : (pages[cell >> PAGE_BITS] << PAGE_BITS) | (cell & (PAGE - 1))];
  }

  protected write(cell: Cell, post: number): void {
    const slot = this.pages === null ? cell : this.pagedSlot(this.pages, cell);
    this.posts[slot] = post;
  }

  private pagedSlot(pages: Uint16Array, cell: Cell): number {
    const { posts } = this;
    if (pages[cell >> PAGE_BITS] === 0) {
      if (this.pagesUsed * PAGE === posts.length) {
        this.posts = new Int32Array(2 * posts.length);
        this.posts.set(posts);
        this.keeper.charge(posts.byteLength);
      }
      pages[cell >> PAGE_BITS] = this.pagesUsed++;
    }
    return (pages[cell >> PAGE_BITS] << PAGE_BITS) | (cell & (PAGE - 1));
  }
}
