import { seededDice } from '../dice/dice.ts';
import type { GameEvent } from '../knowledge/events.ts';
import type { PointOfView } from '../knowledge/view.ts';
import type { Setup } from '../scenario/setup.ts';
import { Encounter } from './encounter.ts';
import { passOn } from './occupants.ts';
import type { Outcome } from './outcome.ts';

/** A whole run with no events, for batches. `footfall` counts the fugitives' steps onto each cell. */
export function playOut(setup: Setup, seed: string, footfall: Uint32Array | null = null): Outcome {
  const encounter = Encounter.start(setup, seededDice(seed));
  const { world } = encounter;
  world.footfall = footfall;
  const outcome = encounter.playOut();
  passOn(world.board, world.occupants, world.figures);
  return outcome;
}

export function recordRun(
  setup: Setup,
  seed: string,
  pointOfView: PointOfView = 'referee',
): { outcome: Outcome; events: GameEvent[] } {
  const witnesses = pointOfView === 'referee' ? [] : [pointOfView];
  const encounter = Encounter.start(setup, seededDice(seed), { watched: true, witnesses });
  return { outcome: encounter.playOut(), events: [...encounter.events(pointOfView)] };
}
