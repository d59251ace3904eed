import { NO_WAY } from '../../board/field.ts';
import type { Grid } from '../../board/grid.ts';
import { type Cell, CROWD, NOWHERE, WATER } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { cellsBeside, stretchFrom, touching } from './stretches.ts';

/** Ground that a pursuer has yet to go over, round the place where it lost the quarry. */
export interface Sweep {
  readonly kind: keyof typeof REACH;
  readonly origin: Cell;
  /** Each with how unlikely it is, in half points. */
  readonly left: readonly { readonly cell: Cell; readonly doubt: number }[];
}

/** How near it must come to a cell to have tried it, squared: beside it for a nose, and two cells off for eyes. */
const REACH = { banks: 2, crowd: 8 } as const;
const MOST_CELLS = 80;
/** A quarry mostly leaves the water on the far side. */
const NEAR_BANK = 30;
/** What keeps it off ground that a fellow is nearer to. */
const ANOTHERS = 40;

interface Found {
  readonly sweep: Sweep;
  readonly bytes: number;
}

function found(sweep: Sweep): Found {
  return { sweep, bytes: 64 * sweep.left.length + 100 };
}

function findBanks(routes: Routes, origin: Cell): Found {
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
    .map((cell) => ({ cell, doubt: back.at(cell) + (crosses(cell) ? 0 : NEAR_BANK) }));
  return found({ kind: 'banks', origin, left });
}

/** The banks of the water, or the edges of the crowd, at which a trail breaks off. */
export function banksAt({ routes }: Knowledge, origin: Cell): Sweep {
  return routes.finding('banks', origin, findBanks).sweep;
}

function findCrowd(routes: Routes, origin: Cell): Found {
  const cells = [...stretchFrom(routes, touching(routes, origin, CROWD), MOST_CELLS).keys()];
  const left = cells.map((cell) => ({ cell, doubt: 2 * Math.sqrt(routes.grid.span(origin, cell)) }));
  return found({ kind: 'crowd', origin, left });
}

/** The crowd into which the quarry went. */
export function crowdAt({ routes }: Knowledge, origin: Cell): Sweep {
  return routes.finding('crowd', origin, findCrowd).sweep;
}

function anyNearer(grid: Grid, places: readonly Cell[], cell: Cell, span: number): boolean {
  for (let i = 0; i < places.length; i++) if (grid.span(places[i], cell) < span) return true;
  return false;
}

/** What is left once it and its fellows have been where they stand. */
export function swept(
  { grid, self }: Knowledge,
  { kind, origin, left }: Sweep,
  fellows: readonly Fellow[],
): Sweep {
  const places = fellows.map(({ at }) => at);
  const reach = REACH[kind];
  return {
    kind,
    origin,
    left: left.filter(({ cell }) => grid.span(self.at, cell) > reach && !anyNearer(grid, places, cell, 3)),
  };
}

/** It works on along the way that it has begun, and leaves the other to its fellows. */
export function nextOf({ grid, self }: Knowledge, { left }: Sweep, fellows: readonly Fellow[]): Cell {
  let best = NOWHERE;
  let least = Infinity;
  const moved = fellows.filter(({ mayMove }) => !mayMove).map(({ at }) => at);
  for (const { cell, doubt } of left) {
    if (doubt >= least) continue;
    const span = grid.span(self.at, cell);
    let cost = doubt + 4 * Math.sqrt(span);
    if (cost < least && anyNearer(grid, moved, cell, span)) cost += ANOTHERS;
    if (cost >= least) continue;
    best = cell;
    least = cost;
  }
  return best;
}
