import type { Cell, Door, DoorStates } from './layout.ts';
import { NO_DOORS, type Tracer } from './tracer.ts';

const BLOCKED = 1;
const CLEAR = 2;
const VERDICT_BITS = 13;
const VERDICTS = 1 << VERDICT_BITS;
const MOST_SLOTS = 1 << 22;

/**
 * Remembers which cells have a line. Each verdict is worked out with every door open and notes the
 * doors in the way, so that opening or shutting one forgets nothing.
 */
export class Lines {
  /** A slot holds the first cell above the verdict; the slot's place then implies the second cell. */
  private readonly slots: Int32Array;
  private readonly mask: number;
  private readonly stride: number;
  private readonly doorSets: (readonly Door[] | null)[] = [null, null, NO_DOORS];
  private readonly verdictOfSet = new Map<string, number>();

  constructor(
    private readonly tracer: Tracer,
    cells: number,
  ) {
    let size = 1;
    while (size < MOST_SLOTS && size < (cells + 1) * cells) size *= 2;
    this.slots = new Int32Array(size);
    this.mask = size - 1;
    this.stride = cells | 1;
  }

  /** Whether two cells have a line, with the doors as given. */
  join(a: Cell, b: Cell, states: DoorStates): boolean {
    const held = this.slots[(Math.imul(a, this.stride) + b) & this.mask] ^ (a << VERDICT_BITS);
    if (held === BLOCKED) return false;
    if (held === CLEAR) return true;
    const doors = this.doorsBetween(a, b);
    if (doors === null) return false;
    for (const door of doors) if (states[door.id] !== 'open') return false;
    return true;
  }

  /** Whether two cells have a line whatever the doors do. */
  alwaysJoin(a: Cell, b: Cell): boolean {
    return this.doorsBetween(a, b) === NO_DOORS;
  }

  /** The doors that must be open for a line, or null if there is none even then. */
  doorsBetween(a: Cell, b: Cell): readonly Door[] | null {
    const slot = (Math.imul(a, this.stride) + b) & this.mask;
    const held = this.slots[slot] ^ (a << VERDICT_BITS);
    if (held > 0 && held < VERDICTS) return this.doorSets[held];
    const touched = this.tracer.trace(a, b);
    const doors = touched?.length ? touched.filter((door) => door.kind === 'door') : touched;
    const verdict = doors === null ? BLOCKED : this.verdictFor(doors);
    if (verdict === 0) return doors;
    this.slots[slot] = (a << VERDICT_BITS) | verdict;
    return this.doorSets[verdict];
  }

  /** Zero once the verdicts run out: such lines are traced afresh each time. */
  private verdictFor(doors: readonly Door[]): number {
    if (doors.length === 0) return CLEAR;
    const key = doors.map((door) => door.id).join();
    const known = this.verdictOfSet.get(key);
    if (known !== undefined) return known;
    if (this.doorSets.length === VERDICTS) return 0;
    this.verdictOfSet.set(key, this.doorSets.length);
    return this.doorSets.push(doors) - 1;
  }
}
