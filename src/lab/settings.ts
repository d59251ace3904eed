import type { Board } from '../board/board.ts';
import type { Orders } from '../rules/cast.ts';
import { AT_FORK, ENTRIES, NATURES, PACES, type Stance, WITS } from '../rules/terms.ts';
import { LIMITS } from '../scenario/limits.ts';
import { InputError } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import type { Variant } from './compare.ts';
import { resized, withGroup } from './roster.ts';

export type Value = string | number | boolean;

/** One thing about a scenario that can be changed at a stroke, swept or tuned. */
export interface Setting {
  /** Its key in the file. A group's `count` is the number of its figures. */
  readonly key: string;
  /** The group's place in the file, or null for a rule. */
  readonly group: number | null;
  readonly caption: string;
  /** The caption, and whose it is. */
  readonly label: string;
  readonly now: Value;
  readonly values: readonly Value[];
}

const YES_OR_NO = [true, false];
export const MOST_VARIANTS = 64;

/** The settings worth trying for a group, and the plans under which each means something. */
const GROUP_SETTINGS = [
  { key: 'pace', caption: 'Pace', values: PACES, plans: ['advance', 'patrol'] },
  { key: 'entry', caption: 'Entry', values: ENTRIES, plans: ['advance'] },
  { key: 'wits', caption: 'Wits', values: WITS, plans: ['flee', 'pursue', 'guard', 'patrol', 'fight'] },
  { key: 'nature', caption: 'Nature', values: NATURES, plans: ['guard', 'patrol'] },
  { key: 'together', caption: 'Keep together', values: YES_OR_NO, plans: ['flee'] },
  { key: 'atFork', caption: 'At a fork', values: AT_FORK, plans: ['pursue'] },
  { key: 'searchers', caption: 'Leave searchers', values: YES_OR_NO, plans: ['pursue'] },
] as const;

const RULE_SETTINGS = [
  { key: 'passThrough', caption: 'Passing cost', values: [0, 1, 2, 3, 4, 5, 6] },
  { key: 'tiring', caption: 'Tiring', values: YES_OR_NO },
  { key: 'stumbling', caption: 'Stumbling', values: YES_OR_NO },
] as const;

export function valueWords(value: Value): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
}

function including(now: number, values: readonly number[]): number[] {
  return [...new Set([now, ...values])].sort((a, b) => a - b);
}

/** From a quarter as many to three times, in steps that a GM would take. */
function sizesAround(size: number, room: number): number[] {
  const sizes = [0.25, 0.5, 0.75, 1.5, 2, 3].map((times) => Math.round(size * times));
  return including(size, [size - 1, size + 1, ...sizes]).filter((each) => each > 0 && each <= size + room);
}

function groupSettings({ groups, rules }: Setup, orders: Orders, group: number): Setting[] {
  const plans: readonly Stance[] = [orders.plan, orders.afterContact];
  const room = LIMITS.figures - groups.flatMap(({ members }) => members).length;
  const size = orders.members.length;
  const { morale } = orders;
  const nerve = {
    key: 'morale',
    caption: 'Morale',
    now: morale,
    values: including(morale, [3, 5, 7, 9, 11]),
  };
  return [
    { key: 'count', caption: 'Number', now: size, values: sizesAround(size, room) },
    ...GROUP_SETTINGS.filter((each) => each.plans.some((plan) => plans.includes(plan))).map(
      ({ key, caption, values }) => ({ key, caption, values, now: orders[key] }),
    ),
    ...(rules.contact === 'fight' && orders.retreatAt === null ? [nerve] : []),
  ].map((setting) => ({ ...setting, group, label: `${orders.name}: ${setting.caption.toLowerCase()}` }));
}

export function settingsOf(setup: Setup): Setting[] {
  const rules = RULE_SETTINGS.map(({ key, caption, values }): Setting => {
    const now = setup.rules[key];
    const all = typeof now === 'number' ? including(now, values as readonly number[]) : values;
    return { key, group: null, caption, label: caption, now, values: all };
  });
  return [...setup.groups.flatMap((orders, group) => groupSettings(setup, orders, group)), ...rules];
}

export function valueIn({ rules, groups }: Setup, { key, group }: Pick<Setting, 'key' | 'group'>): Value {
  if (group !== null && key === 'count') return groups[group].members.length;
  return Reflect.get(group === null ? rules : groups[group], key === 'then' ? 'afterContact' : key);
}

/** Null if the map has no room for that many figures. */
export function withSetting(
  scenario: Scenario,
  board: Board,
  { key, group }: Setting,
  value: Value,
): Scenario | null {
  if (group === null) return { ...scenario, rules: { ...scenario.rules, [key]: value } };
  if (key === 'count') return resized(scenario, board, group, Number(value));
  return withGroup(scenario, group, { [key]: value });
}

/** A variant for each combination of values that fits on the map. The scenario as it stands comes first. */
export function sweep(scenario: Scenario, board: Board, settings: readonly Setting[]): Variant[] {
  const combinations = settings.reduce((count, { values }) => count * values.length, 1);
  if (combinations > MOST_VARIANTS) {
    throw new InputError(
      `That makes ${combinations} set-ups, and the limit is ${MOST_VARIANTS}.`,
      'Sweep fewer values.',
    );
  }
  const named = (setting: Setting, value: Value): string =>
    `${setting.caption.toLowerCase()} ${valueWords(value)}`;
  let variants = [{ words: [] as string[], scenario }];
  for (const setting of settings) {
    variants = variants.flatMap((variant) =>
      setting.values.flatMap((value) => {
        const next =
          value === setting.now ? variant.scenario : withSetting(variant.scenario, board, setting, value);
        return next ? [{ words: [...variant.words, named(setting, value)], scenario: next }] : [];
      }),
    );
  }
  const others = variants.filter((variant) => variant.scenario !== scenario);
  return [
    {
      label: `${settings.map((setting) => named(setting, setting.now)).join(', ')} (as it stands)`,
      scenario,
    },
    ...others.map((variant) => ({ label: variant.words.join(', '), scenario: variant.scenario })),
  ];
}
