import type { Cell } from './layout.ts';
import { type Keeper, type Plots, PlotTable, placeOf } from './plots.ts';

const UNKNOWN = 0;
const UNSEEN = 1;
const SEEN = 2;
const NO_CELLS: readonly Cell[] = [];

/** For one light in one place: the cells of its pool that might be the brightest in view, by the watcher's cell. Most have none. */
export class Glow extends PlotTable<Uint8Array> {
  private readonly inView = new Map<Cell, readonly Cell[]>();

  constructor(
    plots: Plots,
    private readonly memo: Keeper,
  ) {
    super(Uint8Array, plots, memo);
  }

  /** Undefined if that has not been noted. */
  seenFrom(watcher: Cell): readonly Cell[] | undefined {
    const verdict = this.entries[placeOf(this.pages, this.plotOf[watcher])];
    if (verdict === UNKNOWN) return undefined;
    return verdict === UNSEEN ? NO_CELLS : this.inView.get(watcher);
  }

  note(watcher: Cell, cells: readonly Cell[]): readonly Cell[] {
    this.write(watcher, cells.length === 0 ? UNSEEN : SEEN);
    if (cells.length === 0) return NO_CELLS;
    this.inView.set(watcher, cells);
    this.memo.charge(100 + 8 * cells.length);
    return cells;
  }

  inherit(old: Glow, stillHolds: (watcher: Cell) => boolean): void {
    old.forEach((watcher) => {
      if (stillHolds(watcher)) this.note(watcher, old.inView.get(watcher) ?? NO_CELLS);
    });
  }
}
