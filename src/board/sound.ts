import type { Board } from './board.ts';
import { Frontier } from './frontier.ts';
import { type Cell, type Door, type DoorStates, isDiagonal, NOWHERE } from './layout.ts';
import { Memo } from './memo.ts';

const SILENT = 255;
/** With more doors than this beside the cell, a key would not fit in a number. */
const MOST_DOORS_IN_A_KEY = 32;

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

  constructor(
    private readonly board: Board,
    readonly source: Cell,
    earshotFeet: number,
    muffle: (door: Door) => number,
  ) {
    const limit = Math.floor((2 * earshotFeet) / board.cellFeet);
    const reach = limit >> 1;
    this.side = 2 * reach + 1;
    this.left = board.xs[source] - reach;
    this.top = board.ys[source] - reach;
    this.halves = new Uint8Array(this.side * this.side).fill(SILENT);
    this.bytes = this.halves.length + 300;
    this.spread(source, limit, muffle);
  }

  /** Infinity beyond earshot. */
  feetTo(cell: Cell): number {
    const index = this.indexOf(cell);
    if (index < 0 || this.halves[index] === SILENT) return Infinity;
    return (this.halves[index] * this.board.cellFeet) / 2;
  }

  private indexOf(cell: Cell): number {
    const x = this.board.xs[cell] - this.left;
    const y = this.board.ys[cell] - this.top;
    return x >= 0 && y >= 0 && x < this.side && y < this.side ? y * this.side + x : -1;
  }

  private spread(source: Cell, limit: number, muffle: (door: Door) => number): void {
    const { steps } = this.board;
    const frontier = new Frontier();
    this.halves[this.indexOf(source)] = 0;
    frontier.push(0, source);
    while (frontier.size > 0) {
      const cost = frontier.lowestCost;
      const cell = frontier.pop();
      if (cost > this.halves[this.indexOf(cell)]) continue;
      for (let direction = 0; direction < 8; direction++) {
        let total = cost + (isDiagonal(direction) ? 3 : 2);
        if (total > limit || (steps.airways[cell] & (1 << direction)) === 0) continue;
        for (const door of steps.doorsOn(cell, direction)) {
          if (door.kind !== 'door') continue;
          if (!this.doors.includes(door)) this.doors.push(door);
          total += muffle(door);
        }
        const next = cell + steps.offsets[direction];
        if (total > limit || total >= this.halves[this.indexOf(next)]) continue;
        this.halves[this.indexOf(next)] = total;
        frontier.push(total, next);
      }
    }
  }
}

/** Sound follows the passages, and each shut door adds to the way. */
export class Acoustics {
  private readonly withDoorsOpen = new Memo<Cell, Soundscape>(12);
  private readonly muffled = new Memo<number | string, Soundscape>(24);
  private readonly places: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly earshotFeet: number,
    private readonly doorFeet: number,
  ) {
    this.places = new Int32Array(board.size).fill(NOWHERE);
  }

  /** Only the doors within earshot are in the key, so a door elsewhere forgets nothing. */
  from(source: Cell, states: DoorStates): Soundscape {
    const { board } = this;
    const open =
      this.withDoorsOpen.get(source) ??
      this.withDoorsOpen.keep(source, new Soundscape(board, source, this.earshotFeet, () => 0));
    let shut = 0;
    for (const door of open.doors) shut = shut * 2 + (states[door.id] === 'open' ? 0 : 1);
    if (shut === 0) return open;
    const key =
      open.doors.length <= MOST_DOORS_IN_A_KEY
        ? shut * board.size + source
        : `${source} ${open.doors.map((door) => Number(states[door.id] === 'open')).join('')}`;
    return this.muffled.get(key) ?? this.muffled.keep(key, this.muffledFrom(source, states));
  }

  /** All that a listener learns of where a noise was: the middle of a patch some 20 feet across. */
  roughPlace(cell: Cell): Cell {
    if (this.places[cell] === NOWHERE) this.markPatch(cell);
    return this.places[cell];
  }

  private muffledFrom(source: Cell, states: DoorStates): Soundscape {
    const halves = Math.ceil((2 * this.doorFeet) / this.board.cellFeet);
    return new Soundscape(this.board, source, this.earshotFeet, (door) =>
      states[door.id] === 'open' ? 0 : halves,
    );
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
