import type { Board } from './board.ts';
import type { Edit } from './edit.ts';
import { type Cell, type Door, type DoorStates, NOWHERE } from './layout.ts';
import { Search, type Travel } from './search.ts';
import { Pricing, type Steps } from './steps.ts';

const SILENT = 255;
/** For a way through more doors than can be noted. */
const UNNOTED = 255;

const BY_HALF_CELLS = new Pricing('alternating');
const search = new Search();

/** How sound gets about, in half cells. It notes the doors that it meets. */
class Carrying implements Travel {
  readonly pricing = BY_HALF_CELLS;

  constructor(
    private readonly steps: Steps,
    private readonly muffle: (door: Door) => number,
    private readonly met: Door[],
  ) {}

  links(cell: Cell): number {
    const { steps, met } = this;
    if (steps.doored[cell] !== 0)
      for (const door of steps.doorsBeside(cell))
        if (door.kind === 'door' && !met.includes(door)) met.push(door);
    return steps.airways[cell];
  }

  cost(from: Cell, direction: number): number {
    const doors = this.steps.doorsOn(from, direction);
    let cost = this.pricing.step(direction, false);
    for (let i = 0; i < doors.length; i++) if (doors[i].kind === 'door') cost += this.muffle(doors[i]);
    return cost;
  }
}

/** How far a noise from one cell has travelled when it reaches each cell around it. */
export class Soundscape {
  readonly bytes: number;
  /** The doors that the sound meets. */
  readonly doors: Door[] = [];
  /** Over a square round the source: half cells in the low byte, and in the high one the last of `crossings` on the way. */
  private readonly ways: Uint16Array;
  /** Pairs of a door that the sound goes through, and the crossing before it. The first pair stands for none. */
  private readonly crossings = [0, 0];
  private readonly side: number;
  private readonly left: number;
  private readonly top: number;
  /** Not the board itself, which a soundscape may outlive. */
  private readonly xs: Int16Array;
  private readonly ys: Int16Array;
  private readonly cellFeet: number;

  constructor(
    board: Board,
    readonly source: Cell,
    earshotFeet: number,
    muffle: (door: Door) => number,
  ) {
    const limit = Math.floor((2 * earshotFeet) / board.cellFeet);
    const reach = limit >> 1;
    this.xs = board.xs;
    this.ys = board.ys;
    this.cellFeet = board.cellFeet;
    this.side = (2 * reach + 8) & ~7;
    this.left = board.xs[source] - reach;
    this.top = board.ys[source] - reach;
    this.ways = new Uint16Array(this.side * this.side).fill(SILENT);
    const carrying = new Carrying(board.steps, muffle, this.doors);
    for (let cell = search.start(board, carrying, source, limit); cell !== NOWHERE; cell = search.next())
      this.ways[this.indexOf(cell)] =
        search.costOf(cell) | (this.cross(board.steps, search.before(cell), cell) << 8);
    this.bytes = this.ways.byteLength + 8 * this.crossings.length + 300;
  }

  /** Infinity beyond earshot. */
  feetTo(cell: Cell): number {
    const halves = this.wayTo(cell) & 0xff;
    return halves === SILENT ? Infinity : (halves * this.cellFeet) / 2;
  }

  /**
   * For one made with every door open: whether it still comes to a cell within so many half cells, now that each shut
   * door adds `muffle`. Null if its way has grown too long, since another may be shorter.
   */
  carriesTo(cell: Cell, limit: number, states: DoorStates, muffle: number): boolean | null {
    const way = this.wayTo(cell);
    let halves = way & 0xff;
    if (halves > limit) return false;
    const { crossings } = this;
    for (let last = way >> 8; last !== 0; last = crossings[2 * last + 1]) {
      if (last === UNNOTED) return null;
      if (states[crossings[2 * last]] !== 'open') halves += muffle;
    }
    return halves <= limit ? true : null;
  }

  /** Whether the sound comes to the edited cells, or within a step of them. */
  reaches(edit: Edit): boolean {
    const { side, left, top } = this;
    for (let y = Math.max(0, edit.top - 1 - top); y < side && y <= edit.bottom + 1 - top; y++)
      for (let x = Math.max(0, edit.left - 1 - left); x < side && x <= edit.right + 1 - left; x++)
        if (this.ways[this.tiled(x, y)] !== SILENT) return true;
    return false;
  }

  private wayTo(cell: Cell): number {
    const index = this.indexOf(cell);
    return index < 0 ? SILENT : this.ways[index];
  }

  /** Notes the doors on a step of the sound, and gives the last crossing on the way so far. */
  private cross(steps: Steps, from: Cell, to: Cell): number {
    if (from === NOWHERE) return 0;
    let last = this.wayTo(from) >> 8;
    if (steps.doored[from] === 0) return last;
    for (const { id, kind } of steps.doorsOn(from, steps.direction(from, to)))
      if (kind === 'door') last = Math.min(UNNOTED, this.crossings.push(id, last) / 2 - 1);
    return last;
  }

  private indexOf(cell: Cell): number {
    const x = this.xs[cell] - this.left;
    const y = this.ys[cell] - this.top;
    return x >= 0 && y >= 0 && x < this.side && y < this.side ? this.tiled(x, y) : -1;
  }

  /** Patches of 8 x 4 cells lie together, since those who listen mostly stand together. */
  private tiled(x: number, y: number): number {
    return (y & ~3) * this.side + ((x & ~7) << 2) + ((y & 3) << 3) + (x & 7);
  }
}
