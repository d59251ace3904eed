import { plainly } from '../dice/notation.ts';
import { type Aim, aimsOf, aimsToShow, chiefAim } from '../lab/aims.ts';
import { type Setting, settingsOf, type Value, valueIn, withSetting } from '../lab/settings.ts';
import { MOST_VARIANTS } from '../lab/sweep.ts';
import { DEFAULT_RULES } from '../rules/settings.ts';
import { either, quoted } from '../rules/wording.ts';
import { checkScenario } from '../scenario/check.ts';
import { LIMITS } from '../scenario/limits.ts';
import { figuresCalled } from '../scenario/naming.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import { shapeScenario } from '../scenario/shape.ts';
import { nearest, spelled } from '../scenario/spelling.ts';
import { WrongCall } from './failure.ts';

const GROUP_KEYS =
  'count pace entry wits nature together atFork searchers patience morale retreatAt halt cover slipBy knowsMap holdsKeys springFeet beast arrives attacks';
const KEYS = [...GROUP_KEYS.split(' '), ...Object.keys(DEFAULT_RULES)];

/** What is tried for a key that is named with no values, and that the app does not offer. */
const PLAIN_VALUES: Readonly<Record<string, readonly Value[]>> = {
  surprise: ['by-figure', 'by-side'],
  bindRounds: [0, 1, 2, 4, 'never'],
  springFeet: [10, 20, 30, 60],
  beast: [true, false],
  cover: [true, false],
  attackMove: ['full', 'half'],
  attacks: [1, 2, 3],
};

/** For an option that may be given more than once. */
export function gathered(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** The aim that was asked for, or else the scenario's own. */
export function aimIn(scenarios: readonly Scenario[], asked: Aim = chiefAim(scenarios[0])): Aim {
  const aims = aimsOf(...scenarios);
  if (aims.includes(asked)) return asked;
  throw new WrongCall(`${asked} cannot happen in this scenario. Aim at ${either(aimsToShow(...scenarios))}.`);
}

/** The named group. With no name, the only one that is `fit`, or else the only such group of foes. */
export function groupIn(
  { groups }: Setup,
  name: string | undefined,
  fit: readonly number[],
  usage: string,
): number {
  const names = groups.map((group) => group.name);
  if (name !== undefined) {
    const index = names.indexOf(names.includes(name) ? name : (spelled(name, names) ?? ''));
    if (index >= 0) return index;
    throw new WrongCall(`No group is named ${quoted(name)}. Did you mean ${quoted(nearest(name, names))}?`);
  }
  const likely = fit.length > 1 ? fit.filter((index) => groups[index].side === 'foes') : fit;
  if (likely.length === 1) return likely[0];
  throw new WrongCall(`Say which group, as in ${usage}. There is ${either(names.map(quoted))}.`);
}

/** `2..5` is every whole number from 2 to 5. */
function valuesIn(text: string): Value[] {
  return plainly(text)
    .split(',')
    .flatMap((part): Value[] => {
      const word = part.trim();
      const [, from, to] = /^(\d+)\s*\.\.\s*(\d+)$/.exec(word)?.map(Number) ?? [];
      if (from === undefined) {
        if (/^(true|yes|false|no)$/.test(word)) return [word === 'true' || word === 'yes'];
        return [/^-?[\d.]+$/.test(word) && !Number.isNaN(Number(word)) ? Number(word) : word];
      }
      if (to < from || to - from >= MOST_VARIANTS)
        throw new WrongCall(`${word}: A range goes upward, over at most ${MOST_VARIANTS} values.`);
      return Array.from({ length: to - from + 1 }, (_, i) => from + i);
    });
}

/** The value as the file would hold it. It is checked as the file would be. */
function accepted(scenario: Scenario, { board }: Setup, setting: Setting, value: Value): Value {
  const refuse = (why: string): never => {
    throw new WrongCall(`${setting.key}=${value}: ${why}`);
  };
  const { key, group } = setting;
  if (key === 'count' && !(Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LIMITS.figures))
    refuse(`Give a whole number from 1 to the limit of ${LIMITS.figures}.`);
  const changed = withSetting(scenario, board, setting, value) ?? refuse('The map has no room for so many.');
  const shaped = shapeScenario({ ...changed, map: { rows: '.' } });
  if ('problem' in shaped) return refuse(shaped.problem.message);
  const [problem] = checkScenario({ ...shaped.scenario, map: scenario.map }, board);
  if (problem?.severity === 'error') refuse(problem.message);
  if (key === 'attacks') return value;
  const holder = group === null ? shaped.scenario.rules : shaped.scenario.groups?.[group];
  return Reflect.get(holder ?? {}, key) ?? value;
}

/** `cover` is both a rule and a group's way with its lights. With no owner it is the rule, unless values are given outside a lair. */
function isRule(
  key: string,
  owner: string | undefined,
  hasValues: boolean,
  { lair, groups }: Setup,
): boolean {
  if (key !== 'cover') return key in DEFAULT_RULES;
  if (owner === undefined) return lair.prepared || !hasValues;
  return owner === 'rules' && groups.every(({ name }) => name !== owner);
}

/** A figure's key may be set for one figure, or for all that are numbered under one name. */
function figuresIn(
  { groups = [] }: Scenario,
  owner: string | undefined,
): Pick<Setting, 'group' | 'figures'> | null {
  if (owner === undefined || groups.some(({ name }) => name === owner)) return null;
  const group = groups.findIndex((each) => figuresCalled(owner, [each]).length > 0);
  return group < 0 ? null : { group, figures: figuresCalled(owner, [groups[group]]) };
}

/** Reads `pace`, `Kobolds.count=2..8` or `passThrough=0,3`. */
function settingIn(scenario: Scenario, setup: Setup, text: string): Setting {
  const [, stated, word = text, given] = /^(?:([^=]*)\.)?([^.=]*)(?:=(.*))?$/s.exec(text) ?? [];
  const key = spelled(word, KEYS);
  if (!key) throw new WrongCall(`There is no setting ${quoted(word)}. Did you mean ${nearest(word, KEYS)}?`);
  const owner = stated?.trim();
  const ruled = isRule(key, owner, given !== undefined, setup);
  const usual = settingsOf(setup).filter(
    (setting) => setting.key === key && (setting.group === null) === ruled,
  );
  const some = key === 'attacks' ? figuresIn(scenario, owner) : null;
  const fit = usual.length > 0 ? usual.map(({ group }) => group ?? 0) : [...setup.groups.keys()];
  const group = ruled ? null : (some?.group ?? groupIn(setup, owner, fit, `GROUP.${key}`));
  const label = group === null ? key : `${some ? owner : setup.groups[group].name}: ${key}`;
  const setting = usual.find((each) => each.group === group) ?? {
    key,
    group,
    ...some,
    label,
    caption: key,
    now: valueIn(setup, { key, group, ...some }) ?? 'unset',
    values: [],
  };
  const values = given === undefined ? (PLAIN_VALUES[key] ?? setting.values) : valuesIn(given);
  if (values.length === 0) throw new WrongCall(`Give the values to try, as in ${key}=A,B.`);
  if (given === undefined) return { ...setting, values };
  return {
    ...setting,
    values: [...new Set(values.map((value) => accepted(scenario, setup, setting, value)))],
  };
}

export function settingsIn(scenario: Scenario, setup: Setup, texts: readonly string[] = []): Setting[] {
  const settings = texts.map((text) => settingIn(scenario, setup, text));
  const twice = settings.find(({ label }, i) => settings.findIndex((other) => other.label === label) < i);
  if (twice) throw new WrongCall(`${twice.key} is named twice. Give all its values at once, as in A,B.`);
  return settings;
}
