import type { Field } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import { STRAIGHT } from '../../board/steps.ts';
import type { Aim } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { CARE } from '../../rules/lair.ts';
import { creepPoints } from '../../rules/movement.ts';
import type { Gait, Pace } from '../../rules/terms.ts';

const GAIT: Record<Pace, Gait> = { creep: 'creep', walk: 'steady', rush: 'rolled' };
/** The aims for which it runs, traps or no traps. */
const URGENT: readonly Aim[] = ['chase', 'head-off', 'flee', 'exit', 'hide', 'lever', 'fall-back'];

/** For how many rounds after it last knew of an archer it expects more arrows. */
const ARROW_ROUNDS = 2;
/** Rounds for which it takes an enemy in a lair to be where it was last seen. */
const POSTED_ROUNDS = 4;

/** An alarm is no reason for those who rush to slow down. */
function isWary({ self }: Knowledge): boolean {
  if (!self.prepared || self.orders.wits === 'dim') return false;
  return self.orders.pace === 'rush' ? self.knowsOfHarm : self.lair().trapsMet > 0;
}

export function isUnderArrows({ self, sightings }: Knowledge): boolean {
  return (
    self.engaged &&
    sightings.some(
      ({ gone, shoots, posture, round }) =>
        !gone && shoots && posture === 'threatening' && round >= self.round - ARROW_ROUNDS,
    )
  );
}

/** In a lair the enemy keeps its posts, so a hiding spot that it looked on lately is no use. */
export function isOverlookedFromAPost({ self, sightings, routes }: Knowledge, spot: Cell): boolean {
  return sightings.some(
    ({ gone, posture, round, cell }) =>
      !gone &&
      posture === 'threatening' &&
      round >= self.round - POSTED_ROUNDS &&
      routes.mayOverlook(cell, spot),
  );
}

/** A standing order sets the pace. Otherwise those who have met a trap creep, and nobody creeps under arrows. */
function paceOf(known: Knowledge): Pace {
  const { bidding, orders, prepared } = known.self;
  if (bidding.pace !== null) return bidding.pace;
  if (prepared && isUnderArrows(known)) return orders.pace === 'rush' ? 'rush' : 'walk';
  return isWary(known) ? 'creep' : orders.pace;
}

export function gaitOfMarch(known: Knowledge): Gait {
  return GAIT[paceOf(known)];
}

/** The wary do not run blind, and a trap that has been found takes a gait that can pay to cross it. */
export function gaitAmongTraps(known: Knowledge, field: Field, aim: Aim, wanted: Gait): Gait {
  const { self, routes, fires } = known;
  if (self.lair().trapsMet === 0) return wanted;
  const marching = self.stance === 'advance' || self.stance === 'patrol';
  const slows =
    wanted === 'rolled' &&
    !marching &&
    self.profile.gait === 'auto' &&
    !URGENT.includes(aim) &&
    isWary(known);
  const gait = slows ? 'steady' : wanted;
  const next = field.next(self.at);
  if (routes.hazardAt(next) === 0 || fires.includes(next) || gait === 'rolled') return gait;
  // A column keeps to its slowest member's rate.
  const rates = marching
    ? self.fellows().filter(({ orders, rate }) => orders === self.orders && rate > 0)
    : [];
  const rate = Math.min(self.rate, ...rates.map((fellow) => fellow.rate));
  const points = Math.max(CARE + 1, Math.floor((field.at(self.at) - field.at(next)) / STRAIGHT));
  if (gait === 'creep' && creepPoints(rate) >= points) return gait;
  return rate >= points ? 'steady' : 'rolled';
}
