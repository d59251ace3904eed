import { copyState, Refused, type State } from '../encounter/encounter.ts';
import type { Setup } from '../scenario/setup.ts';
import { Match } from './match.ts';
import { type Save, stateAfter } from './save.ts';
import { isSameWorld } from './snapshot.ts';
import type { Step } from './steps.ts';

/**
 * Plays a save's commands again, for the states that undo goes back to and for the minds' memories.
 * It gives the state after each step, or null if today's rules do not lead to where the game stands.
 */
export function recall(save: Save, setup: Setup): Map<Step, State> | null {
  const { steps, resumed } = save;
  const states = new Map<Step, State>();
  const match = resumed
    ? Match.resume(save, setup, stateAfter(save, setup, resumed), [])
    : Match.start(save, setup, steps[0].typed, false);
  try {
    for (const [i, step] of steps.entries()) {
      if (i + 1 < (resumed?.steps ?? 0)) continue;
      if (i >= (resumed?.steps ?? 0)) {
        if (i > 0) match.beginStep(step.typed);
        for (const act of step.acts) match.repeat(act);
      }
      states.set(step, copyState(match.encounter.state));
    }
  } catch (cause) {
    if (cause instanceof Refused) return null;
    throw cause;
  }
  return isSameWorld(match.encounter.state.world, save.snapshot.world) ? states : null;
}
