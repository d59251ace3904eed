import type { Cell } from '../../board/layout.ts';
import { TRAMPLING } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { bestRoll, chanceToCover, pointsFor } from '../../rules/movement.ts';
import { isOverlookedFromAPost } from '../lair/wariness.ts';
import { better, RESOLVE, type Refuge } from './refuge.ts';
import { prospectOf, type Threat } from './threats.ts';

/** A rough chance of getting away by hiding. */
const WORTH = { hiding: 0.6, cleverHiding: { fromFew: 0.75, fromMany: 0.62 } } as const;

export function isOverlooked({ routes }: Knowledge, threats: readonly Threat[], spot: Cell): boolean {
  return threats.some(({ seen, cell }) => seen && routes.mayOverlook(cell, spot));
}

export function isClaimed({ self }: Knowledge, spot: Cell): boolean {
  return self.fellows().some(({ intent }) => intent.aim === 'hide' && intent.goal === spot);
}

/** The chance of being hidden so many points off. A dash is loud, and tells the pursuers roughly where it ended. */
function inThisMove(rate: number, left: number, points: number): number {
  return chanceToCover(left, points) * (points <= rate ? 1 : 0.85);
}

function inTheNext(rate: number, points: number): number {
  return 0.8 * Math.min(1, rate / Math.max(1, points / 2));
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
  const left = pointsFor(self.halvesLeft);
  const mayBeBest = (points: number): boolean =>
    points < reach &&
    (best === null ||
      hiding * Math.max(inThisMove(self.rate, left, points), inTheNext(self.rate, points)) -
        points / 1000 +
        RESOLVE >
        best.worth);
  for (const spot of routes.spots()) {
    if (grid.span(self.at, spot) > reach * reach || spot === spoilt || self.allyAt(spot)) continue;
    // A stranger's fields are spread afresh as it sees more, so it rules out what it can without one.
    if (routes.mapless && !mayBeBest(pointsFor(routes.asTheCrowFlies(self.at, spot)))) continue;
    if (isOverlooked(known, threats, spot) || (self.prepared && isOverlookedFromAPost(known, spot))) continue;
    if (routes.mapless && !mayBeBest(pointsFor(routes.besideOnSeenGround(self.at).upTo(spot, 2 * reach))))
      continue;
    const field = routes.to(spot);
    const points = pointsFor(Math.max(0, field.upTo(self.at, 2 * reach + 4) - TRAMPLING));
    if (!mayBeBest(points)) continue;
    const { chance, contested } = prospectOf(known, threats, field, true);
    const now = inThisMove(self.rate, left, points) * Math.min(1, 2 * chance);
    const worth = hiding * Math.max(now, inTheNext(self.rate, points) * chance) - points / 1000;
    if (best && worth + RESOLVE <= best.worth) continue;
    if (isClaimed(known, spot)) continue;
    best = better(known, best, { field, aim: 'hide', reason, worth, contested });
  }
  return best;
}
