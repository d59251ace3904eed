import type { Board } from '../board/board.ts';
import type { Orders } from '../rules/cast.ts';
import { UNBREAKABLE } from '../rules/morale.ts';
import { percent } from '../rules/percent.ts';
import { AT_FORK, ENTRIES, NATURES, PACES, type Stance, WITS } from '../rules/terms.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import { withOrders } from './removal.ts';
import { type Absentee, resized, spelledOut, withGroup } from './roster.ts';
import { legible } from './words.ts';

export type Value = string | number | boolean;

/** One thing about a scenario that can be changed at a stroke, swept or tuned. */
export interface Setting {
  /** Its key in the file. A group's `count` is the number of its figures. */
  readonly key: string;
  /** The group's place in the file, or null for a rule. */
  readonly group: number | null;
  /** For a key that figures have: whose it is, if not the whole group's. */
  readonly figures?: readonly string[];
  readonly caption: string;
  /** The caption, and whose it is. */
  readonly label: string;
  readonly now: Value;
  readonly values: readonly Value[];
  /** Who comes back first when a `count` is raised. */
  readonly absentees?: readonly Absentee[];
}

const YES_OR_NO = [true, false];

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
  { key: 'contact', caption: 'Contact', values: ['caught', 'fight'] },
  { key: 'passThrough', caption: 'Passing cost', values: [0, 1, 2, 3, 4, 5, 6] },
  { key: 'tiring', caption: 'Tiring', values: YES_OR_NO },
  { key: 'stumbling', caption: 'Stumbling', values: YES_OR_NO },
] as const;

/** These mean nothing unless fights are on. */
const FIGHT_SETTINGS = [
  { key: 'cover', caption: 'Cover', values: YES_OR_NO },
  { key: 'attackMove', caption: 'Move and attack', values: ['full', 'half'] },
] as const;

/** These mean nothing unless someone tracks, or someone stands by. */
const SCENT_SETTING = {
  key: 'scentRounds',
  caption: 'Rounds that scent lasts',
  values: [0, 2, 5, 10, 20],
} as const;
const POINT_SETTING = {
  key: 'pointChance',
  caption: 'Bystanders who point, in 6',
  values: [0, 2, 3, 4, 6],
} as const;

export function valueWords({ key }: Pick<Setting, 'key'>, value: Value): string {
  if (key === 'retreatAt' && typeof value === 'number')
    return value === 1 ? 'the last' : `${percent(value, 0)} down`;
  if (key === 'arrives') return value === 0 ? 'at the start' : `in round ${value}`;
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

/** A group breaks off a fight by its morale or by counting its losses, never by both. */
function nerveOf({ morale: given, retreatAt }: Orders): Omit<Setting, 'group' | 'label'> {
  const morale = given ?? UNBREAKABLE;
  if (retreatAt === null)
    return { key: 'morale', caption: 'Morale', now: morale, values: including(morale, [3, 5, 7, 9, 11]) };
  const values = including(retreatAt, [0.25, 0.5, 0.75, 1]);
  return { key: 'retreatAt', caption: 'Retreat at', now: retreatAt, values };
}

function arrivalOf({ arrives: now }: Orders): Omit<Setting, 'group' | 'label'> {
  const rounds = [0, 0.5, 1.5, 2].map((times) => Math.min(LIMITS.rounds, Math.round(now * times)));
  return { key: 'arrives', caption: 'Arrives', now, values: including(now, rounds) };
}

function groupSettings({ groups, rules }: Setup, orders: Orders, group: number): Setting[] {
  const plans: readonly Stance[] =
    orders.side === 'neutral' ? [] : [orders.plan, ...Object.values(orders.afterContact)];
  const room = LIMITS.figures - groups.flatMap(({ members }) => members).length;
  const size = orders.members.length;
  return [
    { key: 'count', caption: 'Number', now: size, values: sizesAround(size, room) },
    ...GROUP_SETTINGS.filter((each) => each.plans.some((plan) => plans.includes(plan))).map(
      ({ key, caption, values }) => ({ key, caption, values, now: orders[key] }),
    ),
    ...(rules.contact === 'fight' && orders.side !== 'neutral' ? [nerveOf(orders)] : []),
    ...(orders.arrives > 0 ? [arrivalOf(orders)] : []),
  ].map((setting) => ({
    ...setting,
    group,
    label: `${legible(orders.name)}: ${setting.caption.toLowerCase()}`,
  }));
}

export function settingsOf(setup: Setup): Setting[] {
  const startsInFight = setup.groups.some(({ plan }) => plan === 'fight');
  const all = [
    ...RULE_SETTINGS,
    ...(setup.rules.contact === 'fight' ? FIGHT_SETTINGS : []),
    ...(setup.groups.some(({ members }) => members.some(({ track }) => track > 0)) ? [SCENT_SETTING] : []),
    ...(setup.groups.some(({ side }) => side === 'neutral') ? [POINT_SETTING] : []),
  ];
  const rules = all
    .filter(({ key }) => key !== 'contact' || !startsInFight)
    .map(({ key, caption, values }): Setting => {
      const now = setup.rules[key];
      const offered = typeof now === 'number' ? including(now, values as readonly number[]) : values;
      return { key, group: null, caption, label: caption, now, values: offered };
    });
  return [...setup.groups.flatMap((orders, group) => groupSettings(setup, orders, group)), ...rules];
}

export function valueIn(
  { rules, groups }: Setup,
  { key, group, figures }: Pick<Setting, 'key' | 'group' | 'figures'>,
): Value {
  if (group !== null && key === 'attacks') {
    const whose = groups[group].members.filter(({ name }) => figures?.includes(name) ?? true);
    return whose.every(({ attacks }) => attacks === whose[0].attacks)
      ? (whose[0]?.attacks ?? 'unset')
      : 'mixed';
  }
  if (group !== null && key === 'count') return groups[group].members.length;
  if (group !== null && key === 'beast') return groups[group].members.every(({ beast }) => beast);
  return Reflect.get(group === null ? rules : groups[group], key);
}

/** With fights off, a group that was to fight after contact does what its side usually does, and no order is to fight. */
function withoutFights(scenario: Scenario): Scenario {
  const peaceful = withOrders(scenario, (order) =>
    typeof order.do !== 'string' && order.do.plan === 'fight' ? undefined : order,
  );
  const groups = peaceful.groups?.map((group) => {
    const { then, ...usual } = group;
    if (typeof then !== 'object') return then === 'fight' ? usual : group;
    const kept = Object.entries(then).filter(([, plan]) => plan !== 'fight');
    // biome-ignore lint/suspicious/noThenProperty: the file's name for it, and never a function.
    return { ...usual, then: Object.fromEntries(kept) };
  });
  return { ...scenario, groups, rules: { ...scenario.rules, contact: 'caught' } };
}

/** Null if the map has no room for that many figures. */
export function withSetting(
  scenario: Scenario,
  board: Board,
  { key, group, figures, absentees }: Setting,
  value: Value,
): Scenario | null {
  if (key === 'contact' && value === 'caught') return withoutFights(scenario);
  if (group === null) return { ...scenario, rules: { ...scenario.rules, [key]: value } };
  if (key === 'count') return resized(scenario, board, group, Number(value), absentees);
  if (key === 'attacks') {
    const spelled = figures ? spelledOut(scenario, board) : scenario;
    const armed = spelled.groups?.[group].figures.map((figure) =>
      (figures?.includes(figure.name) ?? true) ? { ...figure, attacks: value as number } : figure,
    );
    return withGroup(spelled, group, { figures: armed });
  }
  return withGroup(scenario, group, { [key]: key === 'arrives' && value === 0 ? undefined : value });
}
