import type { Encounter } from '../encounter/encounter.ts';
import type { GameEvent, Told } from '../knowledge/events.ts';
import type { PointOfView } from '../knowledge/view.ts';

/** What an encounter has been told since so many events, which are then counted up to date. */
export function toldSince(encounter: Encounter, counts: Record<PointOfView, number>): Told {
  const fresh = (pointOfView: PointOfView): GameEvent[] => {
    const events = encounter.events(pointOfView).slice(counts[pointOfView]);
    counts[pointOfView] += events.length;
    return events;
  };
  return { referee: fresh('referee'), party: fresh('party'), foes: fresh('foes') };
}
