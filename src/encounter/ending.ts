import { NO_WAY } from '../board/field.ts';
import { sum } from '../dice/dice.ts';
import type { Figure } from './figure.ts';
import { isAnyoneAwaited } from './lair/arrivals.ts';
import type { World } from './world.ts';

/** With nobody after it, a quarry that stands still for so many rounds has gone as far as it means to. */
const IDLE_ROUNDS = 3;
/** Fugitives whom nobody chases are let go after so many rounds without a blow. */
const PARTING_ROUNDS = 4;

function isChasing(figure: Figure): boolean {
  return figure.chasing;
}

export function isHunting(figure: Figure): boolean {
  return figure.chasing || figure.stance === 'fight';
}

export function isAdvancing(figure: Figure): boolean {
  return figure.stance === 'advance' && !figure.duty.arrived;
}

export function isFleeing(figure: Figure): boolean {
  return figure.stance === 'flee';
}

/** Those who would fight have stood still, or gone too long without a blow that could land. */
function isStandOff({ inPlay, rules, state }: World): boolean {
  const letGo = state.quarry !== null && !inPlay[state.quarry].some(isHunting);
  return (
    state.round - state.busyRound >= IDLE_ROUNDS ||
    state.lull >= (letGo ? PARTING_ROUNDS : rules.roundsWithoutGain)
  );
}

/** Someone is getting on with an errand. */
function isErrandAfoot(world: World): boolean {
  const { round, busyRound } = world.state;
  return (
    world.prepared &&
    round - busyRound < IDLE_ROUNDS &&
    world.anyone(({ state, group }) => state.bidding.errands.length > 0 && !group.state.broken)
  );
}

function hasPlansLeft(world: World): boolean {
  if (world.state.upset || isErrandAfoot(world)) return true;
  if (world.anyone(({ stance }) => stance === 'fight'))
    return !isStandOff(world) || world.anyone(isChasing) || world.policy.isPressingOn(world);
  if (world.groups.some((group) => group.orders.plan === 'advance')) return world.anyone(isAdvancing);
  return (
    world.approaching &&
    world.anyone((figure) => (figure.stance === 'patrol' && !figure.duty.arrived) || figure.chasing)
  );
}

/** Nobody has stirred for longer than any pursuer's patience. */
function isStalemate({ state: { round, busyRound }, rules, groups }: World): boolean {
  if (round <= rules.roundsWithoutGain) return false;
  const longest = Math.max(rules.roundsWithoutGain, ...groups.map(({ orders }) => orders.patience));
  return round - busyRound > longest + 1;
}

/** How far a fugitive has to go to an exit that it knows, less the ground that it has charted. */
function leftToGo({ at, routes, group }: Figure): number {
  const ways = routes.gatewaysNear(at).map((gateway) => routes.toGateway(gateway).at(at));
  const charted = (group.state.chart ?? []).map(
    (word) => (word >>> 0).toString(2).replaceAll('0', '').length,
  );
  return Math.min(NO_WAY, ...ways) - sum(charted);
}

/** In a long run, notes whether the fugitives have come nearer to getting out. Call it as each round ends. */
export function noteHeadway({ state, rules, figures }: World): void {
  if (state.round <= rules.roundsWithoutGain || state.quarry === null) return;
  const left = sum(figures.filter((figure) => figure.fate === null && isFleeing(figure)).map(leftToGo));
  if (state.headway === null || left < state.headway.left) state.headway = { left, round: state.round };
}

/** Fugitives run in circles from nobody, getting no nearer to an exit and seeing no new ground. */
function isAimless(world: World): boolean {
  const { headway, round } = world.state;
  return (
    headway !== null &&
    round - headway.round >= world.rules.roundsWithoutGain &&
    world.anyone(isFleeing) &&
    !world.anyone((figure) => isHunting(figure) && !figure.unwary)
  );
}

/** One who has gone to ground will not come out for an enemy that it does not know to have left. */
function isMakingOff(figure: Figure): boolean {
  return isFleeing(figure) && !figure.concealment.hiding;
}

/** The intruders have all gone from a lair, and nobody who is left has anywhere to go. */
function isDeserted(world: World): boolean {
  if (!world.prepared || (world.inPlay.party.length > 0 && world.inPlay.foes.length > 0)) return false;
  return (
    world.figures.some(({ fate }) => fate === 'exit') &&
    !world.anyone((figure) => isAdvancing(figure) || isMakingOff(figure) || figure.orders.plan === 'advance')
  );
}

/** Who says when a run is over. */
export interface Timekeeper {
  /** After any move. */
  isDecided(world: World): boolean;
  /** As a round ends. */
  isSpent(world: World): boolean;
}

export const BY_THE_RULES: Timekeeper = {
  isDecided: (world) => (world.policy.isDecided(world) || isDeserted(world)) && !isAnyoneAwaited(world),
  isSpent(world) {
    if (isAnyoneAwaited(world)) return false;
    if (world.state.quarry === null) return !hasPlansLeft(world);
    if (world.state.upset?.lead) return false;
    return (
      isAimless(world) ||
      isStalemate(world) ||
      (isStandOff(world) && !world.anyone(isChasing) && !world.policy.isPressingOn(world))
    );
  },
};
