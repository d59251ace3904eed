import { NO_WAY } from '../../board/field.ts';
import { type Cell, type DoorFrame, opposite } from '../../board/layout.ts';
import { Memo } from '../../board/memo.ts';
import type { Routes } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';

interface Posts {
  readonly cells: readonly Cell[];
  readonly bytes: number;
}

/** How far from the middle of its ground a guard will go for a post, in cells. */
const POST_CELLS = 8;
const remembered = new WeakMap<Routes, Memo<string, Posts>>();

/** The cells by which an enemy at `from` would come to `rally`. */
function approach(routes: Routes, from: Cell, rally: Cell): Cell[] {
  const field = routes.to(rally);
  const path = [from];
  if (field.at(from) === NO_WAY) return path;
  for (let cell = from; field.at(cell) > 0; ) {
    cell = field.next(cell);
    path.push(cell);
  }
  return path;
}

function isDoorCell(routes: Routes, cell: Cell): boolean {
  const links = routes.links(cell);
  return routes.offsets.some(
    (offset, direction) =>
      links & (1 << direction) &&
      routes.doorsOn(cell + offset, opposite(direction)).some((door) => door.cell === cell && !door.line),
  );
}

function rankPosts(known: Knowledge, from: Cell, rally: Cell): Cell[] {
  const { grid, routes, rules } = known;
  const path = approach(routes, from, rally);
  const home = routes.to(rally);
  const doorsPassed = path.map((cell) => routes.doorsBeside(cell));
  // A shut door hides a post until the enemy comes up and opens it.
  const isOpenBy = (step: number, door: DoorFrame): boolean =>
    routes.mappedState(door) === 'open' || doorsPassed.some((doors, i) => i <= step && doors.includes(door));
  const ranked: { cell: Cell; cost: number }[] = [];
  for (const cell of routes.floorWithin(rally, POST_CELLS * grid.cellFeet)) {
    const walk = home.upTo(cell, 4 * POST_CELLS);
    if (walk === 4 * POST_CELLS || path.includes(cell) || routes.isExit(cell)) continue;
    if (isDoorCell(routes, cell)) continue;
    const hidden = routes.isSpot(cell);
    const springs = path.findIndex(
      (step, i) =>
        (!hidden || grid.span(step, cell) <= 2) &&
        routes.doorsBetween(step, cell)?.every((door) => isOpenBy(i, door)),
    );
    if (springs <= 0 || grid.span(path[springs], cell) > rules.cornerCells ** 2) continue;
    ranked.push({ cell, cost: 2 * grid.span(path[springs], cell) + walk / 4 + springs - (hidden ? 4 : 0) });
  }
  return ranked.sort((a, b) => a.cost - b.cost || a.cell - b.cell).map(({ cell }) => cell);
}

/** Good places to lie in wait for an enemy coming from `from`, best first: out of its line until it is upon them. */
export function postsAgainst(known: Knowledge, from: Cell, rally: Cell): readonly Cell[] {
  if (known.routes.mapless) return rankPosts(known, from, rally);
  let memo = remembered.get(known.routes);
  if (!memo) {
    memo = new Memo(2);
    remembered.set(known.routes, memo);
  }
  const key = `${from} ${rally} ${known.rules.cornerCells}`;
  return (memo.get(key) ?? memo.keep(key, { cells: rankPosts(known, from, rally), bytes: 500 })).cells;
}

const EVERY_DIRECTION = 255;

/** For one on open, lit floor: a hiding spot close by, or else a corner on the nearest way in. Otherwise where it stands. */
export function coverNear(known: Knowledge): Cell {
  const { self, grid, routes } = known;
  const { at } = self;
  if (grid.dark || routes.isSpot(at) || routes.links(at) !== EVERY_DIRECTION) return at;
  const away = (cell: Cell): number => routes.to(at).at(cell);
  const nearest = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => away(a) - away(b));
  const spots = nearest(routes.spots().filter((spot) => away(spot) <= 2 * POST_CELLS));
  const [wayIn] = nearest(routes.gatewaysNear(at).map(([cell]) => cell));
  const corners = wayIn === undefined ? [] : postsAgainst(known, wayIn, at);
  const isFree = (cell: Cell): boolean =>
    !self.allyAt(cell) && self.fellows().every(({ intent }) => intent.aim !== 'post' || intent.goal !== cell);
  return [...spots, ...corners].find(isFree) ?? at;
}
