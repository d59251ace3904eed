import { BARRIERS } from './barriers.ts';
import type { Edit } from './edit.ts';
import type { Grid } from './grid.ts';
import { type Cell, type Door, type DoorStates, NOWHERE } from './layout.ts';
import { type Keeper, type Plots, PlotTable, placeOf } from './plots.ts';
import { NO_DOORS, type Tracer } from './tracer.ts';

/** What lies between two cells: a wall, nothing, a crowd, open doors, or the shut door whose id is added to `SHUT_DOOR`. */
export type Between = number;
export const BLOCKED = 1;
export const CLEAR = 2;
export const CROWDED = 3;
export const OPEN_DOORS = 256;
export const SHUT_DOOR = 257;

/** A line that eyes can follow. */
export function isLine(between: Between): boolean {
  return between === CLEAR || between === OPEN_DOORS;
}

/** A verdict is this, `BLOCKED`, `CLEAR`, `CROWDED` or the number of a set of doors. */
const UNKNOWN = 0;
const VERDICTS = 256;

/** A grid that may have crowds on it. */
export interface Street extends Grid {
  screens(a: Cell, b: Cell): boolean;
}

/**
 * The lines from one cell. Each verdict is worked out with every door open and notes the doors in
 * the way, so that opening or shutting one forgets nothing.
 */
export class Sightlines extends PlotTable<Uint8Array> {
  private readonly doorSets: (readonly Door[] | null)[] = [null, null, NO_DOORS, NO_DOORS];
  /** From this cell to the last rock that stopped a line. */
  private rockX = 0;
  private rockY = 0;

  constructor(
    private readonly grid: Street,
    private readonly tracer: Tracer,
    readonly from: Cell,
    plots: Plots,
    keeper: Keeper,
  ) {
    super(Uint8Array, plots, keeper);
  }

  /** A quick look. It is to be trusted only if it gives `BLOCKED`, `CLEAR` or `CROWDED`. */
  glance(to: Cell): number {
    return this.entries[placeOf(this.pages, this.plotOf[to])];
  }

  between(to: Cell, states: DoorStates): Between {
    const verdict = this.glance(to);
    if (verdict !== UNKNOWN && verdict <= CROWDED) return verdict;
    const doors = verdict === UNKNOWN ? this.trace(to) : this.doorSets[verdict];
    if (doors === null) return BLOCKED;
    for (let i = 0; i < doors.length; i++) if (states[doors[i].id] !== 'open') return SHUT_DOOR + doors[i].id;
    if (this.grid.screens(this.from, to)) return CROWDED;
    return doors.length === 0 ? CLEAR : OPEN_DOORS;
  }

  /** For how many of these plots in a row, and at most `count`, what lies between is known to be as it `was`. */
  stay(was: Between, plots: readonly number[], count: number, states: DoorStates): number {
    const { entries, pages } = this;
    let same = was <= CROWDED ? was : -1;
    for (let i = 0; i < count; i++) {
      const verdict = entries[placeOf(pages, plots[i])];
      if (verdict === same) continue;
      if (verdict <= CROWDED || this.through(this.doorSets[verdict] ?? NO_DOORS, states) !== was) return i;
      same = verdict;
    }
    return count;
  }

  private through(doors: readonly Door[], states: DoorStates): Between {
    for (let i = 0; i < doors.length; i++) if (states[doors[i].id] !== 'open') return SHUT_DOOR + doors[i].id;
    return OPEN_DOORS;
  }

  doorsTo(to: Cell): readonly Door[] | null {
    const verdict = this.glance(to);
    return verdict === UNKNOWN ? this.trace(to) : this.doorSets[verdict];
  }

  /** Takes the verdicts of the same cell on the map before an edit, but for the lines that cross it. */
  inherit(old: Sightlines, edit: Edit, doors: readonly Door[]): void {
    const { xs, ys } = this.grid;
    const [x, y] = this.grid.pointOf(this.from);
    for (const set of old.doorSets.slice(CROWDED + 1))
      this.doorSets.push(set?.map(({ id }) => doors[id]) ?? null);
    old.forEach((to, verdict) => {
      if (!edit.crosses(x, y, xs[to], ys[to])) this.write(to, verdict);
    });
  }

  private trace(to: Cell): readonly Door[] | null {
    const { xs, ys } = this.grid;
    const doors = this.meetsRock(xs[to] - xs[this.from], ys[to] - ys[this.from])
      ? null
      : this.traceAfresh(to);
    const crowded = doors === NO_DOORS && this.grid.screens(this.from, to);
    this.write(to, doors === null ? BLOCKED : crowded ? CROWDED : this.verdictFor(doors));
    return doors;
  }

  /** The rock that stopped one line mostly stops the next, since a walker goes a cell at a time. */
  private meetsRock(dx: number, dy: number): boolean {
    const { rockX, rockY } = this;
    return (
      (rockX | rockY) !== 0 &&
      rockX * (dx - rockX) >= 0 &&
      rockY * (dy - rockY) >= 0 &&
      2 * Math.abs(dx * rockY - dy * rockX) <= Math.abs(dx) + Math.abs(dy)
    );
  }

  private traceAfresh(to: Cell): readonly Door[] | null {
    const traced = this.tracer.trace(this.from, to);
    const { rock } = this.tracer;
    if (rock !== NOWHERE) {
      this.rockX = this.grid.xs[rock] - this.grid.xs[this.from];
      this.rockY = this.grid.ys[rock] - this.grid.ys[this.from];
    }
    const touched = traced && traced.length > 1 && this.tracer.hedgesCrossed() > 1 ? null : traced;
    const opaque = touched?.length ? touched.filter((door) => this.isOpaque(door, to)) : touched;
    return opaque?.length === 0 ? NO_DOORS : opaque;
  }

  /** One who stands in a curtain shows on both sides of it. */
  private isOpaque(door: Door, to: Cell): boolean {
    if (door.kind !== 'curtain') return BARRIERS[door.kind].opaque;
    return ![this.from, to].some((end) => this.tracer.trace(end, end)?.includes(door));
  }

  /** Unknown once the verdicts run out: such lines are traced afresh each time. */
  private verdictFor(doors: readonly Door[]): number {
    const known = this.doorSets.findIndex(
      (set) => set?.length === doors.length && set.every((door, i) => door === doors[i]),
    );
    if (known >= 0) return known;
    return this.doorSets.length === VERDICTS ? UNKNOWN : this.doorSets.push(doors) - 1;
  }
}
