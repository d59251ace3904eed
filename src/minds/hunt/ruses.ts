import { minBy } from 'es-toolkit/array';
import { type Field, NO_WAY } from '../../board/field.ts';
import { type Cell, CROWD, NOWHERE, WATER } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { DOUBLING_CELLS } from '../../knowledge/streets.ts';
import { halvesIn } from '../../rules/movement.ts';
import type { Threat } from '../chase/threats.ts';
import type { Ruse } from './memory.ts';
import { cellsBeside, stretchFrom } from './stretches.ts';

/** How far it wades, in cells, and what each is worth to it in half points. */
const WADE = 6;
const WORTH_OF_WADING = 5;
const WATER_CELLS = 60;

/** The cells of one surface within so many steps, as the crow flies. */
function cellsOf({ routes, grid, self }: Knowledge, surface: number, steps: number): Cell[] {
  const [x, y] = [grid.xs[self.at], grid.ys[self.at]];
  const cells: Cell[] = [];
  for (let row = Math.max(0, y - steps); row <= Math.min(grid.height - 1, y + steps); row++) {
    for (let column = Math.max(0, x - steps); column <= Math.min(grid.width - 1, x + steps); column++)
      if (routes.surfaceOf(row * grid.width + column) === surface) cells.push(row * grid.width + column);
  }
  return cells;
}

/** Half points from where it stands, near enough: the field runs the other way. */
function awayOf({ routes, self }: Knowledge, cell: Cell, limit: number): number {
  return routes.to(self.at).upTo(cell, limit);
}

/** Into water that is less than a move out of its way, and along it, so as to come out where the hounds must cast for it. */
export function wading(known: Knowledge, out: Field): Ruse | null {
  const { self, routes } = known;
  const move = halvesIn(self.rate);
  let entry = NOWHERE;
  let least = out.at(self.at) + move;
  for (const cell of cellsOf(known, WATER, self.rate)) {
    const away = awayOf(known, cell, 2 * move);
    // Of two that are as much on its way, the nearer.
    const cost = away < 2 * move ? out.at(cell) + 1.25 * away : NO_WAY;
    if (cost >= least || out.at(cell) > out.at(self.at)) continue;
    entry = cell;
    least = cost;
  }
  if (entry === NOWHERE) return null;
  const before = stretchFrom(routes, entry, WATER_CELLS);
  const paths = new Map<Cell, readonly Cell[]>();
  for (const [cell, last] of before) paths.set(cell, [...(paths.get(last) ?? []), cell]);
  const costOf = (path: readonly Cell[]): number =>
    out.at(path[path.length - 1]) + 4 * path.length - WORTH_OF_WADING * Math.min(WADE, path.length);
  const waded = minBy([...paths.values()], costOf) ?? [entry];
  const toEntry = routes.to(entry);
  if (toEntry.at(self.at) === NO_WAY) return null;
  const path: Cell[] = [];
  for (let cell = self.at; toEntry.at(cell) > 0; path.push(cell)) cell = toEntry.next(cell);
  return { path: [...path, ...waded.slice(1)], aim: 'wade', reason: 'water holds no scent' };
}

/** A few steps to one side and back, away from those who follow. */
export function doublingBack(
  { self, routes }: Knowledge,
  threats: readonly Threat[],
  out: Field,
): Ruse | null {
  for (let direction = 0; direction < 4; direction++) {
    const spur = [self.at];
    for (
      let cell = self.at;
      spur.length <= DOUBLING_CELLS && routes.links(cell) & (1 << direction);
      spur.push(cell)
    ) {
      const next = cell + routes.offsets[direction];
      if (
        !cellsBeside(routes, cell).includes(next) ||
        routes.isRough(next) ||
        routes.isExit(next) ||
        self.allyAt(next)
      )
        break;
      cell = next;
    }
    const tip = spur[spur.length - 1];
    // A false trail along its true way would be no detour for the trackers.
    if (spur.length <= DOUBLING_CELLS || out.at(tip) < out.at(self.at) - DOUBLING_CELLS) continue;
    if (threats.some(({ field }) => field.at(tip) < field.at(self.at) - DOUBLING_CELLS)) continue;
    const path = [...spur.slice(1), ...spur.toReversed().slice(1)];
    return { path, aim: 'double-back', reason: 'a doubled trail will throw the trackers' };
  }
  return null;
}

function isScreenedFrom(routes: Routes, threats: readonly Threat[], cell: Cell): boolean {
  return threats.every((threat) => routes.screens(threat.cell, cell));
}

/** The cell of a crowd, within a sure move, that is screened from every threat and farthest from them. */
export function coverInCrowd(known: Knowledge, threats: readonly Threat[]): Cell {
  const { self, routes, grid } = known;
  let best = NOWHERE;
  let most = 0;
  // From inside a crowd, it looks no farther than it could push.
  const steps = self.halvesLeft >> (routes.surfaceOf(self.at) === CROWD ? 2 : 1);
  const from = routes.to(self.at);
  for (const cell of cellsOf(known, CROWD, steps)) {
    let room = Infinity;
    for (const threat of threats) room = Math.min(room, grid.span(threat.cell, cell));
    // The thick of it hides a figure from every side.
    let thick = 0;
    for (let direction = 0; direction < 4; direction++)
      if (routes.surfaceOf(cell + 2 * routes.offsets[direction]) === CROWD) thick++;
    const worth = Math.sqrt(room) + thick;
    if (worth <= most || from.upTo(cell, self.halvesLeft + 1) > self.halvesLeft - 2 || self.allyAt(cell))
      continue;
    if (!isScreenedFrom(routes, threats, cell)) continue;
    best = cell;
    most = worth;
  }
  return best;
}

/** Whether every threat is so many of its own moves behind. */
export function leadsBy({ self, routes }: Knowledge, threats: readonly Threat[], moves: number): boolean {
  // It takes hounds that it has not seen to be half as fast again.
  const start = self.streets()?.lastSeen;
  const guess = halvesIn(start?.rate ?? 1.5 * self.rate);
  if (threats.length === 0 && start && self.round <= 3)
    return routes.beside(start.cell).at(self.at) > (moves + self.round - 1) * guess;
  return threats.every(({ field, rate, stale, seen }) => {
    const move = seen ? halvesIn(rate) : Math.max(halvesIn(rate), guess);
    // They give tongue before they move.
    return field.at(self.at) - stale > (seen ? moves : moves + 1) * move;
  });
}
