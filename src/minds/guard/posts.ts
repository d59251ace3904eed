import { NO_WAY } from '../../board/field.ts';
import { type Cell, EXIT, SPOT } from '../../board/layout.ts';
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

function rankPosts(known: Knowledge, from: Cell, rally: Cell): Cell[] {
  const { board, routes, rules } = known;
  const path = approach(routes, from, rally);
  const home = routes.to(rally);
  // A shut door hides a post until the enemy comes up and opens it.
  const opensAt = board.doors.map((door) =>
    door.state === 'open' ? 0 : path.findIndex((cell) => board.steps.doorsBeside(cell).includes(door)),
  );
  const ranked: { cell: Cell; cost: number }[] = [];
  for (const cell of board.cellsWithin(rally, POST_CELLS * board.cellFeet)) {
    const walk = home.upTo(cell, 4 * POST_CELLS);
    if (walk === 4 * POST_CELLS || !routes.knows(cell) || path.includes(cell) || board.terrain[cell] === EXIT)
      continue;
    if (board.doors.some((door) => door.cell === cell && !door.line)) continue;
    const hidden = board.terrain[cell] === SPOT;
    const springs = path.findIndex(
      (step, i) =>
        (!hidden || board.span(step, cell) <= 2) &&
        board.lines.doorsBetween(step, cell)?.every(({ id }) => opensAt[id] >= 0 && opensAt[id] <= i),
    );
    if (springs <= 0 || board.span(path[springs], cell) > rules.cornerCells ** 2) continue;
    ranked.push({ cell, cost: 2 * board.span(path[springs], cell) + walk / 4 + springs - (hidden ? 4 : 0) });
  }
  return ranked.sort((a, b) => a.cost - b.cost || a.cell - b.cell).map(({ cell }) => cell);
}

/** Good places to lie in wait for an enemy coming from `from`, best first: out of its line until it is upon them. */
export function postsAgainst(known: Knowledge, from: Cell, rally: Cell): readonly Cell[] {
  if (known.routes.chart) return rankPosts(known, from, rally);
  let memo = remembered.get(known.routes);
  if (!memo) {
    memo = new Memo(2);
    remembered.set(known.routes, memo);
  }
  const key = `${from} ${rally} ${known.rules.cornerCells}`;
  return (memo.get(key) ?? memo.keep(key, { cells: rankPosts(known, from, rally), bytes: 500 })).cells;
}
