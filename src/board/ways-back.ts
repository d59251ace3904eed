import { type Field, NO_WAY } from './field.ts';
import type { Cell } from './layout.ts';
import type { Routes } from './routes.ts';
import type { Way } from './way.ts';

/** A way's direction is judged so many steps along it, and the hunter's so many half points back. */
const BEARING = { steps: 10, halvesBack: 8 } as const;

/** On open ground a way can lead back without passing the hunter. A runner takes such a way only to get out. */
export function waysBack(routes: Routes, origin: Cell, all: readonly Way[], cameFrom: Cell): number {
  const field = routes.to(origin);
  if (field.at(cameFrom) === NO_WAY) return 0;
  let back = cameFrom;
  while (field.at(back) > BEARING.halvesBack && field.next(back) !== origin) back = field.next(back);
  const { xs, ys } = routes.grid;
  const isBehind = (cell: Cell): boolean =>
    (xs[cell] - xs[origin]) * (xs[cameFrom] - xs[origin]) +
      (ys[cell] - ys[origin]) * (ys[cameFrom] - ys[origin]) >
    0;
  const wasNearer = (toEnd: Field): boolean => toEnd.upTo(cameFrom, toEnd.at(origin)) < toEnd.at(origin);
  let ways = 0;
  for (let i = 0; i < all.length; i++) {
    const { path, leadsOut, end, kind } = all[i];
    if (leadsOut || !isBehind(end)) continue;
    // A side passage is reached only through the origin, so it is as much farther from the hunter as the origin is.
    const cell = path[Math.min(path.length - 1, BEARING.steps)];
    const round = field.at(cell) + field.at(back) / 2;
    // Or the hunter was nearer to its end than the runner. Round a loop that says nothing, unless it sets out backward.
    if (
      routes.to(back).upTo(cell, Math.ceil(round)) < round ||
      ((kind === 'dead-end' || isBehind(cell)) && wasNearer(routes.beside(end)))
    )
      ways |= 1 << i;
  }
  return ways;
}
