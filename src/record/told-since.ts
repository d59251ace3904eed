import type { Encounter } from '../encounter/encounter.ts';
import type { Told } from '../knowledge/events.ts';
import type { PointOfView } from '../knowledge/view.ts';

/** What an encounter has been told since so many events, which are then counted up to date. */
export function toldSince(encounter: Encounter, counts: Record<PointOfView, number>): Told {
  const { referee, party, foes } = encounter.told;
  const fresh = {
    referee: referee.slice(counts.referee),
    party: party.slice(counts.party),
    foes: foes.slice(counts.foes),
  };
  counts.referee = referee.length;
  counts.party = party.length;
  counts.foes = foes.length;
  return fresh;
}
