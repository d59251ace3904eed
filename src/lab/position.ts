import { type Dice, seededDice } from '../dice/dice.ts';
import { copyState, Encounter, type State } from '../encounter/encounter.ts';
import type { Command } from '../knowledge/commands.ts';
import type { Setup } from '../scenario/setup.ts';
import { type Aim, markOf, meets } from './aims.ts';
import { isSettled, type Stretch, seedOfRun } from './batch.ts';

/** A place in a run from which the minds can play on. It is plain data, and holds no die that is still to come. */
export type Position =
  | { readonly when: 'start'; readonly sacks: readonly number[] }
  /** At half time the next half has not begun, so its initiative has not been rolled. */
  | { readonly when: 'half-time' | 'move'; readonly state: State }
  /** A command has been chosen, and its dice have not been rolled. */
  | { readonly when: 'choice'; readonly state: State; readonly figure: number; readonly order: Command };

export function positionOf({ state }: Encounter): Position {
  return { when: 'move', state: copyState(state) };
}

export interface Forks extends Stretch {
  readonly position: Position;
  readonly aim: Aim;
}

export interface Forked {
  /** How many met the aim. */
  readonly count: number;
  /** The aim was won or lost already, so the chance is exact. */
  readonly settled: boolean;
}

/** `standing` is the position resumed, which is quicker to fork than its state is to resume. */
export function goOnFrom(setup: Setup, position: Position, dice: Dice, standing?: Encounter): Encounter {
  if (position.when === 'start') return Encounter.start(setup, dice, { sacks: position.sacks });
  const encounter = standing?.fork(dice) ?? Encounter.resume(setup, dice, position.state, null);
  if (position.when === 'half-time') encounter.nextHalf();
  if (position.when === 'choice') encounter.perform(position.figure, position.order, true);
  return encounter;
}

/** Plays on from a position with the dice of a batch's runs. From the start, that is the batch itself. */
export function forkStretch(setup: Setup, { position, aim, seed, from, to }: Forks): Forked {
  const isDone = ({ over, world }: Encounter): boolean => over || isSettled(world, aim);
  const isMet = (encounter: Encounter): boolean => meets(markOf(encounter.outcome()), aim);
  const standing =
    position.when === 'start' ? undefined : Encounter.resume(setup, seededDice(seed), position.state, null);
  if (standing && isDone(standing)) return { count: isMet(standing) ? to - from : 0, settled: true };
  let count = 0;
  for (let index = from; index < to; index++) {
    const fork = goOnFrom(setup, position, seededDice(seedOfRun(seed, index)), standing);
    while (!isDone(fork)) fork.step();
    if (isMet(fork)) count++;
  }
  return { count, settled: false };
}
