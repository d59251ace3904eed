import type { Cell } from '../../board/layout.ts';
import { TRAMPLING } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { bestRoll, chanceToCover, pointsFor } from '../../rules/movement.ts';
import { isOverlookedFromAPost } from '../lair/wariness.ts';
import { better, RESOLVE, type Refuge } from './refuge.ts';
import { prospectOf, type Threat } from './threats.ts';

/** A rough chance of getting away by hiding. */
const WORTH = { hiding: 0.6, cleverHiding: { fromFew: 0.75, fromMany: 0.62 } } as const;

export function isOverlooked({ grid, routes }: Knowledge, threats: readonly Threat[], spot: Cell): boolean {
  return threats.some(
    ({ seen, cell }) =>
      seen && grid.within(cell, spot, grid.sightFeet) && routes.doorsBetween(cell, spot) !== null,
  );
}

export function isClaimed({ self }: Knowledge, spot: Cell): boolean {
  return self.fellows().some(({ intent }) => intent.aim === 'hide' && intent.goal === spot);
}

export function bestHidingSpot(
  known: Knowledge,
  threats: readonly Threat[],
  exit: Refuge | null,
  start: Refuge | null,
  spoilt: Cell,
): Refuge | null {
  const { self, routes, grid } = known;
  const reach = 2 * bestRoll(self.rate) + 1;
  // A clever quarry knows that a large pack can spare searchers.
  const pack = known.sightings.length > known.rules.packSize ? 'fromMany' : 'fromFew';
  const hiding = self.orders.wits === 'clever' ? WORTH.cleverHiding[pack] : WORTH.hiding;
  const reason =
    exit === null
      ? 'it knows no way out'
      : exit.contested
        ? 'the way out is cut off'
        : 'it is unlikely to reach an exit';
  let best = start;
  if (best && best.aim === 'exit' && best.worth >= hiding + RESOLVE) return best;
  for (const spot of routes.spots()) {
    if (grid.span(self.at, spot) > reach * reach || spot === spoilt || self.allyAt(spot)) continue;
    if (isOverlooked(known, threats, spot) || (self.prepared && isOverlookedFromAPost(known, spot))) continue;
    const field = routes.to(spot);
    const points = pointsFor(Math.max(0, field.upTo(self.at, 2 * reach + 4) - TRAMPLING));
    if (points >= reach) continue;
    const now = chanceToCover(pointsFor(self.halvesLeft), points);
    // A dash is loud, and tells the pursuers roughly where it ended.
    const unheard = points <= self.rate ? 1 : 0.85;
    const later = 0.8 * Math.min(1, self.rate / Math.max(1, points / 2));
    if (best && hiding * Math.max(now * unheard, later) - points / 1000 + RESOLVE <= best.worth) continue;
    const { chance, contested } = prospectOf(known, threats, field, true);
    const worth = hiding * Math.max(now * unheard * Math.min(1, 2 * chance), later * chance) - points / 1000;
    if (best && worth + RESOLVE <= best.worth) continue;
    if (isClaimed(known, spot)) continue;
    best = better(known, best, { field, aim: 'hide', reason, worth, contested });
  }
  return best;
}
