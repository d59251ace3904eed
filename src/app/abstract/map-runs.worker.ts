import { expose } from 'comlink';
import { playStretch, type Stretch } from '../../lab/batch.ts';
import type { Tally } from '../../lab/tally.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { type Setup, setUp } from '../../scenario/setup.ts';

let setup: Setup | undefined;

/** A worker serves one scenario, so it compiles the map only once. */
function play(scenario: Scenario, stretch: Stretch): Tally {
  setup ??= setUp(scenario);
  return playStretch(setup, stretch);
}

export type Play = typeof play;

expose(play);
