import type { Reel } from '../../record/reel.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import type { Playback } from './playback.ts';

/** A run, and the playing of it. */
export interface Showing {
  readonly scenario: Scenario;
  readonly seed: string;
  readonly setup: Setup;
  readonly reel: Reel;
  readonly playback: Playback;
}
