import type { Point } from '../../board/layout.ts';
import { Grid } from '../../maps/grid.ts';
import type { Luck } from '../../maps/luck.ts';

const COLUMNS = 5;
const ROWS = 4;
/** Each room has a plot of this size to itself. */
const PLOT: Point = [8, 7];
/** Passages beyond those that join everything, so that there is nearly always a way round. */
const LOOPS = 7;

export interface Room {
  /** Every room holds the middle of its plot, so straight passages can join them. */
  readonly middle: Point;
  readonly corners: readonly [Point, Point, Point, Point];
  readonly passages: Passage[];
}

export interface Passage {
  readonly ends: readonly [Room, Room];
  /** From the first room to the second. */
  readonly cells: readonly Point[];
}

/** A floor as rooms and the passages between them. */
export interface Warren {
  readonly grid: Grid;
  readonly rooms: readonly Room[];
  readonly passages: readonly Passage[];
  /** It leads from the pack's room straight into the thief's. */
  readonly entry: Passage;
  readonly last: Room;
}

function digRoom(grid: Grid, column: number, row: number, luck: Luck): Room {
  const [x, y] = [4 + PLOT[0] * column, 4 + PLOT[1] * row];
  const [left, right] = [x - luck.between(2, 3), x + luck.between(1, 2)];
  const [top, bottom] = [y - luck.between(1, 2), y + 2];
  for (let i = left; i <= right; i++) for (let j = top; j <= bottom; j++) grid.set(i, j, '.');
  return {
    middle: [x, y],
    corners: [
      [left, top],
      [right, top],
      [left, bottom],
      [right, bottom],
    ],
    passages: [],
  };
}

/** `shift` moves it off the line between the middles, so that one cannot see down the whole floor. */
function digPassage(grid: Grid, from: Room, to: Room, shift: number): Passage {
  const [dx, dy] = [0, 1].map((axis) => Math.sign(to.middle[axis] - from.middle[axis]));
  const cells: Point[] = [];
  for (let step = 0; step < (dx === 0 ? PLOT[1] : PLOT[0]); step++) {
    const cell: Point = [
      from.middle[0] + dx * step + shift * Math.abs(dy),
      from.middle[1] + dy * step + shift * Math.abs(dx),
    ];
    if (!grid.isRock(...cell)) continue;
    grid.set(...cell, '.');
    cells.push(cell);
  }
  const passage: Passage = { ends: [from, to], cells };
  for (const room of passage.ends) room.passages.push(passage);
  return passage;
}

export function cellsOf({ corners: [[left, top], , , [right, bottom]] }: Room): Point[] {
  const cells: Point[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push([x, y]);
  return cells;
}

export function beyond({ ends }: Passage, room: Room): Room {
  return ends[0] === room ? ends[1] : ends[0];
}

/** The rooms of a way with the fewest passages, both ends included. Empty if the shunned leave none. */
export function wayBetween(from: Room, to: Room, shunned: readonly Room[] = []): Room[] {
  const ways = new Map([[from, [from]]]);
  for (const [room, way] of ways) {
    for (const next of room.passages.map((passage) => beyond(passage, room)))
      if (!ways.has(next) && !shunned.includes(next)) ways.set(next, [...way, next]);
  }
  return ways.get(to) ?? [];
}

/** The pack comes in at one corner, and the way down is in the far one. */
export function digWarren(luck: Luck): Warren {
  const grid = new Grid(PLOT[0] * COLUMNS, PLOT[1] * ROWS + 1);
  // Never to the bottom right, where the board's buttons would lie over the flag.
  const [flipX, flipY] = luck.pick([
    [true, false],
    [false, true],
    [true, true],
  ]);
  const rooms = Array.from({ length: COLUMNS * ROWS }, (_, i) => {
    const [column, row] = [i % COLUMNS, Math.floor(i / COLUMNS)];
    return digRoom(grid, flipX ? COLUMNS - 1 - column : column, flipY ? ROWS - 1 - row : row, luck);
  });
  const pairs = rooms.flatMap((room, i) => [
    ...(i % COLUMNS < COLUMNS - 1 ? [[room, rooms[i + 1]]] : []),
    ...(i + COLUMNS < rooms.length ? [[room, rooms[i + COLUMNS]]] : []),
  ]);
  const entry = digPassage(grid, rooms[0], rooms[luck.pick([1, COLUMNS])], 0);
  const last = rooms[rooms.length - 1];
  const passages = [entry];
  const dig = ([from, to]: Room[]): number => passages.push(digPassage(grid, from, to, luck.between(-1, 1)));
  const spare: Room[][] = [];
  for (const pair of luck.shuffled(pairs.filter(([from]) => from !== rooms[0]))) {
    // The first room and the last have every way that they can.
    const needed = pair.includes(last) || pair[0] === entry.ends[1];
    if (needed || wayBetween(pair[0], pair[1]).length === 0) dig(pair);
    else spare.push(pair);
  }
  while (passages.length < rooms.length - 1 + LOOPS) {
    // The loop that saves most opens the most new ways.
    spare.sort(([a, b], [c, d]) => wayBetween(a, b).length - wayBetween(c, d).length);
    dig(spare.pop() as Room[]);
  }
  return { grid, rooms, passages, entry, last };
}
