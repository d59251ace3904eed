import { type Fate, type Result, SIDES } from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import type { Outcome } from './outcome.ts';
import type { World } from './world.ts';

/** With nobody after it, a quarry that stands still for so many rounds has gone as far as it means to. */
const IDLE_ROUNDS = 3;

function isHunting(figure: Figure): boolean {
  return (figure.stance === 'pursue' && !figure.gaveUp) || figure.stance === 'fight';
}

function chaseResult(world: World): Result {
  const fled = world.figures.filter((figure) => figure.stance === 'flee' || world.caught.includes(figure));
  if (world.caught.length === 0) return 'escaped';
  return world.caught.length === fled.length ? 'all-caught' : 'some-caught';
}

function fallenSide(world: World): Result | null {
  for (const side of SIDES) {
    if (world.inPlay[side].length > 0) continue;
    const figures = world.figures.filter((figure) => figure.side === side);
    if (figures.length > 0 && figures.every((figure) => figure.fate === 'down')) return `${side}-down`;
  }
  return null;
}

/** The result, if the last move has decided it. */
export function resultAfterMove(world: World): Result | null {
  const fallen = world.rules.contact === 'fight' ? fallenSide(world) : null;
  if (fallen || world.quarry === null) return fallen;
  const quarry = world.inPlay[world.quarry];
  if (quarry.length === 0) return chaseResult(world);
  if (quarry.some((figure) => figure.stance === 'fight')) return null;
  if (!quarry.some((figure) => figure.stance === 'flee'))
    return quarry.some(isStillAdvancing) ? null : chaseResult(world);
  return world.pursued && !quarry[0].enemies.some(isHunting) && !world.upset ? chaseResult(world) : null;
}

function isStillAdvancing(figure: Figure): boolean {
  return figure.stance === 'advance' && !figure.arrived && !figure.group.engaged;
}

function hasPlansLeft(world: World): boolean {
  const standing = [...world.inPlay.party, ...world.inPlay.foes];
  if (world.upset) return true;
  if (standing.some((figure) => figure.stance === 'fight'))
    return world.round - world.busyRound < IDLE_ROUNDS;
  if (world.groups.some((group) => group.orders.plan === 'advance')) {
    return standing.some((figure) => figure.stance === 'advance' && !figure.arrived);
  }
  const lookingForSomeone = (figure: Figure): boolean =>
    (figure.stance === 'patrol' && !figure.arrived) || isHunting(figure);
  return world.approaching && standing.some(lookingForSomeone);
}

/** The result, if the run goes no farther than the round that has just ended. */
export function resultAfterRound(world: World): Result | null {
  if (world.quarry === null) {
    if (!hasPlansLeft(world)) return 'no-chase';
  } else if (world.round - world.busyRound >= IDLE_ROUNDS) {
    const pursuing = world.figures.some(
      (figure) => figure.fate === null && figure.stance === 'pursue' && !figure.gaveUp,
    );
    if (!pursuing) return chaseResult(world);
  }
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
