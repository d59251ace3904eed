import { type Field, NO_WAY } from '../../board/field.ts';
import { type Cell, DX, isDiagonal, NOWHERE } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import type { MoveArea } from './move-area.ts';

/** How many steps behind a doorway still count as sheltered by it. */
const SHELTER_STEPS = 3;
/** A gap that can be walked round in so many steps, such as one beside a pillar, is no doorway. */
const STEPS_ROUND = 7;

function neighboursOf(routes: Routes, cell: Cell): Cell[] {
  const links = routes.links(cell);
  return DX.flatMap((_, direction) =>
    links & (1 << direction) ? cell + routes.grid.offsets[direction] : [],
  );
}

function hasWayRound(routes: Routes, cell: Cell, front: Cell): boolean {
  const flanks = neighboursOf(routes, cell);
  const seen = new Set([cell, front]);
  let edge = [front];
  for (let steps = 0; steps < STEPS_ROUND; steps++) {
    edge = edge.flatMap((from) =>
      neighboursOf(routes, from).filter((next) => !seen.has(next) && seen.add(next)),
    );
    if (edge.some((reached) => flanks.includes(reached))) return true;
  }
  return false;
}

/** Every run of a batch asks about the same few gaps. */
const verdicts = new WeakMap<Routes, Map<number, boolean>>();

/** Whether the next step toward the enemy is the only near way to this cell, so that they must come one at a time. */
export function isDoorway({ grid, routes }: Knowledge, field: Field, cell: Cell): boolean {
  if (field.at(cell) === NO_WAY) return false;
  const ahead = field.direction(cell);
  if (isDiagonal(ahead) || !routes.knows(cell)) return false;
  const front = field.next(cell);
  const opens = (from: Cell, direction: number): boolean => (routes.links(from) & (1 << direction)) !== 0;
  const hasLane = (side: number): boolean =>
    opens(cell, side) && opens(front, side) && opens(cell + grid.offsets[side], ahead);
  if (hasLane(ahead ^ 2) || hasLane(ahead ^ 3)) return false;
  // A chart grows, so nothing worked out from one is kept.
  if (routes.mapless) return !hasWayRound(routes, cell, front);
  const kept = verdicts.get(routes) ?? new Map<number, boolean>();
  const verdict = kept.get(4 * cell + ahead) ?? !hasWayRound(routes, cell, front);
  verdicts.set(routes, kept.set(4 * cell + ahead, verdict));
  return verdict;
}

/** The first doorway within so many half points on the way to the enemy, unless a fellow is caught outside it. */
export function doorwayAhead(
  known: Knowledge,
  field: Field,
  halves: number,
  fellows: readonly Fellow[],
): Cell {
  const whole = field.at(known.self.at);
  if (whole === NO_WAY) return NOWHERE;
  let cell = known.self.at;
  while (!isDoorway(known, field, cell)) {
    if (field.at(cell) === 0) return NOWHERE;
    cell = field.next(cell);
    if (whole - field.at(cell) > halves) return NOWHERE;
  }
  const away = field.at(cell);
  const outside = ({ at }: Fellow): boolean => field.upTo(at, away) < away && !isDoorway(known, field, at);
  return fellows.some(outside) ? NOWHERE : cell;
}

/** The nearest free cell in or just behind a doorway, no nearer the enemy than the figure is now. */
export function doorwayBehind(known: Knowledge, field: Field, area: MoveArea): Cell {
  const now = field.at(known.self.at);
  const isSheltered = (start: Cell): boolean => {
    if (field.at(start) < now || field.at(start) === NO_WAY) return false;
    // A niche keeps the enemy off as well as a door does, but there is no running from it.
    if (isDoorway(known, field, start)) return neighboursOf(known.routes, start).length > 1;
    for (let cell = start, steps = 0; steps < SHELTER_STEPS && field.at(cell) > 0; steps++) {
      cell = field.next(cell);
      if (known.self.allyAt(cell) && isDoorway(known, field, cell)) return true;
    }
    return false;
  };
  return area.cells.find(isSheltered) ?? NOWHERE;
}
