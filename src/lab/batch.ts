import { playOut } from '../encounter/run.ts';
import type { Setup } from '../scenario/setup.ts';
import { countRun, emptyTally, type Tally } from './tally.ts';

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
  for (let index = from; index < to; index++) countRun(tally, playOut(setup, seedOfRun(seed, index)), index);
  return tally;
}
