import { BARRIERS } from './barriers.ts';
import { LARGE_MAP } from './distances.ts';
import type { Edit } from './edit.ts';
import type { Cell, Door, DoorStates } from './layout.ts';
import { NO_DOORS, type Tracer } from './tracer.ts';

const UNKNOWN = 0;
const BLOCKED = 1;
const CLEAR = 2;
const VERDICTS = 256;
/** The sightlines of a cell cover a square of this side. Longer lines are traced afresh, and most end at once in rock. */
const SIDE = 64;
/** About 36 MB of them, or half that on a large map, whose other tables need the room. */
const MOST_KEPT = 8000;

/** Squares of 8 x 8 cells lie together, so that a figure's next step reads memory that is already warm. */
export function slotOf(x: number, y: number): number {
  return ((y & 56) << 6) | ((x & 56) << 3) | ((y & 7) << 3) | (x & 7);
}

/**
 * The lines from one cell. Each verdict is worked out with every door open and notes the doors in
 * the way, so that opening or shutting one forgets nothing.
 */
export class Sightlines {
  private readonly verdicts = new Uint8Array(SIDE * SIDE);
  private readonly doorSets: (readonly Door[] | null)[] = [null, null, NO_DOORS];

  constructor(
    private readonly tracer: Tracer,
    readonly from: Cell,
    private readonly left: number,
    private readonly top: number,
  ) {}

  /** Whether there is a line to the cell `to`, which lies at x, y in the given slot. */
  reaches(to: Cell, x: number, y: number, slot: number, states: DoorStates): boolean {
    if (((x - this.left) | (y - this.top)) >>> 6 === 0) {
      const verdict = this.verdicts[slot];
      if (verdict === BLOCKED) return false;
      if (verdict === CLEAR) return true;
    }
    const doors = this.doorsTo(to, x, y);
    if (doors === null) return false;
    for (let i = 0; i < doors.length; i++) if (states[doors[i].id] !== 'open') return false;
    return true;
  }

  doorsTo(to: Cell, x: number, y: number): readonly Door[] | null {
    const slot = slotOf(x, y);
    const covered = ((x - this.left) | (y - this.top)) >>> 6 === 0;
    if (covered && this.verdicts[slot] !== UNKNOWN) return this.doorSets[this.verdicts[slot]];
    const traced = this.tracer.trace(this.from, to);
    const touched = traced && traced.length > 1 && this.tracer.hedgesCrossed() > 1 ? null : traced;
    const opaque = touched?.length ? touched.filter((door) => this.screens(door, to)) : touched;
    const doors = opaque?.length === 0 ? NO_DOORS : opaque;
    if (covered) this.verdicts[slot] = doors === null ? BLOCKED : this.verdictFor(doors);
    return doors;
  }

  /** Takes the verdicts of the same cell, which lies at x, y, on the map before an edit. */
  inherit(old: Sightlines, x: number, y: number, edit: Edit, doors: readonly Door[]): void {
    const { verdicts, left, top } = this;
    verdicts.set(old.verdicts);
    for (const set of old.doorSets.slice(CLEAR + 1))
      this.doorSets.push(set?.map(({ id }) => doors[id]) ?? null);
    // A line stays within the box of its ends, so only those that end level with the edit or beyond can meet it.
    const firstX = x < edit.left ? Math.max(left, edit.left) : left;
    const firstY = y < edit.top ? Math.max(top, edit.top) : top;
    const lastX = Math.min(left + SIDE - 1, x > edit.right ? edit.right : Infinity);
    const lastY = Math.min(top + SIDE - 1, y > edit.bottom ? edit.bottom : Infinity);
    for (let toY = firstY; toY <= lastY; toY++)
      for (let toX = firstX; toX <= lastX; toX++) {
        const slot = slotOf(toX, toY);
        if (verdicts[slot] !== UNKNOWN && edit.crosses(x, y, toX, toY)) verdicts[slot] = UNKNOWN;
      }
  }

  /** One who stands in a curtain shows on both sides of it. */
  private screens(door: Door, to: Cell): boolean {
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

/** Remembers which cells have a line. */
export class Lines {
  private readonly kept: (Sightlines | undefined)[];
  private held = 0;

  constructor(
    private readonly tracer: Tracer,
    private readonly xs: Int16Array,
    private readonly ys: Int16Array,
  ) {
    this.kept = new Array(xs.length).fill(undefined);
  }

  /** Whether two cells have a line, with the doors as given. It is quickest to vary `b`. */
  join(a: Cell, b: Cell, states: DoorStates): boolean {
    const x = this.xs[b];
    const y = this.ys[b];
    return this.from(a).reaches(b, x, y, slotOf(x, y), states);
  }

  /** Whether two cells have a line whatever the doors do. */
  alwaysJoin(a: Cell, b: Cell): boolean {
    return this.doorsBetween(a, b) === NO_DOORS;
  }

  /** The doors that must be open for a line, or null if there is none even then. */
  doorsBetween(a: Cell, b: Cell): readonly Door[] | null {
    return this.from(a).doorsTo(b, this.xs[b], this.ys[b]);
  }

  from(cell: Cell): Sightlines {
    return this.kept[cell] ?? this.open(cell);
  }

  inherit(old: Lines, edit: Edit, doors: readonly Door[]): void {
    for (const lines of old.kept)
      if (lines) this.from(lines.from).inherit(lines, this.xs[lines.from], this.ys[lines.from], edit, doors);
  }

  private open(cell: Cell): Sightlines {
    if (++this.held > (this.kept.length > LARGE_MAP ? MOST_KEPT / 2 : MOST_KEPT)) {
      this.kept.fill(undefined);
      this.held = 1;
    }
    const last = this.xs.length - 1;
    // The square is kept on the map, so that it covers the whole of a small one.
    const edge = (at: Int16Array): number => Math.max(0, Math.min(at[cell] - SIDE / 2, at[last] + 1 - SIDE));
    const sightlines = new Sightlines(this.tracer, cell, edge(this.xs), edge(this.ys));
    this.kept[cell] = sightlines;
    return sightlines;
  }
}
