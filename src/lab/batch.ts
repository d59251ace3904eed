import { seededDice } from '../dice/dice.ts';
import { Encounter } from '../encounter/encounter.ts';
import { playOut } from '../encounter/run.ts';
import type { Setup } from '../scenario/setup.ts';
import { markOf, markOfOpening } from './aims.ts';
import { countHeat, countRun, emptyTally, type Tally } from './tally.ts';

/** The runs of a batch from index `from` up to, but not including, `to`. */
export interface Stretch {
  readonly seed: string;
  readonly from: number;
  readonly to: number;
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

/** The mark of each run, which is all that comparing and tuning need. */
export function markStretch(setup: Setup, { seed, from, to }: Stretch): Uint32Array {
  return new Uint32Array(to - from).map((_, i) => markOf(playOut(setup, seedOfRun(seed, from + i))));
}

/** Marks that tell only the opening, for which a run need go no further than its first contact. */
export function openStretch(setup: Setup, { seed, from, to }: Stretch): Uint32Array {
  return new Uint32Array(to - from).map((_, i) => {
    const encounter = Encounter.start(setup, seededDice(seedOfRun(seed, from + i)));
    while (!encounter.over && encounter.world.state.tally.firstContact === null) encounter.step();
    return markOfOpening(encounter.outcome().opening);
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
