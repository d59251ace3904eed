import type { Board } from './board.ts';
import type { Edit } from './edit.ts';
import type { Grid } from './grid.ts';
import { type Cell, type Door, type DoorStates, NOWHERE } from './layout.ts';
import { PlotTable, placeOf, Tab } from './plots.ts';
import { Search, type Travel } from './search.ts';
import { Pricing, type Steps } from './steps.ts';

const SILENT = 255;
/** For a way through more doors than can be noted. */
const UNNOTED = 255;

const BY_HALF_CELLS = new Pricing('alternating');
const search = new Search();
/** A soundscape is whole before anyone counts its bytes. */
const UNKEPT = new Tab();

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
export class Soundscape extends PlotTable<Uint16Array> {
  /** The doors that the sound meets. */
  readonly doors: Door[] = [];
  /** Pairs of a door that the sound goes through, and the crossing before it. The first pair stands for none. */
  private readonly crossings = [0, 0];
  private readonly cellFeet: number;

  /** It keeps nothing of the board but its plots, since it may outlive it. */
  constructor(
    board: Board,
    readonly source: Cell,
    earshotFeet: number,
    muffle: (door: Door) => number,
  ) {
    super(Uint16Array, board.plots, UNKEPT);
    this.cellFeet = board.cellFeet;
    const limit = Math.floor((2 * earshotFeet) / board.cellFeet);
    const carrying = new Carrying(board.steps, muffle, this.doors);
    for (let cell = search.start(board, carrying, source, limit); cell !== NOWHERE; cell = search.next()) {
      const way = search.costOf(cell) | (this.cross(board.steps, search.before(cell), cell) << 8);
      this.write(cell, way ^ SILENT);
    }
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
  reaches({ left, top, right, bottom }: Edit, { width, height }: Grid): boolean {
    for (let y = Math.max(0, top - 1); y <= Math.min(height - 1, bottom + 1); y++)
      for (let x = Math.max(0, left - 1); x <= Math.min(width - 1, right + 1); x++)
        if (this.wayTo(y * width + x) !== SILENT) return true;
    return false;
  }

  /** Half cells in the low byte, and in the high one the last of `crossings` on the way. */
  private wayTo(cell: Cell): number {
    return this.entries[placeOf(this.pages, this.plotOf[cell])] ^ SILENT;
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
}
