import type { Outcome } from '../encounter/outcome.ts';
import { FIGHT_RESULTS, OPENINGS, RESULTS, SIDES, type Side, type Stance, sideOf } from '../rules/terms.ts';
import { namesOf } from '../scenario/naming.ts';
import type { GroupSpec, Scenario } from '../scenario/schema.ts';
import { planOf, plansAfterContact } from '../scenario/setup.ts';

/** What a fight may cost, besides its result. */
export const FIGHT_AIMS = ['party-loss', 'foes-loss', 'party-flees', 'foes-flee', 'party-escapes'] as const;

/** Everything that either happens in a run or does not, and so can be compared and tuned for. */
export const AIMS = [...OPENINGS, 'alarm', ...RESULTS, ...FIGHT_RESULTS, ...FIGHT_AIMS] as const;
export type Aim = (typeof AIMS)[number];

/** How likely an aim is, on the dice of the runs `seed/0` and on. Those are never the dice of the run `seed` itself. */
export interface Question {
  readonly aim: Aim;
  readonly seed: string;
  readonly runs: number;
}

/** The aims that one run met, a bit for each. */
export type Mark = number;

const BITS = Object.fromEntries(AIMS.map((aim, i) => [aim, 1 << i])) as Record<Aim, Mark>;
const LOSS: Record<Side, Mark> = { party: BITS['party-loss'], foes: BITS['foes-loss'] };
const FLIGHT: Record<Side, Mark> = { party: BITS['party-flees'], foes: BITS['foes-flee'] };

export function markOf({ result, opening, alarm, figures, lost }: Outcome): Mark {
  let mark = BITS[result];
  if (opening !== null) mark |= BITS[opening];
  if (alarm !== null) mark |= BITS.alarm;
  for (const side of SIDES) if (lost[side] > 0) mark |= LOSS[side];
  for (const { side, fled } of figures) if (fled && side !== 'neutral') mark |= FLIGHT[side];
  if (result === 'escaped') mark |= BITS['party-escapes'];
  return mark;
}

export function isOpening(aim: Aim): boolean {
  return OPENINGS.some((opening) => opening === aim);
}

export function meets(mark: Mark, aim: Aim): boolean {
  return (mark & BITS[aim]) !== 0;
}

export function hasFights({ rules }: Scenario): boolean {
  return rules?.contact === 'fight';
}

export function keepsWatch({ plan, side }: Pick<GroupSpec, 'plan' | 'side'>): boolean {
  return side !== 'neutral' && (plan === 'guard' || plan === 'patrol');
}

/** The sides that have a group on guard or on patrol. */
export function watchingSides({ groups = [] }: Scenario): Side[] {
  return [...new Set(groups.filter(keepsWatch).map(sideOf))];
}

/** The aims that are counted for these scenarios. */
export function aimsOf(...scenarios: readonly Scenario[]): Aim[] {
  const watched = scenarios.some((scenario) => watchingSides(scenario).length > 0);
  return [
    ...(watched ? [...OPENINGS, 'alarm' as const] : []),
    // In a fight, a side that is all caught has all fallen.
    ...RESULTS.filter((result) => result !== 'all-caught' || !scenarios.every(hasFights)),
    ...(scenarios.some(hasFights) ? [...FIGHT_RESULTS, ...FIGHT_AIMS] : []),
  ];
}

export function namesOn({ groups = [] }: Scenario, side: Side): string[] {
  return groups.filter((group) => group.side === side).flatMap(({ figures }) => figures.flatMap(namesOf));
}

function hasPlan({ groups = [] }: Scenario, side: Side, plan: Stance): boolean {
  return groups.some((group) => group.side === side && planOf(group) === plan);
}

function mayFlee(scenario: Scenario, side: Side): boolean {
  const turns = (group: GroupSpec): boolean =>
    group.side === side && Object.values(plansAfterContact(group, false)).includes('flee');
  return hasFights(scenario) || hasPlan(scenario, side, 'flee') || (scenario.groups ?? []).some(turns);
}

function canHappen(aim: Aim, scenario: Scenario): boolean {
  const fights = hasFights(scenario);
  switch (aim) {
    case 'escaped':
      return mayFlee(scenario, 'party');
    case 'some-caught':
      return mayFlee(scenario, 'party') && namesOn(scenario, 'party').length > 1;
    case 'all-caught':
      return mayFlee(scenario, 'party') && !fights;
    case 'foes-down':
      return mayFlee(scenario, 'foes');
    case 'foes-escaped':
      return mayFlee(scenario, 'foes') && !hasPlan(scenario, 'party', 'flee');
    case 'foes-routed':
      return canHappen('foes-escaped', scenario) && namesOn(scenario, 'foes').length > 1;
    case 'slipped-past':
      return hasPlan(scenario, 'party', 'advance');
    case 'no-chase':
      return !SIDES.some((side) => hasPlan(scenario, side, 'flee'));
    // It is another name for `escaped`.
    case 'party-escapes':
      return false;
    default:
      return true;
  }
}

/** The aims worth a row or a place in a list: those that any of these scenarios can meet. */
export function aimsToShow(...scenarios: readonly Scenario[]): Aim[] {
  return aimsOf(...scenarios).filter((aim) => scenarios.some((scenario) => canHappen(aim, scenario)));
}

/** What a GM most likely wants to know of a scenario. */
export function chiefAim(scenario: Scenario): Aim {
  if (hasFights(scenario)) return 'party-loss';
  const watching = watchingSides(scenario);
  if (watching.length === 0) {
    const ends = ['escaped', 'foes-escaped', 'no-chase'] as const;
    if (hasPlan(scenario, 'foes', 'flee') && canHappen('foes-escaped', scenario)) return 'foes-escaped';
    return ends.find((aim) => canHappen(aim, scenario)) ?? 'unfinished';
  }
  return watching.includes('foes') ? 'foes-surprise' : 'party-surprise';
}
