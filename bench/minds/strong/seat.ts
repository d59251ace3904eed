import { sum } from '../../../src/dice/dice.ts';
import type { Encounter } from '../../../src/encounter/encounter.ts';
import { hasReachedGoal } from '../../../src/encounter/goals.ts';
import type { World } from '../../../src/encounter/world.ts';
import { isLost } from '../../../src/rules/result.ts';
import type { Side } from '../../../src/rules/terms.ts';
import { Hand, type Ploys, type Rival } from './ploys.ts';

/** What is played for. Its measures run from 0 to 1, and the more the better for the party. */
interface Contest {
  isOver(encounter: Encounter): boolean;
  score(world: World): number;
  /** What options are compared by. It goes with the score, but luck sways it less. */
  promise(world: World): number;
  /** The most promise that is still to be had. */
  most(world: World): number;
}

/** One side of a contest, and its opponent. */
export interface Seat {
  readonly side: Side;
  readonly contest: Contest;
  readonly rival: Rival;
  /** How many times the usual number of playouts and stopping places it can afford. */
  readonly effort: number;
}

function shareLeft({ figures }: World): number {
  const party = figures.filter(({ side }) => side === 'party');
  return 1 - party.filter(isLost).length / party.length;
}

export const CHASE: Contest = {
  isOver: ({ over }) => over,
  score: shareLeft,
  promise: shareLeft,
  most: shareLeft,
};

function hasBroken({ groups }: World, side: Side): boolean {
  return groups.some(({ orders, state }) => orders.side === side && state.broken);
}

function healthOf({ figures }: World, side: Side): number {
  const states = figures.filter((figure) => figure.side === side).map(({ state }) => state);
  return sum(states.map(({ hp }) => Math.max(0, hp))) / sum(states.map(({ fullHp }) => fullHp));
}

/** The share of the party that is left standing, if it got through or beat the guards. */
function shareThrough(world: World): number {
  const won = hasReachedGoal(world, 'party') || hasBroken(world, 'foes') || world.inPlay.foes.length === 0;
  return won && !hasBroken(world, 'party') ? shareLeft(world) : 0;
}

/** It is decided when either side breaks. */
export const AMBUSH: Contest = {
  isOver: ({ over, world }) => over || world.groups.some(({ state }) => state.broken),
  score: shareThrough,
  most: () => 1,
  promise: (world) =>
    (shareThrough(world) + healthOf(world, 'party') + 2 * (1 - healthOf(world, 'foes'))) / 4,
};

export function scoreFor({ side, contest }: Seat, { world }: Encounter): number {
  return side === 'party' ? contest.score(world) : 1 - contest.score(world);
}

export function promiseFor({ side, contest }: Seat, { world }: Encounter): number {
  return side === 'party' ? contest.promise(world) : 1 - contest.promise(world);
}

/** Plays a run to its end, by the side's ploys and its minds. */
export function playOn({ side, contest, rival }: Seat, encounter: Encounter, ploys: Ploys): Encounter {
  const hand = new Hand(encounter, ploys);
  while (!contest.isOver(encounter)) {
    if (encounter.turn === side) hand.step();
    else rival(encounter);
  }
  return encounter;
}
