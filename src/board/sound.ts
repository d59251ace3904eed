import type { Board } from './board.ts';
import { LARGE_MAP } from './distances.ts';
import type { Edit } from './edit.ts';
import { type Cell, type Door, type DoorStates, NOWHERE } from './layout.ts';
import { Search, type Travel } from './search.ts';
import { Pricing, type Steps } from './steps.ts';

const SILENT = 255;
export const OUT_OF_EARSHOT = 1_000_000;
/** A large map's other tables need the room, and it gets half. */
const MOST_BYTES = 32_000_000;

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
  /** Half cells, over a square round the source. */
  private readonly halves: Uint8Array;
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
    this.side = 2 * reach + 1;
    this.left = board.xs[source] - reach;
    this.top = board.ys[source] - reach;
    this.halves = new Uint8Array(this.side * this.side).fill(SILENT);
    this.bytes = this.halves.length + 300;
    const carrying = new Carrying(board.steps, muffle, this.doors);
    for (let cell = search.start(board, carrying, source, limit); cell !== NOWHERE; cell = search.next())
      this.halves[this.indexOf(cell)] = search.costOf(cell);
  }

  /** Infinity beyond earshot. */
  feetTo(cell: Cell): number {
    const halfFeet = this.halfFeetTo(cell);
    return halfFeet === OUT_OF_EARSHOT ? Infinity : halfFeet / 2;
  }

  /** For the turn loop: a small integer is passed about without being allocated. */
  halfFeetTo(cell: Cell): number {
    const index = this.indexOf(cell);
    if (index < 0 || this.halves[index] === SILENT) return OUT_OF_EARSHOT;
    return this.halves[index] * this.cellFeet;
  }

  /** Whether the sound comes to the edited cells, or within a step of them. */
  reaches(edit: Edit): boolean {
    const { side, left, top } = this;
    for (let y = Math.max(0, edit.top - 1 - top); y < side && y <= edit.bottom + 1 - top; y++)
      for (let x = Math.max(0, edit.left - 1 - left); x < side && x <= edit.right + 1 - left; x++)
        if (this.halves[y * side + x] !== SILENT) return true;
    return false;
  }

  private indexOf(cell: Cell): number {
    const x = this.xs[cell] - this.left;
    const y = this.ys[cell] - this.top;
    return x >= 0 && y >= 0 && x < this.side && y < this.side ? y * this.side + x : -1;
  }
}

/** A bit for each door that is not open, 32 to a word. */
export function shutBits(states: DoorStates): Int32Array {
  const bits = new Int32Array((states.length + 31) >> 5);
  for (let id = 0; id < states.length; id++) if (states[id] !== 'open') bits[id >> 5] |= 1 << id;
  return bits;
}

/** The soundscapes of one cell: one for each way that the doors within its earshot have stood. */
class Echoes {
  /** Pairs of a word of `shutBits` and the bits of it that matter here. */
  private readonly masks: number[] = [];
  /** For each soundscape in turn, those words as they were. */
  private readonly keys: number[] = [];
  private readonly soundscapes: Soundscape[] = [];

  constructor(withDoorsOpen: Soundscape) {
    const masks = new Map<number, number>();
    for (const { id } of withDoorsOpen.doors) masks.set(id >> 5, (masks.get(id >> 5) ?? 0) | (1 << id));
    for (const [word, mask] of masks) {
      this.masks.push(word, mask);
      this.keys.push(0);
    }
    this.soundscapes.push(withDoorsOpen);
  }

  /** Nothing if an edit may have changed them. Sound goes farthest in the first, with every door open. */
  after(edit: Edit): Echoes | undefined {
    return this.soundscapes[0].reaches(edit) ? undefined : this;
  }

  get bytes(): number {
    return this.soundscapes.length * this.soundscapes[0].bytes;
  }

  find(shut: Int32Array): Soundscape | undefined {
    const { masks, keys, soundscapes } = this;
    const words = masks.length >> 1;
    for (let i = 0; i < soundscapes.length; i++) {
      let word = 0;
      while (word < words && (shut[masks[2 * word]] & masks[2 * word + 1]) === keys[i * words + word]) word++;
      if (word === words) return soundscapes[i];
    }
    return undefined;
  }

  keep(shut: Int32Array, soundscape: Soundscape): void {
    const { masks } = this;
    for (let i = 0; i < masks.length; i += 2) this.keys.push(shut[masks[i]] & masks[i + 1]);
    this.soundscapes.push(soundscape);
  }
}

/** Sound follows the passages, and each shut door adds to the way. */
export class Acoustics {
  private readonly echoes: (Echoes | undefined)[];
  private bytes = 0;
  private readonly places: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly earshotFeet: number,
    private readonly doorFeet: number,
  ) {
    this.echoes = new Array(board.size).fill(undefined);
    this.places = new Int32Array(board.size).fill(NOWHERE);
  }

  /** A caller that asks often keeps its own `shut` in step with the doors. */
  from(source: Cell, states: DoorStates, shut: Int32Array = shutBits(states)): Soundscape {
    return this.echoes[source]?.find(shut) ?? this.workOut(source, states, shut);
  }

  inherit(old: Acoustics, edit: Edit): void {
    for (let cell = 0; cell < this.echoes.length; cell++) {
      this.echoes[cell] = old.echoes[cell]?.after(edit);
      this.bytes += this.echoes[cell]?.bytes ?? 0;
    }
  }

  private workOut(source: Cell, states: DoorStates, shut: Int32Array): Soundscape {
    if (this.bytes > (this.echoes.length > LARGE_MAP ? MOST_BYTES / 2 : MOST_BYTES)) {
      this.echoes.fill(undefined);
      this.bytes = 0;
    }
    const doorHalves = Math.ceil((2 * this.doorFeet) / this.board.cellFeet);
    this.echoes[source] ??= new Echoes(this.spread(source, () => 0));
    const echoes = this.echoes[source];
    let soundscape = echoes.find(shut);
    if (!soundscape) {
      soundscape = this.spread(source, (door) => (states[door.id] === 'open' ? 0 : doorHalves));
      echoes.keep(shut, soundscape);
    }
    return soundscape;
  }

  private spread(source: Cell, muffle: (door: Door) => number): Soundscape {
    const soundscape = new Soundscape(this.board, source, this.earshotFeet, muffle);
    this.bytes += soundscape.bytes;
    return soundscape;
  }

  /** All that a listener learns of where a noise was: the middle of a patch some 20 feet across. */
  roughPlace(cell: Cell): Cell {
    if (this.places[cell] === NOWHERE) this.markPatch(cell);
    return this.places[cell];
  }

  private markPatch(start: Cell): void {
    const { board } = this;
    const { steps, xs, ys } = board;
    const side = board.cellFeet === 5 ? 4 : 3;
    const blockOf = (cell: Cell): number =>
      Math.floor(ys[cell] / side) * board.width + Math.floor(xs[cell] / side);
    const patch = [start];
    for (const cell of patch) {
      for (let direction = 0; direction < 8; direction++) {
        const next = cell + steps.offsets[direction];
        if ((steps.walkable[cell] & (1 << direction)) === 0 || !board.lines.alwaysJoin(cell, next)) continue;
        if (blockOf(next) === blockOf(start) && !patch.includes(next)) patch.push(next);
      }
    }
    const spread = (cell: Cell): number => patch.reduce((total, other) => total + board.span(cell, other), 0);
    const [middle] = patch.toSorted((a, b) => spread(a) - spread(b) || a - b);
    for (const cell of patch) this.places[cell] = middle;
  }
}
