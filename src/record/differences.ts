import { samePoint } from '../board/layout.ts';
import type { Pose } from '../knowledge/frame.ts';
import { isSame } from '../knowledge/sameness.ts';

export type Fields = Record<string, unknown>;

export function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isEmpty(fields: Fields): boolean {
  for (const _ in fields) return false;
  return true;
}

/** What must be merged into one piece of plain data to give another. */
export function differences(before: Fields, after: Fields): Fields {
  const changes: Fields = {};
  for (const key in after) {
    const now = after[key];
    const old = before[key];
    if (old === now) continue;
    if (hasFields(old) && hasFields(now)) {
      const within = differences(old, now);
      if (!isEmpty(within)) changes[key] = within;
    } else if (!isSame(old, now)) changes[key] = now;
  }
  return changes;
}

/** The same for poses, spelt out since there are several after each command. A test holds it to the schema. */
export function poseDifferences(old: Pose, now: Pose): Partial<Pose> {
  const changes: Partial<Pose> = {};
  if (old.name !== now.name) changes.name = now.name;
  if (old.icon !== now.icon) changes.icon = now.icon;
  if (old.group !== now.group) changes.group = now.group;
  if (old.side !== now.side) changes.side = now.side;
  if (old.badge !== now.badge) changes.badge = now.badge;
  if (old.ownBadge !== now.ownBadge) changes.ownBadge = now.ownBadge;
  if (old.seemingBadge !== now.seemingBadge) changes.seemingBadge = now.seemingBadge;
  if (old.fate !== now.fate) changes.fate = now.fate;
  if (old.inPlay !== now.inPlay) changes.inPlay = now.inPlay;
  if (old.removed !== now.removed) changes.removed = now.removed;
  if (old.lightFeet !== now.lightFeet) changes.lightFeet = now.lightFeet;
  if (old.light !== now.light) changes.light = now.light;
  if (old.sightless !== now.sightless) changes.sightless = now.sightless;
  if (old.darkvision !== now.darkvision) changes.darkvision = now.darkvision;
  if (old.rate !== now.rate) changes.rate = now.rate;
  if (old.seemingRate !== now.seemingRate) changes.seemingRate = now.seemingRate;
  if (old.wounded !== now.wounded) changes.wounded = now.wounded;
  if (old.mayMove !== now.mayMove) changes.mayMove = now.mayMove;
  if (old.pointsLeft !== now.pointsLeft) changes.pointsLeft = now.pointsLeft;
  if (old.reason !== now.reason) changes.reason = now.reason;
  if (old.load !== now.load) changes.load = now.load;
  if (old.spikes !== now.spikes) changes.spikes = now.spikes;
  if (old.obstacles !== now.obstacles) changes.obstacles = now.obstacles;
  if (old.lures !== now.lures) changes.lures = now.lures;
  if (old.hunts !== now.hunts) changes.hunts = now.hunts;
  if (old.shown !== now.shown) changes.shown = now.shown;
  if (old.unmet !== now.unmet) changes.unmet = now.unmet;
  if (!samePoint(old.at, now.at)) changes.at = now.at;
  if (!isSame(old.hp, now.hp)) changes.hp = now.hp;
  if (!isSame(old.sees, now.sees)) changes.sees = now.sees;
  if (!isSame(old.lastSeen, now.lastSeen)) changes.lastSeen = now.lastSeen;
  if (!isSame(old.shownTo, now.shownTo)) changes.shownTo = now.shownTo;
  return changes;
}
