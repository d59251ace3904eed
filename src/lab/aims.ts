import type { Outcome } from '../encounter/outcome.ts';
import { FIGHT_RESULTS, OPENINGS, RESULTS, type Side, type Stance } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';

/** What a fight may cost, besides its result. */
export const FIGHT_AIMS = ['party-loss', 'foes-loss', 'party-flees', 'foes-flee', 'party-escapes'] as const;

/** Everything that either happens in a run or does not, and so can be compared and tuned for. */
export const AIMS = [...OPENINGS, 'alarm', ...RESULTS, ...FIGHT_RESULTS, ...FIGHT_AIMS] as const;
export type Aim = (typeof AIMS)[number];

export interface Goal {
  readonly aim: Aim;
  /** The chance wanted: 1 for as often as possible, and 0 for as seldom. */
  readonly chance: number;
}

/** The aims that one run met, a bit for each. */
export type Mark = number;

const BITS = Object.fromEntries(AIMS.map((aim, i) => [aim, 1 << i])) as Record<Aim, Mark>;
const LOSS: Record<Side, Mark> = { party: BITS['party-loss'], foes: BITS['foes-loss'] };
const FLIGHT: Record<Side, Mark> = { party: BITS['party-flees'], foes: BITS['foes-flee'] };

export function markOf({ result, opening, alarm, figures, broke, quarry }: Outcome): Mark {
  let mark = BITS[result];
  if (opening !== null) mark |= BITS[opening];
  if (alarm !== null) mark |= BITS.alarm;
  for (const { side, fate } of figures) if (fate === 'down' || fate === 'caught') mark |= LOSS[side];
  for (const side of broke) mark |= FLIGHT[side];
  if (quarry !== null) mark |= FLIGHT[quarry];
  if (quarry === 'party' && result === 'escaped') mark |= BITS['party-escapes'];
  return mark;
}

export function meets(mark: Mark, aim: Aim): boolean {
  return (mark & BITS[aim]) !== 0;
}

export function hasFights({ rules }: Scenario): boolean {
  return rules?.contact === 'fight';
}

export function keepsWatch({ plan }: { readonly plan?: Stance }): boolean {
  return plan === 'guard' || plan === 'patrol';
}

/** The sides that have a group on guard or on patrol. */
export function watchingSides({ groups = [] }: Scenario): Side[] {
  return [...new Set(groups.filter(keepsWatch).map(({ side }) => side))];
}

/** The aims that mean something in any of these scenarios. */
export function aimsOf(...scenarios: readonly Scenario[]): Aim[] {
  const watched = scenarios.some((scenario) => watchingSides(scenario).length > 0);
  return [
    ...(watched ? [...OPENINGS, 'alarm' as const] : []),
    // In a fight, a side that is all caught has all fallen.
    ...RESULTS.filter((result) => result !== 'all-caught' || !scenarios.every(hasFights)),
    ...(scenarios.some(hasFights) ? [...FIGHT_RESULTS, ...FIGHT_AIMS] : []),
  ];
}

/** What a GM most likely wants to know of a scenario. */
export function chiefAim(scenario: Scenario): Aim {
  if (hasFights(scenario)) return 'party-loss';
  const watching = watchingSides(scenario);
  if (watching.length === 0) return 'escaped';
  return watching.includes('foes') ? 'foes-surprise' : 'party-surprise';
}
