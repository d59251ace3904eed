import type { Cell } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { holdsForSignal } from '../../rules/cast.ts';
import { doesHarm } from '../../rules/lair.ts';
import { halvesIn } from '../../rules/movement.ts';

function couldShoot(
  { grid, routes, rules, self }: Knowledge,
  { at, profile, id }: Fellow,
  target: Sighting,
): boolean {
  const { cell, inSight } = target;
  if (rules.contact !== 'fight' || !profile.missile || !grid.within(at, cell, profile.missile.range))
    return false;
  if (id === self.id) return inSight && (profile.blindsense === 0 || routes.doorsBetween(cell, at) !== null);
  // One that it sees beyond its own darkvision must be standing in light.
  const shows =
    !grid.dark ||
    grid.within(at, cell, profile.darkvision) ||
    !grid.within(self.at, cell, self.profile.darkvision);
  return shows && routes.mayOverlook(cell, at);
}

function couldReach({ routes, rules }: Knowledge, { at, rate, bidding }: Fellow, cell: Cell): boolean {
  const points = rules.attackMove === 'half' && rules.contact === 'fight' ? rate >> 1 : rate;
  const halves = bidding.holds || bidding.keepsBack ? 0 : halvesIn(points);
  return routes.beside(cell).upTo(at, halves + 1) <= halves;
}

function couldUsePower({ grid, routes }: Knowledge, { at, profile }: Fellow, cell: Cell): boolean {
  return profile.powers.some(
    ({ range, effects }) =>
      doesHarm(effects) && grid.within(at, cell, range) && routes.doorsBetween(cell, at) !== null,
  );
}

function targetsInView(known: Knowledge): Sighting[] {
  const { self, grid } = known;
  return known.sightings
    .filter((sighting) => known.isFresh(sighting))
    .sort((a, b) => grid.span(self.at, a.cell) - grid.span(self.at, b.cell));
}

/** The nearest enemy that a guard could shoot from where it stands. */
export function markInRange(known: Knowledge): Sighting | undefined {
  return targetsInView(known).find((target) => target.inSight && couldShoot(known, known.self, target));
}

/** The nearest enemy that a guard is sure to come beside in one move. */
export function markInReach(known: Knowledge): Sighting | undefined {
  return targetsInView(known).find(({ cell }) => couldReach(known, known.self, cell));
}

/** Some of its side will soon be ready: they are arming, or have been warned, or someone is up to wake them. */
function awaitsOthers({ self }: Knowledge, comrades: readonly Fellow[]): boolean {
  const waker = comrades.some(
    ({ alertness, ambushing, alarmed, rate }) => alertness === 'ready' && alarmed && !ambushing && rate > 0,
  );
  return (
    self.fellows().some(({ alertness }) => alertness === 'arming') ||
    comrades.some(({ alertness, alarmed }) =>
      alertness === 'asleep' ? waker : alertness === 'distracted' && alarmed,
    )
  );
}

/** An ambusher's choice of moment: at once if it is found, and otherwise when most of its group can strike. */
export function spring(known: Knowledge, comrades: readonly Fellow[]): Command | null {
  const { self, routes, rules } = known;
  const targets = targetsInView(known);
  if (rules.surprise === 'by-side' || targets.length === 0) return null;
  const markOf = (fellow: Fellow): Sighting | undefined =>
    fellow.alertness === 'ready'
      ? targets.find(
          (target) =>
            couldShoot(known, fellow, target) ||
            couldReach(known, fellow, target.cell) ||
            couldUsePower(known, fellow, target.cell),
        )
      : undefined;
  const mark = markOf(self);
  const target = (mark ?? targets[0]).enemy;
  // One who waits in plain view was never concealed, and keeps its post until the enemy is in reach.
  if (self.watched && (mark || routes.isSpot(self.at)))
    return { type: 'spring', target, reason: 'it has been seen' };
  const { regrouped } = self.bidding;
  if (holdsForSignal(self.orders, regrouped) || awaitsOthers(known, comrades)) return null;
  // A second ambush is for those who fell back for it.
  const awake = comrades.filter(
    ({ alertness, bidding }) =>
      alertness !== 'asleep' && bidding.regrouped === regrouped && bidding.errands.length === 0,
  );
  const strikers = awake.filter(markOf).length + (mark ? 1 : 0);
  if (2 * strikers <= awake.length + 1) return null;
  return {
    type: 'spring',
    target,
    reason: awake.length > 0 ? 'most of them can strike now' : 'it can strike now',
  };
}
