import { minBy } from 'es-toolkit/array';
import { NO_WAY } from '../../board/field.ts';
import type { Cell, DoorFrame } from '../../board/layout.ts';
import { STRAIGHT } from '../../board/steps.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { COST, pointsFor } from '../../rules/movement.ts';
import type { Refuge } from './refuge.ts';
import { isOutpaced, safetyAt, type Threat } from './threats.ts';

/** Whether it sees anyone who could be seeing it. */
export function feelsWatched(known: Knowledge): boolean {
  return known.sightings.some((sighting) => sighting.inSight && sighting.posture !== 'unready');
}

function isAboutToHide({ self }: Knowledge, refuge: Refuge): boolean {
  return refuge.aim === 'hide' && refuge.field.at(self.at) === 0;
}

export function tendLight(known: Knowledge, threats: readonly Threat[], refuge: Refuge): Command | null {
  const { self, grid } = known;
  if (!grid.dark || self.light === 'doused' || self.halvesLeft < STRAIGHT) return null;
  if (isAboutToHide(known, refuge))
    return { type: 'light', state: 'doused', reason: 'a light would give its hiding spot away' };
  if (self.gait !== null) return null;
  // The clever know that with faster feet behind them, a point is worth more than darkness.
  if (self.orders.wits === 'clever' && refuge.aim === 'exit' && isOutpaced(known, threats)) return null;
  const needed = self
    .fellows()
    .some(
      ({ profile, light, at, hidden }) =>
        !hidden &&
        profile.darkvision === 0 &&
        light === 'doused' &&
        grid.within(at, self.at, self.profile.light),
    );
  if (needed)
    return self.light === 'covered'
      ? { type: 'light', state: 'lit', reason: 'its companions cannot see to run' }
      : null;
  if (threats.length === 0 || safetyAt(threats, self.at) < 0.1) return null;
  if (self.profile.darkvision > 0)
    return { type: 'light', state: 'doused', reason: 'it can see in the dark, and the light marks it out' };
  return self.light === 'lit' && !feelsWatched(known)
    ? { type: 'light', state: 'covered', reason: 'the glow shows round corners' }
    : null;
}

export function shedLoad({ self }: Knowledge, threats: readonly Threat[], refuge: Refuge): Command | null {
  if (!self.load || self.gait !== null || threats.length === 0 || refuge.aim === 'hide') return null;
  if (pointsFor(refuge.field.at(self.at)) <= self.rate || (refuge.worth >= 0.5 && self.rate > 0)) return null;
  return { type: 'drop', reason: 'the pursuers would catch it with that weight' };
}

/** Before hiding it throws a lure as far beyond the spot as it can. */
export function throwLure(known: Knowledge, threats: readonly Threat[], refuge: Refuge): Command | null {
  const { self, grid, routes, rules } = known;
  if (self.lures === 0 || threats.length === 0 || self.halvesLeft < STRAIGHT || !isAboutToHide(known, refuge))
    return null;
  const distance = (cell: Cell): number => Math.min(...threats.map((threat) => threat.field.at(cell)));
  const [cell] = routes
    .floorWithin(self.at, rules.lureFeet)
    .filter(
      (near) =>
        grid.span(self.at, near) >= 9 &&
        distance(near) > distance(self.at) &&
        routes.alwaysJoins(self.at, near),
    )
    .sort((a, b) => distance(b) - distance(a));
  return cell === undefined ? null : { type: 'lure', cell, reason: 'the noise may draw the pursuers past' };
}

/** An obstacle costs more than it takes from a pursuer, unless pursuers can stumble or the points are spare. */
export function scatterObstacle(
  known: Knowledge,
  threats: readonly Threat[],
  pointsAreSpare: boolean,
): Command | null {
  const { self, rules, routes } = known;
  if (self.obstacles === 0 || threats.length === 0 || self.halvesLeft < STRAIGHT * COST.scatter) return null;
  const links = routes.links(self.at);
  const narrow = links === 0b0011 || links === 0b1100;
  const lastPoints = self.gait !== null && self.halvesLeft < STRAIGHT * (COST.scatter + 1);
  if (!narrow || !(pointsAreSpare || (rules.stumbling && lastPoints))) return null;
  return { type: 'scatter', reason: 'the pursuers cannot go round it here' };
}

/** Whether an ally's nearest way out lies through a door, whichever side of it that ally is on. */
export function strandsAnAlly({ self, routes, grid }: Knowledge, door: DoorFrame): boolean {
  return self.fellows().some(({ at, stance }) => {
    if (stance === 'guard') return false;
    const fields = routes.gatewaysNear(at).map((gateway) => routes.toGateway(gateway));
    const out = minBy(fields, (field) => field.at(at));
    if (!out || out.at(at) === NO_WAY) return false;
    for (let cell = at; out.at(cell) > 0 && routes.knows(cell); cell = out.next(cell))
      if (routes.doorsOn(cell, grid.direction(cell, out.next(cell))).some(({ id }) => id === door.id))
        return true;
    return false;
  });
}
