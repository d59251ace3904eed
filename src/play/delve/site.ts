import { Board } from '../../board/board.ts';
import type { Point } from '../../board/layout.ts';
import { pathIn, survey } from '../../board/ruler.ts';
import type { Grid } from '../../maps/grid.ts';
import type { Luck } from '../../maps/luck.ts';
import { layoutOf } from '../../scenario/setup.ts';
import { beyond, cellsOf, digWarren, type Passage, type Room, type Warren, wayBetween } from './warren.ts';

/** A floor that has been dug, while it is being furnished and peopled. */
export class Site {
  readonly warren: Warren;
  readonly grid: Grid;
  readonly thief: Point;
  readonly pack: Point;
  readonly exit: Point;
  readonly first: Room;
  /** The rooms that a straight run for the flag goes through, between the first and the last. */
  readonly straight: readonly Room[];
  /** Those that have been given a sentry. */
  readonly held: Room[] = [];

  constructor(readonly luck: Luck) {
    this.warren = digWarren(luck);
    const { grid, entry, last, rooms } = this.warren;
    const [behind, first] = entry.ends;
    const back = (axis: number): number => Math.sign(behind.middle[axis] - first.middle[axis]);
    this.grid = grid;
    this.first = first;
    this.thief = first.middle;
    this.pack = [behind.middle[0] + back(0), behind.middle[1] + back(1)];
    const away = ([x, y]: Point): number => Math.abs(x - this.pack[0]) + Math.abs(y - this.pack[1]);
    this.exit = last.corners.reduce((a, b) => (away(b) > away(a) ? b : a));
    grid.set(...this.exit, '>');
    const board = new Board(layoutOf({ rows: grid.toRows() }));
    const path = pathIn(survey(board, board.cellAt(this.thief), 'alternating'), board.cellAt(this.exit));
    const passed = path.flatMap((cell) =>
      rooms.filter((room) => cellsOf(room).some((at) => board.cellAt(at) === cell)),
    );
    this.straight = [...new Set(passed)].filter((room) => room !== first && room !== last);
  }

  /** How many passages lie between the thief's room and this one. */
  depthOf(room: Room): number {
    return wayBetween(this.first, room).length - 1;
  }

  /** The shortest way that meets no sentry's room. */
  get clearWay(): Room[] {
    return wayBetween(this.first, this.warren.last, this.held);
  }

  /**
   * Rooms for sentries: as many as can be on the straight way, up to `across`, and the rest elsewhere.
   * None is beside the start, and a way round them all is always left.
   */
  posts(across: number, elsewhere: number): Room[] {
    const { luck, held, straight, warren, first } = this;
    const before = held.length;
    const take = (rooms: readonly Room[], count: number): void => {
      const wanted = held.length + count;
      for (const room of luck.shuffled(rooms)) {
        const fits = room !== warren.last && this.depthOf(room) > 1 && !held.includes(room);
        if (held.length < wanted && fits && wayBetween(first, warren.last, [...held, room]).length > 0)
          held.push(room);
      }
    };
    take(straight, across);
    const others = warren.rooms.filter((room) => !straight.includes(room));
    take(others, before + across + elsewhere - held.length);
    return held.slice(before);
  }

  /** The far end of a round that starts in a room. */
  beatFrom(room: Room): Point {
    const next = room.passages.map((passage) => beyond(passage, room));
    const fitting = next.filter((other) => this.depthOf(other) > 1);
    return this.luck.pick(fitting.length > 0 ? fitting : [room]).middle;
  }

  /** The passages but the one that the pack comes by. */
  get passages(): Passage[] {
    return this.warren.passages.filter((passage) => passage !== this.warren.entry);
  }

  /** Hangs a door in so many per cent of the passages. */
  hangDoors(percent: number, symbol: '+' | "'"): void {
    for (const { cells } of this.passages) if (this.luck.percent(percent)) this.grid.set(...cells[0], symbol);
  }

  isStraight({ ends }: Passage): boolean {
    return ends.every((room) => [this.first, ...this.straight, this.warren.last].includes(room));
  }

  fill(cells: readonly Point[], symbol: string): void {
    for (const cell of cells) this.grid.set(...cell, symbol);
  }

  /** A swift pack starts in slow going, which leaves her time for a slow trick. */
  bogDownPack(symbol: ';' | '&'): void {
    const { ends, cells } = this.warren.entry;
    this.fill([...cellsOf(ends[0]), ...cells], symbol);
  }

  /** The corners of a room that are bare, and in nobody's way. */
  private nooksOf(room: Room): Point[] {
    const { grid } = this;
    return room.corners.filter(([x, y]) => grid.get(x, y) === '.' && grid.rockBeside(x, y) === 2);
  }

  /** Puts a hiding spot in so many per cent of the rooms. */
  addSpots(percent: number): void {
    for (const room of this.warren.rooms) {
      const nooks = this.nooksOf(room);
      if (nooks.length > 1 && this.luck.percent(percent)) this.grid.set(...this.luck.pick(nooks), 'h');
    }
  }

  /** A bare cell of a room, out of the way if there is one. */
  cacheIn(room: Room): Point {
    const nooks = this.nooksOf(room);
    return nooks.length > 0 ? this.luck.pick(nooks) : [room.middle[0] - 1, room.middle[1]];
  }

  /** One sack on the clear way, one a room off it, and one at a sentry's feet. */
  sacks(): Point[] {
    const { luck, held, warren, first, clearWay } = this;
    const on = clearWay.filter((room) => room !== first && room !== warren.last);
    const off = on
      .flatMap((room) => room.passages.map((passage) => beyond(passage, room)))
      .filter((room) => !clearWay.includes(room) && !held.includes(room));
    const rooms = [on, off, held].flatMap((each) => (each.length > 0 ? [luck.pick(each)] : []));
    return rooms.map((room) => this.cacheIn(room));
  }
}
