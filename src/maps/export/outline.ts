import { Board } from '../../board/board.ts';
import { type Cell, CHASM, type Door, NOWHERE, ROCK, type Segment } from '../../board/layout.ts';
import { regionsOf } from '../../scenario/regions.ts';
import { EVERY_WAY } from '../regions.ts';
import type { SourcePoint } from '../source.ts';

/** Unbroken floor of a board's size, with only these walls on it. */
function bareOf({ layout, width }: Board, walls: readonly Segment[]): Board {
  return new Board({
    ...layout,
    rows: layout.rows.map(() => '.'.repeat(width)),
    walls,
    doors: [],
    lights: [],
  });
}

/** The edges between neighbouring cells that pass a test, with each straight run as one segment. */
function edgesWhere(board: Board, parts: (a: Cell, b: Cell) => boolean): Segment[] {
  const { width, height } = board;
  const edges: Segment[] = [];
  for (let y = 1; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && parts((y - 1) * width + x, y * width + x)) x++;
      if (x > from) edges.push([from, y, x, y]);
    }
  }
  for (let x = 1; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const from = y;
      while (y < height && parts(y * width + x - 1, y * width + x)) y++;
      if (y > from) edges.push([x, from, x, y]);
    }
  }
  return edges;
}

/** The free walls, and the edges of the rock. Where a free wall is the rock's true edge, the cells' steps are left out. */
export function wallsOf(board: Board, terrain: Uint8Array = board.terrain): Segment[] {
  const bare = bareOf(board, board.walls);
  const { of, list } = regionsOf(board, EVERY_WAY);
  // Such floor is there only to keep a slanting way open.
  const isShoulder = (cell: Cell): boolean =>
    list[of[cell]]?.size === 1 &&
    [0, 1, 2, 3].some((way) => {
      const next = cell + board.offsets[way];
      return (
        board.direction(cell, next) === way && board.canStandOn(next) && !bare.barriersBetween(cell, next)
      );
    });
  const rock = edgesWhere(
    board,
    (a, b) =>
      (terrain[a] === ROCK) !== (terrain[b] === ROCK) &&
      bare.barriersBetween(a, b) !== null &&
      !isShoulder(terrain[a] === ROCK ? b : a),
  );
  return [...board.walls, ...rock];
}

export function brinksOf(board: Board): Segment[] {
  const { terrain } = board;
  return edgesWhere(
    board,
    (a, b) => (terrain[a] === CHASM) !== (terrain[b] === CHASM) && terrain[a] !== ROCK && terrain[b] !== ROCK,
  );
}

export interface Hung extends Door {
  readonly line: Segment;
}

/** Every door and barrier on a line. One that fills a cell goes across its middle, from jamb to jamb. */
export function barriersOf(board: Board): Hung[] {
  const filled = new Set(board.doors.filter(({ line }) => !line).map(({ cell }) => cell));
  return board.doors.map((door): Hung => {
    if (door.line) return { ...door, line: door.line };
    const [x, y] = board.pointOf(door.cell);
    const bears = (dx: number, dy: number): number => {
      const cell = board.cellAt([x + dx, y + dy]);
      return cell === NOWHERE || board.terrain[cell] === ROCK ? 2 : filled.has(cell) ? 1.5 : 0;
    };
    const upright = bears(0, 1) + bears(0, -1) > bears(1, 0) + bears(-1, 0);
    return { ...door, line: upright ? [x + 0.5, y, x + 0.5, y + 1] : [x, y + 0.5, x + 1, y + 0.5] };
  });
}

/** Neither format tells floor from rock. So, for the way back, the middle of a cell in each region of floor that some lines enclose. */
export function floorWithin(board: Board, lines: readonly Segment[]): SourcePoint[] {
  const { of, list } = regionsOf(bareOf(board, lines), EVERY_WAY);
  const open = list.map(() => 0);
  for (const [cell, region] of of.entries()) if (board.terrain[cell] !== ROCK) open[region]++;
  return list
    .filter(({ size }, region) => size > 1 && 2 * open[region] > size)
    .map(({ first }) => ({ x: board.xs[first] + 0.5, y: board.ys[first] + 0.5 }));
}
