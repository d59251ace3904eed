import type { OrderSpec } from '../../../scenario/lair-schema.ts';
import { namesOf } from '../../../scenario/naming.ts';
import type { GroupSpec, Scenario } from '../../../scenario/schema.ts';

export const WHENS: Readonly<Record<string, string>> = {
  start: 'the scene starts',
  alarm: 'the alarm is raised',
  contact: 'the sides meet',
  enters: 'an enemy enters',
  within: 'an enemy is within',
  round: 'it is round',
  losses: 'the losses reach',
};

/** A task with a fixed word after it is one choice: "plan flee". */
export const TASKS: Readonly<Record<string, string>> = {
  fetch: 'fetches',
  pull: 'pulls',
  fallBack: 'falls back to',
  goTo: 'goes to',
  hold: 'holds fast',
  'keep-back': 'keeps back',
  'plan flee': 'runs away',
  'plan pursue': 'gives chase',
  'plan fight': 'attacks',
  'plan advance': 'presses on',
  'plan guard': 'stands guard',
  'plan patrol': 'patrols',
  'pace creep': 'creeps',
  'pace walk': 'walks',
  'pace rush': 'rushes',
  'entry cautious': 'rounds corners cautiously',
  'entry wary': 'rounds corners warily',
  'entry bold': 'rounds corners boldly',
};

/** The key of a `when` or a `do` among the choices, and the number, cells or name that goes with it. */
export function choiceOf(part: OrderSpec['when'] | OrderSpec['do']): [key: string, detail?: unknown] {
  if (typeof part === 'string') return [part];
  const [key, detail] = Object.entries(part)[0] ?? [''];
  return `${key} ${detail}` in TASKS ? [`${key} ${detail}`] : [key, detail];
}

/** Each figure, and before those that a count made, their common name. */
export function namesIn({ figures }: GroupSpec): string[] {
  return [...new Set(figures.flatMap((figure) => [figure.name, ...namesOf(figure)]))];
}

/** The other groups of its side come first, as they are what is most often fetched. */
export function fetchable({ groups = [] }: Scenario, own: GroupSpec, { who }: OrderSpec): string[] {
  const others = groups.filter((group) => group !== own && group.side === own.side);
  const names = [...others.flatMap((group) => [group.name, ...namesIn(group)]), ...namesIn(own)];
  return [...new Set(names)].filter((name) => ![who].flat().includes(name));
}
