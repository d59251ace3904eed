import type { Board } from './board.ts';
import type { Edit } from './edit.ts';
import { type Cell, type Door, type DoorStates, LARGE_MAP, NOWHERE } from './layout.ts';
import { Soundscape } from './soundscape.ts';

/** A large map's other tables need the room, and it gets half. */
const MOST_BYTES = 32_000_000;

/** A bit for each door that is not open, 32 to a word. */
export function shutBits(states: DoorStates): Int32Array {
  const bits = new Int32Array((states.length + 31) >> 5);
  for (let id = 0; id < states.length; id++) if (states[id] !== 'open') bits[id >> 5] |= 1 << id;
  return bits;
}

/** A listener can tell only which square of some 20 feet a noise came from. */
export function blockOf({ cellFeet, width, xs, ys }: Board, cell: Cell): number {
  const side = cellFeet === 5 ? 4 : 3;
  return Math.floor(ys[cell] / side) * width + Math.floor(xs[cell] / side);
}

/** The soundscapes of one cell: one for each way that the doors within its earshot have stood. */
class Echoes {
  /** Pairs of a word of `shutBits` and the bits of it that matter here. */
  private readonly masks: number[] = [];
  /** For each soundscape in turn, those words as they were. */
  private readonly keys: number[] = [];
  private readonly soundscapes: Soundscape[] = [];

  constructor(withDoorsOpen: Soundscape, { steps }: Board) {
    const masks = new Map<number, number>();
    for (const { id } of withDoorsOpen.doorsMet(steps))
      masks.set(id >> 5, (masks.get(id >> 5) ?? 0) | (1 << id));
    for (const [word, mask] of masks) {
      this.masks.push(word, mask);
      this.keys.push(0);
    }
    this.soundscapes.push(withDoorsOpen);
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
  /** For each cell, its soundscape with every door open, which answers most questions, and the others. */
  private readonly open: (Soundscape | undefined)[];
  private readonly echoes = new Map<Cell, Echoes>();
  /** The newest of `open` that is not from a doorway. Those who keep together are joined by way of it, and need none of their own. */
  private hub: Soundscape | null = null;
  /** In half cells. */
  private readonly earshot: number;
  private readonly muffle: number;
  private bytes = 0;
  private readonly places: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly earshotFeet: number,
    doorFeet: number,
  ) {
    this.open = new Array(board.size).fill(undefined);
    this.earshot = Math.floor((2 * earshotFeet) / board.cellFeet);
    this.muffle = Math.ceil((2 * doorFeet) / board.cellFeet);
    this.places = new Int32Array(board.size).fill(NOWHERE);
  }

  /** Whether a noise comes to a cell within so many feet, and within earshot. `shut` is `shutBits` of the doors. */
  carries(source: Cell, cell: Cell, feet: number, states: DoorStates, shut: Int32Array): boolean {
    const limit = feet >= this.earshotFeet ? this.earshot : ((2 * feet) / this.board.cellFeet) | 0;
    const open = this.open[source];
    if (open === undefined && this.hub?.joins(source, cell, limit, states, this.muffle)) return true;
    return (
      (open ?? this.withDoorsOpen(source)).carriesTo(cell, limit, states, this.muffle) ??
      this.from(source, states, shut).feetTo(cell) <= feet
    );
  }

  from(source: Cell, states: DoorStates, shut: Int32Array = shutBits(states)): Soundscape {
    return this.echoes.get(source)?.find(shut) ?? this.workOut(source, states, shut);
  }

  /** Sound goes farthest with every door open, so an edit that it does not reach then changes nothing. */
  inherit(old: Acoustics, edit: Edit): void {
    for (const open of old.open) {
      if (!open || open.reaches(edit, this.board)) continue;
      const echoes = old.echoes.get(open.source);
      this.open[open.source] = open;
      if (echoes) this.echoes.set(open.source, echoes);
      this.bytes += (echoes ?? open).bytes;
    }
  }

  private withDoorsOpen(source: Cell): Soundscape {
    if (this.bytes > (this.open.length > LARGE_MAP ? MOST_BYTES / 2 : MOST_BYTES)) {
      this.open.fill(undefined);
      this.echoes.clear();
      this.bytes = 0;
    }
    const open = this.open[source] ?? this.spread(source, () => 0);
    this.open[source] = open;
    if (!this.board.steps.isDoorway(source)) this.hub = open;
    return open;
  }

  private workOut(source: Cell, states: DoorStates, shut: Int32Array): Soundscape {
    const open = this.withDoorsOpen(source);
    const echoes = this.echoes.get(source) ?? new Echoes(open, this.board);
    this.echoes.set(source, echoes);
    let soundscape = echoes.find(shut);
    if (!soundscape) {
      soundscape = this.spread(source, (door) => (states[door.id] === 'open' ? 0 : this.muffle));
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
    const { steps } = board;
    const patch = [start];
    const block = blockOf(board, start);
    for (const cell of patch) {
      for (let direction = 0; direction < 8; direction++) {
        const next = cell + steps.offsets[direction];
        if ((steps.walkable[cell] & (1 << direction)) === 0 || blockOf(board, next) !== block) continue;
        if (!patch.includes(next) && board.lines.alwaysJoin(cell, next)) patch.push(next);
      }
    }
    const spreads = patch.map((cell) => patch.reduce((total, other) => total + board.span(cell, other), 0));
    const least = Math.min(...spreads);
    const middle = Math.min(...patch.filter((_, i) => spreads[i] === least));
    for (const cell of patch) this.places[cell] = middle;
  }
}
