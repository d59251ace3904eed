import type { Orders } from './cast.ts';
import { type Side, sideOf } from './terms.ts';

/** A scene's quarry: the side that starts in flight, or would run from an even meeting, or else the party. */
export function fleeingSide(groups: readonly Orders[]): Side {
  const fleeing =
    groups.find(({ plan }) => plan === 'flee') ??
    groups.find(({ afterContact }) => afterContact.even === 'flee');
  return fleeing ? sideOf(fleeing) : 'party';
}
