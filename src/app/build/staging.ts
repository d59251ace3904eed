import { stageChase } from '../../maps/stage.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { complain, notify } from '../notices.tsx';
import { edit, NOTHING } from './draft.ts';

/** Puts a chase on the open map, as an edit that can be undone. */
export function stage({ scenario }: { scenario: Scenario }): void {
  try {
    const staged = stageChase(scenario);
    edit(staged.scenario, NOTHING);
    notify(staged.notes.join(' '));
  } catch (cause) {
    complain('No chase could be staged on this map.', cause);
  }
}
