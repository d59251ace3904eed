import type { Field } from './field.ts';
import type { Grid } from './grid.ts';
import { type Cell, lowestBit } from './layout.ts';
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
  /** The fields that keep to its cells, which are mended as it grows, and what it has gained since it was made. */
  readonly lasting = new Memo<number, Field>(4);
  readonly gained: Cell[] = [];
  /** Counts the times that it has grown. */
  revision = 0;

  private neighbours: Uint8Array | null = null;

  /** `seen` starts as `blankChart`. It is its caller's, and must change only by `add`. */
  constructor(
    readonly seen: number[],
    private readonly grid: Grid,
  ) {}

  has(cell: Cell): boolean {
    return (this.seen[cell >> 5] & (1 << cell)) !== 0;
  }

  /** A bit for each direction in which the next cell is on it. Those that lead off the map mean nothing. */
  around(cell: Cell): number {
    return (this.neighbours ?? this.findNeighbours())[cell];
  }

  /** Those of its cells that have one of these `links` to a cell that is not on it. */
  edges(links: Uint8Array): Cell[] {
    const { seen } = this;
    const neighbours = this.neighbours ?? this.findNeighbours();
    const edges: Cell[] = [];
    for (let word = 0; word < seen.length; word++)
      for (let bits = seen[word]; bits !== 0; bits &= bits - 1) {
        const cell = 32 * word + lowestBit(bits);
        if ((links[cell] & ~neighbours[cell]) !== 0) edges.push(cell);
      }
    return edges;
  }

  add(cells: readonly Cell[]): void {
    if (cells.length === 0) return;
    for (const cell of cells) {
      this.seen[cell >> 5] |= 1 << cell;
      this.gained.push(cell);
    }
    if (this.neighbours) for (const cell of cells) this.tellNeighbours(this.neighbours, cell);
    this.fields = new Memo(16);
    this.findings = new Memo(2);
    this.revision++;
  }

  /** Whether it has every cell that the segment between two centres touches, as `Tracer` walks them. */
  covers(from: Cell, to: Cell): boolean {
    const { xs, ys, width } = this.grid;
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

  private findNeighbours(): Uint8Array {
    const neighbours = new Uint8Array(this.grid.size);
    for (let word = 0; word < this.seen.length; word++)
      for (let bits = this.seen[word]; bits !== 0; bits &= bits - 1)
        this.tellNeighbours(neighbours, 32 * word + lowestBit(bits));
    this.neighbours = neighbours;
    return neighbours;
  }

  private tellNeighbours(neighbours: Uint8Array, cell: Cell): void {
    const { offsets, size } = this.grid;
    for (let direction = 0; direction < 8; direction++) {
      const from = cell - offsets[direction];
      if (from >= 0 && from < size) neighbours[from] |= 1 << direction;
    }
  }
}
