import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outcome } from '../../encounter/outcome.ts';
import type { View } from '../../knowledge/view.ts';
import type { Setup } from '../../scenario/setup.ts';
import { goTo } from '../scene.ts';
import { formWith, type Sides, sidesToCarryOn } from './from-map.ts';
import { fillForm, restore, sitting } from './sitting.ts';

async function carryOn(setup: Setup, sides: Sides): Promise<void> {
  await restore();
  const note = 'Carried on from the map: the fugitives, their pursuers and the gap between.';
  fillForm(formWith(sitting.peek().form, setup, sides), note);
  goTo('abstract');
}

interface CarryOnProps {
  readonly setup: Setup;
  readonly outcome: Outcome;
  /** The referee's latest, or a way to get it if that may be slow. */
  readonly view: View | (() => View);
  /** The GM at the table may call for a chase that the map has not begun. */
  readonly byRuling?: boolean;
}

/** Opens Abstract with the fugitives, their pursuers and the gap. It shows only where both sides have somebody. */
export function CarryOnButton({ setup, outcome, view, byRuling }: CarryOnProps): JSX.Element | null {
  const sides = useMemo(
    () => sidesToCarryOn(setup, outcome, typeof view === 'function' ? view() : view, byRuling),
    [outcome],
  );
  return (
    sides && (
      <button type="button" onClick={() => carryOn(setup, sides)}>
        Carry on by the table
      </button>
    )
  );
}
