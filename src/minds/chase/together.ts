import { type Field, NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { TRAMPLING } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { halvesIn } from '../../rules/movement.ts';
import { bestHidingSpot, isOverlooked } from './hiding.ts';
import type { Refuge } from './refuge.ts';
import { chooseRefuge } from './refuges.ts';
import type { Threat } from './threats.ts';

/** How far one who keeps together will get ahead of the hindmost, in half points. */
const LEASH = 6;

function comradesOf({ self }: Knowledge): Fellow[] {
  return self.fellows().filter(({ orders }) => orders === self.orders);
}

function isRunning({ stance, hidden }: Fellow): boolean {
  return stance === 'flee' && !hidden;
}

function following({ routes, self }: Knowledge, leader: Fellow): Refuge | null {
  const { goal, aim } = leader.intent;
  const gateway = routes.gatewaysNear(self.at).find((cells) => cells.includes(goal));
  const field = gateway ? routes.toGateway(gateway) : routes.to(goal);
  return field.at(self.at) === NO_WAY
    ? null
    : { field, aim: aim ?? 'flee', reason: 'the group keeps together', worth: 0.5, contested: false };
}

/** Whether each of the others can be sure of a spot of its own in this move, when `taken` is spoken for. */
function haveSpots(
  known: Knowledge,
  threats: readonly Threat[],
  others: readonly Fellow[],
  taken: Cell,
): boolean {
  const { routes } = known;
  const free = routes.spots().filter((spot) => spot !== taken && !isOverlooked(known, threats, spot));
  return others.every(({ at, rate, mayMove, stance }) => {
    if (!mayMove || stance !== 'flee') return false;
    const reach = halvesIn(rate) + TRAMPLING;
    const found = free.findIndex((spot) => routes.to(spot).upTo(at, reach + 1) <= reach);
    return found >= 0 && free.splice(found, 1).length > 0;
  });
}

/** In a group that keeps together, the first to move chooses for all, and so all hide or none. */
export function refugeTogether(known: Knowledge, threats: readonly Threat[], spoilt: Cell): Refuge | null {
  const comrades = comradesOf(known);
  const hiding = comrades.some(
    ({ hidden, mayMove, intent }) => hidden || (!mayMove && intent.aim === 'hide'),
  );
  const spot = hiding ? bestHidingSpot(known, threats, null, null, spoilt) : null;
  if (spot) return { ...spot, reason: 'the group hides together' };
  const leader = comrades.find(
    (comrade) =>
      isRunning(comrade) &&
      !comrade.mayMove &&
      comrade.intent.aim !== 'hide' &&
      comrade.intent.goal !== NOWHERE,
  );
  const led = leader && following(known, leader);
  if (led) return led;
  const own = chooseRefuge(known, threats, spoilt);
  // Once the group has set out to hide, those who follow are not asked again.
  const agreed = known.self.intent.aim === 'hide' && known.self.gait !== null;
  if (own?.aim !== 'hide' || agreed || haveSpots(known, threats, comrades, own.field.goals[0])) return own;
  return chooseRefuge(known, threats, spoilt, false);
}

/** The most that it may spend without leaving the hindmost of its group behind. */
export function leash(known: Knowledge, field: Field): number | undefined {
  const { self } = known;
  if (!self.orders.together) return undefined;
  let hindmost = 0;
  for (const comrade of comradesOf(known)) {
    const away = field.at(comrade.at);
    if (!isRunning(comrade) || comrade.rate === 0 || away === NO_WAY) continue;
    hindmost = Math.max(hindmost, away - (comrade.mayMove ? 2 * comrade.rate : 0));
  }
  const slack = LEASH + 2 * self.orders.members.length;
  return hindmost <= slack ? undefined : Math.max(0, field.at(self.at) - hindmost + slack);
}
