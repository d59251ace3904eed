import { getEnvironmentData } from 'node:worker_threads';
import { playStretch, type Stretch } from '../lab/batch.ts';
import type { Tally } from '../lab/tally.ts';
import type { Scenario } from '../scenario/schema.ts';
import { setUp } from '../scenario/setup.ts';

/** Compiled once, so that every stretch finds the board's caches warm. */
const setup = setUp(getEnvironmentData('scenario') as Scenario);

export default function play(stretch: Stretch): Tally {
  return playStretch(setup, stretch);
}
