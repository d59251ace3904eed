import type { JSX } from 'preact';
import type { Outcome } from '../../encounter/outcome.ts';
import type { View } from '../../knowledge/view.ts';
import type { Setup } from '../../scenario/setup.ts';
import { notify } from '../notices.tsx';
import { goTo } from '../scene.ts';
import { formWith, sidesAtTheExit } from './from-map.ts';
import { fillForm, restore, sitting } from './sitting.ts';

/** Opens Abstract with those who left by an exit, their pursuers and the gap. `view` is the referee's last. */
async function carryOn(setup: Setup, outcome: Outcome, view: View): Promise<void> {
  const sides = sidesAtTheExit(setup, outcome, view);
  if (!sides) {
    notify('There is no chase to carry on: nobody left by an exit with pursuers still behind.');
    return;
  }
  await restore();
  const note =
    'Carried on from the map: those who left by an exit, those still after them, and the gap between.';
  fillForm(formWith(sitting.peek().form, setup, sides), note);
  goTo('abstract');
}

interface CarryOnProps {
  readonly setup: Setup;
  readonly outcome: Outcome;
  /** The referee's last, or a way to get it if that may be slow. */
  readonly view: View | (() => View);
}

/** Shows only where there is a chase to carry on. */
export function CarryOnButton({ setup, outcome, view }: CarryOnProps): JSX.Element | null {
  if (!sidesAtTheExit(setup, outcome)) return null;
  return (
    <button type="button" onClick={() => carryOn(setup, outcome, typeof view === 'function' ? view() : view)}>
      Carry on by the table
    </button>
  );
}
