import { type Cell, NOWHERE } from '../board/layout.ts';
import type { Knowledge, Sighting } from './knowledge.ts';
import type { Sign } from './news.ts';

/** The best clue to an enemy that is out of sight. */
export interface Lead {
  readonly cell: Cell;
  readonly round: number;
  /** Null for a sighting. */
  readonly sign: Sign['kind'] | null;
}

function outranks({ grid, self }: Knowledge, newerBy: number, cell: Cell, rival: Cell): boolean {
  return newerBy > 0 || (newerBy === 0 && grid.span(self.at, cell) < grid.span(self.at, rival));
}

/**
 * The newest clue, and of equally new ones the nearest. A noise outranks a sighting that came before it,
 * but the outcry of a meeting adds nothing to being told where that was.
 */
export function leadOf(known: Knowledge): Lead | null {
  let best: Sign | Sighting | null = null;
  let cell: Cell = NOWHERE;
  let kind: Lead['sign'] = null;
  let newestSign = -1;
  for (const sign of known.signs) {
    if (sign.kind !== 'outcry') newestSign = Math.max(newestSign, sign.tick);
    if (best && !outranks(known, sign.round - best.round, sign.place, cell)) continue;
    best = sign;
    cell = sign.place;
    kind = sign.kind;
  }
  for (const sighting of known.sightings) {
    if (sighting.gone || sighting.tick <= newestSign) continue;
    if (best && kind === 'outcry' && sighting.round < best.round) continue;
    if (best && kind === null && !outranks(known, sighting.round - best.round, sighting.cell, cell)) continue;
    best = sighting;
    cell = sighting.cell;
    kind = null;
  }
  if (best) return { cell, round: best.round, sign: kind };
  const { lastSeen } = known.self.orders;
  return known.sightings.length > 0 || lastSeen < 0 ? null : { cell: lastSeen, round: 0, sign: null };
}
