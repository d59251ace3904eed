import { BARRIERS } from './barriers.ts';
import type { Edit } from './edit.ts';
import { type Cell, type Door, type DoorStates, LARGE_MAP, NOWHERE } from './layout.ts';
import { NO_DOORS, type Tracer } from './tracer.ts';

/** What lies between two cells: a wall, nothing, open doors, or the shut door whose id is added to `SHUT_DOOR`. */
export type Between = number;
export const BLOCKED = 1;
export const CLEAR = 2;
export const OPEN_DOORS = 256;
export const SHUT_DOOR = 257;

export function isLine(between: Between): boolean {
  return between === CLEAR || between === OPEN_DOORS;
}

/** A verdict is this, `BLOCKED`, `CLEAR` or the number of a set of doors. */
const UNKNOWN = 0;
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
  /** From this cell to the last rock that stopped a line. */
  private rockX = 0;
  private rockY = 0;

  constructor(
    private readonly tracer: Tracer,
    readonly from: Cell,
    private readonly x: number,
    private readonly y: number,
    private readonly left: number,
    private readonly top: number,
  ) {}

  /** A quick look at x, y in the given slot. It is to be trusted only if it gives `BLOCKED` or `CLEAR`. */
  glance(x: number, y: number, slot: number): number {
    return ((x - this.left) | (y - this.top)) >>> 6 === 0 ? this.verdicts[slot] : UNKNOWN;
  }

  /** To the cell `to`, which lies at x, y. */
  between(to: Cell, x: number, y: number, states: DoorStates): Between {
    const verdict = this.glance(x, y, slotOf(x, y));
    if (verdict === BLOCKED || verdict === CLEAR) return verdict;
    const doors = verdict === UNKNOWN ? this.trace(to, x, y) : this.doorSets[verdict];
    if (doors === null) return BLOCKED;
    for (let i = 0; i < doors.length; i++) if (states[doors[i].id] !== 'open') return SHUT_DOOR + doors[i].id;
    return doors.length === 0 ? CLEAR : OPEN_DOORS;
  }

  doorsTo(to: Cell, x: number, y: number): readonly Door[] | null {
    const verdict = this.glance(x, y, slotOf(x, y));
    return verdict === UNKNOWN ? this.trace(to, x, y) : this.doorSets[verdict];
  }

  private trace(to: Cell, x: number, y: number): readonly Door[] | null {
    const doors = this.meetsRock(x - this.x, y - this.y) ? null : this.traceAfresh(to);
    if (((x - this.left) | (y - this.top)) >>> 6 === 0)
      this.verdicts[slotOf(x, y)] = doors === null ? BLOCKED : this.verdictFor(doors);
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
    const { rock, width } = this.tracer;
    if (rock !== NOWHERE) {
      this.rockX = (rock % width) - this.x;
      this.rockY = ((rock / width) | 0) - this.y;
    }
    const touched = traced && traced.length > 1 && this.tracer.hedgesCrossed() > 1 ? null : traced;
    const opaque = touched?.length ? touched.filter((door) => this.screens(door, to)) : touched;
    return opaque?.length === 0 ? NO_DOORS : opaque;
  }

  /** Takes the verdicts of the same cell on the map before an edit. */
  inherit(old: Sightlines, edit: Edit, doors: readonly Door[]): void {
    const { verdicts, x, y, left, top } = this;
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
    return isLine(this.between(a, b, states));
  }

  between(a: Cell, b: Cell, states: DoorStates): Between {
    return this.from(a).between(b, this.xs[b], this.ys[b], states);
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
    for (const lines of old.kept) if (lines) this.from(lines.from).inherit(lines, edit, doors);
  }

  private open(cell: Cell): Sightlines {
    if (++this.held > (this.kept.length > LARGE_MAP ? MOST_KEPT / 2 : MOST_KEPT)) {
      this.kept.fill(undefined);
      this.held = 1;
    }
    const last = this.xs.length - 1;
    // The square is kept on the map, so that it covers the whole of a small one.
    const edge = (at: Int16Array): number => Math.max(0, Math.min(at[cell] - SIDE / 2, at[last] + 1 - SIDE));
    const sightlines = new Sightlines(
      this.tracer,
      cell,
      this.xs[cell],
      this.ys[cell],
      edge(this.xs),
      edge(this.ys),
    );
    this.kept[cell] = sightlines;
    return sightlines;
  }
}
