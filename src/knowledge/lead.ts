import type { Cell } from '../board/layout.ts';
import type { Knowledge, Sign } from './knowledge.ts';

/** The best clue to an enemy that is out of sight. */
export interface Lead {
  readonly cell: Cell;
  readonly round: number;
  /** Null for a sighting. */
  readonly sign: Sign['kind'] | null;
}

/** The newest clue, and of equally new ones the nearest. A noise outranks a sighting that came before it. */
export function leadOf(known: Knowledge): Lead | null {
  const { board, self } = known;
  let lead: Lead | null = null;
  let newestSign = -1;
  const beats = (cell: Cell, round: number): boolean =>
    lead === null ||
    round > lead.round ||
    (round === lead.round && board.span(self.at, cell) < board.span(self.at, lead.cell));
  for (const { place, round, tick, kind } of known.signs) {
    newestSign = Math.max(newestSign, tick);
    if (beats(place, round)) lead = { cell: place, round, sign: kind };
  }
  for (const { cell, round, tick, gone } of known.sightings) {
    if (!gone && tick > newestSign && (lead?.sign || beats(cell, round))) lead = { cell, round, sign: null };
  }
  if (lead || known.sightings.length > 0 || self.orders.lastSeen < 0) return lead;
  return { cell: self.orders.lastSeen, round: 0, sign: null };
}
