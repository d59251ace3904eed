import type { Cell } from '../board/layout.ts';
import type { Routes } from '../board/routes.ts';

/** How many steps lead from a cell. */
export function sidesOpen(routes: Routes, cell: Cell): number {
  let sides = 0;
  for (let links = routes.links(cell); links !== 0; links &= links - 1) sides++;
  return sides;
}

/** Whoever stands here is in the way of all who would pass. */
export function isPassage(routes: Routes, cell: Cell): boolean {
  return sidesOpen(routes, cell) <= 4;
}
