import { NO_WAY } from '../../board/field.ts';
import { type Cell, CROWD, NOWHERE, WATER } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { cellsBeside, stretchFrom, touching } from './stretches.ts';

/** Ground that a pursuer has yet to go over, round the place where it lost the quarry. */
export interface Sweep {
  readonly kind: keyof typeof REACH;
  readonly origin: Cell;
  /** Each with how unlikely it is, in half points. */
  readonly left: readonly (readonly [cell: Cell, doubt: number])[];
}

/** How near it must come to a cell to have tried it, squared: beside it for a nose, and two cells off for eyes. */
const REACH = { banks: 2, crowd: 8 } as const;
const MOST_CELLS = 80;
/** A quarry mostly leaves the water on the far side. */
const NEAR_BANK = 30;
/** What keeps it off ground that a fellow is nearer to. */
const ANOTHERS = 40;

/** The banks of the water, or the edges of the crowd, at which a trail breaks off. */
export function banksAt({ routes }: Knowledge, origin: Cell): Sweep {
  const first = Math.max(touching(routes, origin, WATER), touching(routes, origin, CROWD));
  const stretch = first === NOWHERE ? [] : [...stretchFrom(routes, first, MOST_CELLS).keys()];
  const banks = new Set(stretch.flatMap((cell) => cellsBeside(routes, cell)));
  const back = routes.to(origin);
  const crosses = (bank: Cell): boolean => {
    let cell = bank;
    while (back.at(cell) > 0 && routes.surfaceOf(cell) === 0) cell = back.next(cell);
    return routes.surfaceOf(cell) !== 0;
  };
  const left = [...banks]
    .filter((cell) => routes.surfaceOf(cell) === 0 && !routes.isExit(cell) && back.at(cell) !== NO_WAY)
    .map((cell) => [cell, back.at(cell) + (crosses(cell) ? 0 : NEAR_BANK)] as const);
  return { kind: 'banks', origin, left };
}

/** The crowd into which the quarry went. */
export function crowdAt({ routes, grid }: Knowledge, origin: Cell): Sweep {
  const cells = [...stretchFrom(routes, touching(routes, origin, CROWD), MOST_CELLS).keys()];
  return { kind: 'crowd', origin, left: cells.map((cell) => [cell, 2 * Math.sqrt(grid.span(origin, cell))]) };
}

/** What is left once it and its fellows have been where they stand. */
export function swept({ grid, self }: Knowledge, sweep: Sweep, fellows: readonly Fellow[]): Sweep {
  const isDone = (cell: Cell): boolean =>
    grid.span(self.at, cell) <= REACH[sweep.kind] || fellows.some(({ at }) => grid.span(at, cell) <= 2);
  return { kind: sweep.kind, origin: sweep.origin, left: sweep.left.filter(([cell]) => !isDone(cell)) };
}

/** It works on along the way that it has begun, and leaves the other to its fellows. */
export function nextOf({ grid, self }: Knowledge, { left }: Sweep, fellows: readonly Fellow[]): Cell {
  let best = NOWHERE;
  let least = Infinity;
  for (const [cell, doubt] of left) {
    const span = grid.span(self.at, cell);
    let cost = doubt + 4 * Math.sqrt(span);
    if (cost < least && fellows.some(({ at, mayMove }) => !mayMove && grid.span(at, cell) < span))
      cost += ANOTHERS;
    if (cost >= least) continue;
    best = cell;
    least = cost;
  }
  return best;
}
