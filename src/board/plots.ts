import type { Grid } from './grid.ts';
import type { Cell } from './layout.ts';

const TILE = 4;
/** Over more plots than this, most tables are written in only a small part. */
const MOST_UNPAGED = 4096;
const PAGE_BITS = 6;
const PAGE = 1 << PAGE_BITS;
const FIRST_PAGES = 8;

/**
 * Where the tables over a map keep each cell. Neighbours lie together, so that a walk reads little memory,
 * and the cells that need no entry share plot 0, which stays blank.
 */
export class Plots {
  readonly of: Int32Array;
  /** The cell of each plot. */
  readonly cells: Int32Array;

  constructor({ width, height, size }: Grid, needs: (cell: Cell) => boolean) {
    this.of = new Int32Array(size);
    const cells = [0];
    for (let top = 0; top < height; top += TILE)
      for (let left = 0; left < width; left += TILE)
        for (let y = top; y < Math.min(height, top + TILE); y++)
          for (let x = left; x < Math.min(width, left + TILE); x++)
            if (needs(y * width + x)) this.of[y * width + x] = cells.push(y * width + x) - 1;
    this.cells = Int32Array.from(cells);
  }
}

/** Whoever bounds the memory of something that grows. */
export interface Keeper {
  charge(bytes: number): void;
}

/** A running total of bytes. */
export class Tab implements Keeper {
  bytes = 0;

  charge(bytes: number): void {
    this.bytes += bytes;
  }
}

/** Where a table holds a plot. Each kind of table reads its own entries, since V8 is slow on a read that they share. */
export function placeOf(pages: Uint16Array | null, plot: number): number {
  return pages === null ? plot : (pages[plot >> PAGE_BITS] << PAGE_BITS) | (plot & (PAGE - 1));
}

/** A number for each plot, at first zero. On a large map it holds only the pages that have been written. */
export class PlotTable<Entries extends Uint8Array | Uint16Array | Int32Array> {
  protected entries: Entries;
  protected readonly plotOf: Int32Array;
  /** Where each page lies. All that are unwritten share the first, which stays blank. */
  protected readonly pages: Uint16Array | null;
  private pagesUsed = 1;

  constructor(
    private readonly make: new (length: number) => Entries,
    private readonly plots: Plots,
    private readonly keeper: Keeper,
  ) {
    const count = plots.cells.length;
    this.plotOf = plots.of;
    this.pages = count > MOST_UNPAGED ? new Uint16Array(Math.ceil(count / PAGE)) : null;
    this.entries = new make(this.pages ? FIRST_PAGES * PAGE : count);
  }

  get bytes(): number {
    return this.entries.byteLength + (this.pages?.byteLength ?? 0) + 600;
  }

  /** A cell with no plot of its own stays blank. */
  protected write(cell: Cell, entry: number): void {
    const { pages } = this;
    const plot = this.plotOf[cell];
    if (plot === 0) return;
    if (pages !== null && pages[plot >> PAGE_BITS] === 0) pages[plot >> PAGE_BITS] = this.freshPage();
    this.entries[placeOf(pages, plot)] = entry;
  }

  private freshPage(): number {
    const { entries } = this;
    if (this.pagesUsed * PAGE === entries.length) {
      this.entries = new this.make(2 * entries.length);
      this.entries.set(entries);
      this.keeper.charge(entries.byteLength);
    }
    return this.pagesUsed++;
  }

  /** Visits each cell whose entry is not zero. */
  protected forEach(visit: (cell: Cell, entry: number) => void): void {
    const { pages, entries } = this;
    const { cells } = this.plots;
    for (let first = 0; first < cells.length; first += PAGE) {
      if (pages?.[first >> PAGE_BITS] === 0) continue;
      const shift = placeOf(pages, first) - first;
      for (let plot = first; plot < Math.min(cells.length, first + PAGE); plot++)
        if (entries[plot + shift] !== 0) visit(cells[plot], entries[plot + shift]);
    }
  }
}
