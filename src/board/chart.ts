import type { Field } from './field.ts';
import type { Grid } from './grid.ts';
import type { Cell } from './layout.ts';
import { Memo } from './memo.ts';

/** A bit for each cell of a board, with none set. */
export function blankChart(size: number): number[] {
  return new Array<number>((size + 31) >> 5).fill(0);
}

/** The ground that a group without a map has seen. Seeing a cell shows the ways out of it. */
export class Chart {
  /** What has been worked out from the chart as it stands. */
  fields = new Memo<number, Field>(16);
  findings = new Memo<number, { readonly bytes: number }>(2);
  /** Counts the times that it has grown. */
  revision = 0;

  /** `seen` starts as `blankChart`. It is its caller's, and must change only by `add`. */
  constructor(readonly seen: number[]) {}

  has(cell: Cell): boolean {
    return (this.seen[cell >> 5] & (1 << cell)) !== 0;
  }

  add(cells: readonly Cell[]): void {
    if (cells.length === 0) return;
    for (const cell of cells) this.seen[cell >> 5] |= 1 << cell;
    this.fields = new Memo(16);
    this.findings = new Memo(2);
    this.revision++;
  }

  /** Whether it has every cell that the segment between two centres touches, as `Tracer` walks them. */
  covers({ xs, ys, width }: Grid, from: Cell, to: Cell): boolean {
    const dx = Math.abs(xs[to] - xs[from]);
    const dy = Math.abs(ys[to] - ys[from]);
    const across = xs[to] > xs[from] ? 1 : -1;
    const down = ys[to] > ys[from] ? width : -width;
    for (let cell = from, lead = dx - dy; this.has(cell); ) {
      if (cell === to) return true;
      if (lead === 0 && !(this.has(cell + across) && this.has(cell + down))) break;
      cell += (lead >= 0 ? across : 0) + (lead <= 0 ? down : 0);
      lead += (lead >= 0 ? -2 * dy : 0) + (lead <= 0 ? 2 * dx : 0);
    }
    return false;
  }
}
