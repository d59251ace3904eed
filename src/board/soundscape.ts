import type { Board } from './board.ts';
import type { Edit } from './edit.ts';
import type { Grid } from './grid.ts';
import { type Cell, type Door, type DoorStates, lowestBit } from './layout.ts';
import { PlotTable, placeOf, Tab } from './plots.ts';
import { Pricing, type Steps } from './steps.ts';
import { Wave } from './wave.ts';

const SILENT = 255;
/** For a way through more doors than can be noted. */
const UNNOTED = 255;

const BY_HALF_CELLS = new Pricing('alternating');
/** A soundscape is whole before anyone counts its bytes. */
const UNKEPT = new Tab();
/** One soundscape is spread at a time. */
const wave = new Wave();

/** What a door adds to a sound's way, in half cells. */
type Muffle = (door: Door) => number;

/** How far a noise from one cell has travelled when it reaches each cell around it. */
export class Soundscape extends PlotTable<Uint16Array> {
  /** Pairs of a door that the sound goes through, and the crossing before it. The first pair stands for none. */
  private readonly crossings = [0, 0];
  private readonly cellFeet: number;

  /** It keeps nothing of the board but its plots, since it may outlive it. */
  constructor(
    board: Board,
    readonly source: Cell,
    earshotFeet: number,
    muffle: Muffle,
  ) {
    super(Uint16Array, board.plots, UNKEPT);
    this.cellFeet = board.cellFeet;
    const limit = Math.floor((2 * earshotFeet) / board.cellFeet);
    wave.rewind();
    this.write(source, SILENT);
    wave.push(0, source);
    while (wave.advance()) {
      const { cost, ring } = wave;
      for (let i = wave.take() - 1; i >= 0; i--) {
        const way = this.wayTo(ring[i]);
        if ((way & 0xff) === cost) this.spreadFrom(board.steps, ring[i], way, limit, muffle);
      }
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
    if ((way & 0xff) > limit) return false;
    return way < 0x100 || this.lengthOf(way, states, muffle) <= limit ? true : null;
  }

  /** The same for a sound from another cell that goes by way of this source. False says nothing. */
  joins(a: Cell, b: Cell, limit: number, states: DoorStates, muffle: number): boolean {
    return (
      this.lengthOf(this.wayTo(a), states, muffle) + this.lengthOf(this.wayTo(b), states, muffle) <= limit
    );
  }

  /** The doors that the sound meets, some of them more than once. */
  doorsMet(steps: Steps): Door[] {
    const doors: Door[] = [];
    this.forEach((cell) => {
      if (steps.doored[cell] !== 0) doors.push(...steps.doorsBeside(cell));
    });
    return doors.filter(({ kind }) => kind === 'door');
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

  private lengthOf(way: number, states: DoorStates, muffle: number): number {
    const { crossings } = this;
    let halves = way & 0xff;
    for (let last = way >> 8; last !== 0; last = crossings[2 * last + 1]) {
      if (last === UNNOTED) return SILENT;
      if (states[crossings[2 * last]] !== 'open') halves += muffle;
    }
    return halves;
  }

  private spreadFrom(steps: Steps, cell: Cell, way: number, limit: number, muffle: Muffle): void {
    const { offsets } = steps;
    const doored = steps.doored[cell];
    for (let links = steps.airways[cell]; links !== 0; links &= links - 1) {
      const direction = lowestBit(links);
      const to = cell + offsets[direction];
      const most = Math.min(limit, (this.wayTo(to) & 0xff) - 1);
      let halves = (way & 0xff) + BY_HALF_CELLS.step(direction, false);
      if (halves > most) continue;
      let last = way >> 8;
      if (doored & (1 << direction))
        for (const door of steps.doorsOn(cell, direction)) {
          if (door.kind !== 'door') continue;
          halves += muffle(door);
          last = Math.min(UNNOTED, this.crossings.push(door.id, last) / 2 - 1);
        }
      if (halves > most) continue;
      this.write(to, (halves | (last << 8)) ^ SILENT);
      wave.push(halves, to);
    }
  }
}
