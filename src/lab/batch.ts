import { seededDice } from '../dice/dice.ts';
import { Encounter } from '../encounter/encounter.ts';
import type { Outcome } from '../encounter/outcome.ts';
import { playOut } from '../encounter/run.ts';
import type { World } from '../encounter/world.ts';
import { isLost } from '../rules/result.ts';
import type { Side } from '../rules/terms.ts';
import type { Setup } from '../scenario/setup.ts';
import { type Aim, isOpening, markOf } from './aims.ts';
import { countHeat, countRun, emptyTally, type Tally } from './tally.ts';

/** The runs of a batch from index `from` up to, but not including, `to`. */
export interface Stretch {
  readonly seed: string;
  readonly from: number;
  readonly to: number;
  /** Marks are wanted for this aim alone, so a run need go on only until it is settled. */
  readonly only?: Aim;
}

/** The seed that replays one run of a batch. */
export function seedOfRun(seed: string, index: number): string {
  return `${seed}/${index}`;
}

export function playStretch(setup: Setup, { seed, from, to }: Stretch): Tally {
  const tally = emptyTally();
  for (let index = from; index < to; index++)
    countRun(tally, setup, playOut(setup, seedOfRun(seed, index)), index);
  return tally;
}

export function outcomesOf(setup: Setup, { seed, from, to }: Stretch): Outcome[] {
  return Array.from({ length: to - from }, (_, i) => playOut(setup, seedOfRun(seed, from + i)));
}

function hasLost({ figures }: World, side: Side): boolean {
  return figures.some((figure) => figure.side === side && isLost(figure));
}

/** Whether nothing that is still to come can change whether a run meets an aim. */
export function isSettled(world: World, aim: Aim): boolean {
  if (aim === 'escaped') return hasLost(world, 'party');
  if (aim === 'party-loss' || aim === 'foes-loss')
    return hasLost(world, aim === 'party-loss' ? 'party' : 'foes');
  return world.state.tally.firstContact !== null && isOpening(aim);
}

/** The mark of each run, which is all that comparing and tuning need. */
export function markStretch(setup: Setup, { seed, from, to, only }: Stretch): Uint32Array {
  return new Uint32Array(to - from).map((_, i) => {
    const encounter = Encounter.start(setup, seededDice(seedOfRun(seed, from + i)));
    while (!encounter.over && !(only && isSettled(encounter.world, only))) encounter.step();
    return markOf(encounter.outcome());
  });
}

/** The tally with its heat maps, and the marks as well. */
export function surveyStretch(
  setup: Setup,
  { seed, from, to }: Stretch,
): { tally: Tally; marks: Uint32Array } {
  const tally = emptyTally();
  const marks = new Uint32Array(to - from);
  const footfall = new Uint32Array(setup.board.size);
  for (let index = from; index < to; index++) {
    const outcome = playOut(setup, seedOfRun(seed, index), footfall);
    countRun(tally, setup, outcome, index);
    countHeat(tally, setup.board, outcome, index, footfall);
    marks[index - from] = markOf(outcome);
  }
  return { tally, marks };
}
