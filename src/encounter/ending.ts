import type { Aim } from '../knowledge/commands.ts';
import { type Fate, type Result, SIDES } from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import type { Outcome } from './outcome.ts';
import type { World } from './world.ts';

/** With nobody after it, a quarry that stands still for so many rounds has gone as far as it means to. */
const IDLE_ROUNDS = 3;
/** Fugitives whom nobody chases are let go after so many rounds without a blow. */
const PARTING_ROUNDS = 4;

export function isChasing(figure: Figure): boolean {
  return figure.stance === 'pursue' && !figure.gaveUp;
}

function isHunting(figure: Figure): boolean {
  return isChasing(figure) || figure.stance === 'fight';
}

function isStillAdvancing(figure: Figure): boolean {
  return figure.stance === 'advance' && !figure.arrived && !figure.group.engaged;
}

function anyone(world: World, is: (figure: Figure) => boolean): boolean {
  return world.inPlay.party.some(is) || world.inPlay.foes.some(is);
}

/** With fights on, one who has won a fight goes on along its route, toward groups that it has yet to meet. */
function isPressingOn(world: World): boolean {
  return (
    world.rules.contact === 'fight' &&
    world.approaching &&
    anyone(world, (figure) => figure.stance === 'advance' && !figure.arrived)
  );
}

function isFleeing(figure: Figure): boolean {
  return figure.stance === 'flee';
}

function chaseResult(world: World): Result {
  const { quarry, caught, rules } = world;
  if (!caught.some(({ side }) => side === quarry)) return 'escaped';
  const gotAway = (figure: Figure): boolean =>
    figure.side === quarry &&
    (rules.contact === 'fight' ? figure.fate !== 'down' : isFleeing(figure) && !caught.includes(figure));
  return world.figures.some(gotAway) ? 'some-caught' : 'all-caught';
}

function fallenSide(world: World): Result | null {
  for (const side of SIDES) {
    if (world.inPlay[side].length > 0) continue;
    const figures = world.figures.filter((figure) => figure.side === side);
    if (figures.length > 0 && figures.every((figure) => figure.fate === 'down')) return `${side}-down`;
  }
  return null;
}

/** A side may run, turn at bay and run again, so it is over only when one side is gone or nobody has a mind to go on. */
function resultWithFights(world: World): Result | null {
  const { inPlay, quarry } = world;
  const fallen = fallenSide(world);
  if (fallen || quarry === null) return fallen;
  if (inPlay[quarry].length === 0) return chaseResult(world);
  if (world.upset || isPressingOn(world)) return null;
  if (inPlay[quarry].some(isFleeing))
    return world.pursued && !anyone(world, isHunting) ? chaseResult(world) : null;
  const moreToMeet = world.approaching && anyone(world, isHunting);
  return moreToMeet || inPlay[quarry].some(isHunting) ? null : chaseResult(world);
}

/** The result, if the last move has decided it. */
export function resultAfterMove(world: World): Result | null {
  if (world.rules.contact === 'fight') return resultWithFights(world);
  if (world.quarry === null) return null;
  const quarry = world.inPlay[world.quarry];
  if (quarry.length === 0) return chaseResult(world);
  const over = quarry.some(isFleeing)
    ? world.pursued && !quarry[0].enemies.some(isHunting) && !world.upset
    : !quarry.some(isStillAdvancing);
  // Some of the quarry's side may be chasing fugitives of their own.
  return over && !(quarry.some(isChasing) && quarry[0].enemies.some(isFleeing)) ? chaseResult(world) : null;
}

/** Those who would fight have stood still, or gone too long without a blow that could land. */
function isStandOff(world: World): boolean {
  const { inPlay, quarry, rules } = world;
  const letGo = quarry !== null && !inPlay[quarry].some(isHunting);
  return (
    world.round - world.busyRound >= IDLE_ROUNDS ||
    world.lull >= (letGo ? PARTING_ROUNDS : rules.roundsWithoutGain)
  );
}

function hasPlansLeft(world: World): boolean {
  if (world.upset) return true;
  if (anyone(world, ({ stance }) => stance === 'fight'))
    return !isStandOff(world) || anyone(world, isChasing) || isPressingOn(world);
  if (world.groups.some((group) => group.orders.plan === 'advance'))
    return anyone(world, (figure) => figure.stance === 'advance' && !figure.arrived);
  return (
    world.approaching &&
    anyone(world, (figure) => (figure.stance === 'patrol' && !figure.arrived) || isChasing(figure))
  );
}

/** Nobody has stirred for longer than any pursuer's patience, or fugitives with no exit run in circles from nobody. */
function isStalemate(world: World): boolean {
  const { round, busyRound, rules, groups } = world;
  if (round <= rules.roundsWithoutGain) return false;
  const longest = Math.max(rules.roundsWithoutGain, ...groups.map(({ orders }) => orders.patience));
  if (round - busyRound > longest + 1) return true;
  const runsTo = (...aims: Aim[]): boolean =>
    anyone(world, (figure) => isFleeing(figure) && aims.some((aim) => aim === figure.intent.aim));
  return (
    round > 2 * rules.roundsWithoutGain &&
    !anyone(world, (figure) => isHunting(figure) && !figure.unwary) &&
    runsTo('flee', 'hide') &&
    !runsTo('exit')
  );
}

/** The result, if the run goes no farther than the round that has just ended. */
export function resultAfterRound(world: World): Result | null {
  if (world.quarry === null) {
    if (!hasPlansLeft(world)) return 'no-chase';
  } else if (isStalemate(world) || (isStandOff(world) && !anyone(world, isChasing) && !isPressingOn(world)))
    return chaseResult(world);
  return world.round >= world.rules.maxRounds ? 'unfinished' : null;
}

export function fateOf(figure: Figure, result: Result): Fate {
  if (figure.fate !== null) return figure.fate;
  if (figure.stance === 'flee' && result !== 'unfinished') return 'eluded';
  return figure.gaveUp ? 'gave-up' : 'stayed';
}

export function outcomeOf(world: World, result: Result): Outcome {
  const watched = world.groups.some(({ orders }) => orders.plan === 'guard' || orders.plan === 'patrol');
  return {
    result,
    opening: watched ? world.opening : null,
    firstContact: watched ? world.firstContact : null,
    rounds: world.round,
    quarry: world.quarry,
    figures: world.figures.map((figure) => ({
      name: figure.name,
      side: figure.side,
      fate: fateOf(figure, result),
      at: world.point(figure.at),
      disposition: figure.disposition,
    })),
    caught: world.caught.map((figure) => figure.name),
    broke: SIDES.filter((side) => world.groups.some((group) => group.broken && group.orders.side === side)),
    alarm: world.alarm,
    sightLost: world.sightLost.map((cell) => world.point(cell)),
    hides: world.hides.map(({ cell, found }) => ({ at: world.point(cell), found })),
    steps: world.steps,
  };
}
