import type { Cell } from './layout.ts';
import { type Keeper, type Plots, PlotTable, placeOf } from './plots.ts';

/** The distance of a cell with no way to the goal. */
export const NO_WAY = 0xffff;

export const ARRIVED = -1;

/** The low bits of a signpost: a direction in the lowest three, and above them whatever settles ties. */
export const LOW_BITS = 14;

/** A cell's distance and its next step in one number, which is greater for a better way, and zero for none. */
export function signpost(halves: number, low: number): number {
  return ((NO_WAY - halves) << LOW_BITS) | low;
}

/** A signpost for each cell. */
export class Distances extends PlotTable<Int32Array> {
  constructor(plots: Plots, keeper: Keeper) {
    super(Int32Array, plots, keeper);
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
    return this.entries[placeOf(this.pages, this.plotOf[cell])];
  }
}
