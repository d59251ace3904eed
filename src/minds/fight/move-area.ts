import { type Cell, NOWHERE } from '../../board/layout.ts';
import { Search } from '../../board/search.ts';
import { STRAIGHT } from '../../board/steps.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { Walker } from '../walker.ts';
import type { Target } from './targets.ts';

/** Everywhere that a figure could end its move, by what it knows. */
export interface MoveArea {
  /** Cheapest first. */
  readonly cells: readonly Cell[];
  /** In half points. */
  cost(cell: Cell): number;
  pathTo(cell: Cell): Cell[];
}

const search = new Search();
const cost = (cell: Cell): number => search.costOf(cell);
const pathTo = (cell: Cell): Cell[] => search.pathTo(cell);

/** Only the newest may be used. */
export function moveAreaOf(known: Knowledge, halves = known.self.halvesLeft): MoveArea {
  const { self, routes, grid } = known;
  const cells = [search.start(grid, new Walker(known), self.at, halves)];
  for (let cell = search.next(); cell !== NOWHERE; cell = search.next())
    if (!self.allyAt(cell) && !routes.isExit(cell)) cells.push(cell);
  return { cells, cost, pathTo };
}

/** Only the cells of its move area that lie next to one of these enemies, which is much less to search. */
export function moveAreaBy(known: Knowledge, targets: readonly Target[], halves: number): MoveArea {
  const { self, routes, grid } = known;
  const { xs, ys } = grid;
  const cells: Cell[] = [];
  /** How many steps, at the least, from the cell that the search has come to. */
  let steps = 0;
  const walking = new Walker(known, true, (cell) => cost(cell) + STRAIGHT * steps > halves);
  for (let cell = search.start(grid, walking, self.at, halves); cell !== NOWHERE; cell = search.next()) {
    steps = grid.size;
    for (const { sighting } of targets) {
      const apart = Math.max(Math.abs(xs[cell] - xs[sighting.cell]), Math.abs(ys[cell] - ys[sighting.cell]));
      steps = Math.min(steps, apart - 1);
    }
    if (steps <= 0 && (cell === self.at || !(self.allyAt(cell) || routes.isExit(cell)))) cells.push(cell);
  }
  return { cells, cost, pathTo };
}

/** As much of a path planned earlier as can still be walked. */
export function clearStretch(known: Knowledge, path: readonly Cell[]): Cell[] {
  const { self, grid, sightings, routes } = known;
  const direction = path.length === 0 ? -1 : grid.direction(self.at, path[0]);
  if (direction < 0 || (routes.links(self.at) & (1 << direction)) === 0) return [];
  const barred = path.findIndex(
    (cell) =>
      known.fires.includes(cell) || sightings.some((seen) => seen.cell === cell && known.isFresh(seen)),
  );
  const open = barred < 0 ? path : path.slice(0, barred);
  return open.slice(0, open.findLastIndex((cell) => !self.allyAt(cell)) + 1);
}

/** Whether its points will carry it along a path as far as a cell on which it can stop. */
export function canSetOut(known: Knowledge, path: readonly Cell[]): boolean {
  const { self, grid } = known;
  const walker = new Walker(known);
  let left = self.halvesLeft;
  for (let i = 0, from = self.at; i < path.length; from = path[i++]) {
    left -= walker.cost(from, grid.direction(from, path[i]));
    if (left < 0 || !self.allyAt(path[i])) break;
  }
  return left >= 0;
}
