import type { Cell } from '../board/layout.ts';
import type { Routes } from '../board/routes.ts';
import { STRAIGHT } from '../board/steps.ts';

/** How much farther than the crow flies, in half points, is still a short way round. */
const WAY_ROUND = 8 * STRAIGHT;

/** Whether it knows no short way to an enemy: there is none, or it is long, barred or a guess. */
export function isWalledOff(routes: Routes, from: Cell, enemy: Cell): boolean {
  const { xs, ys } = routes.grid;
  const crow = STRAIGHT * (Math.abs(xs[from] - xs[enemy]) + Math.abs(ys[from] - ys[enemy]));
  const limit = 2 * crow + WAY_ROUND;
  const field = routes.beside(enemy);
  const away = field.upTo(from, limit);
  if (away >= limit || routes.hardTollsAlong(field, from) > 0) return true;
  if (!routes.mapless || away <= crow) return false;
  for (let cell = from; field.at(cell) > 0; cell = field.next(cell))
    if (!routes.knows(field.next(cell))) return true;
  return false;
}
