import { samePoint } from '../../board/layout.ts';
import { isSame, type Pose } from '../../knowledge/frame.ts';

/** Spelt out, since every figure is compared after every command. A test holds it to the schema. */
export function isSamePose(a: Pose, b: Pose): boolean {
  return (
    a.name === b.name &&
    a.icon === b.icon &&
    a.group === b.group &&
    a.side === b.side &&
    a.badge === b.badge &&
    a.ownBadge === b.ownBadge &&
    a.seemingBadge === b.seemingBadge &&
    a.fate === b.fate &&
    a.inPlay === b.inPlay &&
    a.removed === b.removed &&
    a.lightFeet === b.lightFeet &&
    a.light === b.light &&
    a.sightless === b.sightless &&
    a.darkvision === b.darkvision &&
    a.rate === b.rate &&
    a.seemingRate === b.seemingRate &&
    a.wounded === b.wounded &&
    a.mayMove === b.mayMove &&
    a.pointsLeft === b.pointsLeft &&
    a.reason === b.reason &&
    a.load === b.load &&
    a.spikes === b.spikes &&
    a.obstacles === b.obstacles &&
    a.lures === b.lures &&
    a.hunts === b.hunts &&
    a.shown === b.shown &&
    a.unmet === b.unmet &&
    samePoint(a.at, b.at) &&
    isSame(a.hp, b.hp) &&
    isSame(a.sees, b.sees) &&
    isSame(a.lastSeen, b.lastSeen) &&
    isSame(a.shownTo, b.shownTo)
  );
}

/** A list as a frame holds it, keyed by number. It is `before` if that holds the very same things. */
export function numbered<Thing>(
  things: readonly Thing[],
  before?: Record<string, Thing>,
): Record<string, Thing> {
  if (before && things.every((thing, i) => thing === before[i])) return before;
  const record: Record<string, Thing> = {};
  for (let i = 0; i < things.length; i++) record[i] = things[i];
  return record;
}
