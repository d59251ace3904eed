import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';

/** The cells that it knows to be one step from another, with no door between. */
export function cellsBeside(routes: Routes, cell: Cell): Cell[] {
  const links = routes.links(cell);
  const cells: Cell[] = [];
  for (let direction = 0; links >> direction !== 0; direction++) {
    const next = cell + routes.offsets[direction];
    if (links & (1 << direction) && routes.knows(next) && routes.doorsOn(cell, direction).length === 0)
      cells.push(next);
  }
  return cells;
}

/** A cell of that surface at or beside another, or `NOWHERE`. */
export function touching(routes: Routes, cell: Cell, surface: number): Cell {
  if (routes.surfaceOf(cell) === surface) return cell;
  return cellsBeside(routes, cell).find((next) => routes.surfaceOf(next) === surface) ?? NOWHERE;
}

/** Up to so many cells of the water or crowd in which `first` lies, nearest first, each with the one before it. */
export function stretchFrom(routes: Routes, first: Cell, most: number): Map<Cell, Cell> {
  const surface = routes.surfaceOf(first);
  const before = new Map([[first, NOWHERE]]);
  for (const cell of before.keys()) {
    if (before.size >= most) break;
    for (const next of cellsBeside(routes, cell))
      if (routes.surfaceOf(next) === surface && !before.has(next)) before.set(next, cell);
  }
  return before;
}
