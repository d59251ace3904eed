import * as z from 'zod';
import { ChaseRefusal, orRefusal } from '../../abstract/refusal.ts';
import { type Kind, kindOf, muster, RANKS, type Role, readSpeed } from '../../abstract/runners.ts';
import { scenerySchema } from '../../abstract/saved.ts';
import { type Member, runnerOf } from '../../abstract/sides.ts';
import { convertDistance, SETTINGS, type Setting } from '../../abstract/table.ts';
import { chaseTerms, readDistance, type Terms } from '../../abstract/terms.ts';
import { formatDice } from '../../dice/expression.ts';
import { FEET_PER_POINT, readAscending, readChance, readNumber, readRoll } from '../../dice/notation.ts';
import { SIDES } from '../../rules/terms.ts';
import { quoted } from '../../rules/wording.ts';

/** The whole numbers that a row may state, with their labels and ranges. */
export const NUMBERS = {
  gear: { label: 'Gear to shed', least: 0, most: 120 },
  hide: { label: 'Hide', least: 0, most: 6 },
  constitution: { label: 'Constitution', least: 1, most: 30 },
  morale: { label: 'Morale', least: 2, most: 12 },
  slots: { label: 'Slots', least: 1, most: 100 },
  armourClass: { label: 'Armour class', least: 0, most: 40 },
  attack: { label: 'Attack bonus', least: -20, most: 40 },
} as const;

export const DICE = { hp: { label: 'Hit points' }, damage: { label: 'Damage' } } as const;

export type Detail = keyof typeof NUMBERS | keyof typeof DICE;

const dice = z.union([z.number(), z.string()]);
const carried = z.object({
  icon: z.string().optional(),
  missile: z.object({ range: z.number(), damage: dice }).optional(),
});

/** What a figure would bring to a fight. Whatever is left out takes the scenario file's default. */
export const fighterSchema = carried.extend({
  hp: dice.optional(),
  armourClass: z.number().optional(),
  attack: z.number().optional(),
  damage: dice.optional(),
  morale: z.number().optional(),
});
export type Fighter = z.infer<typeof fighterSchema>;

/** So many figures of one kind, exactly as typed, so that a half-typed set-up survives a reload too. */
const row = carried.extend({
  name: z.string(),
  speed: z.string(),
  count: z.string(),
  /** What each was called on the map. They hold until the row is renamed. */
  names: z.array(z.string()).optional(),
  rank: z.enum(RANKS),
  inventory: z.string(),
  details: z.record(z.string(), z.string()),
});
export type Row = z.infer<typeof row>;

export const formSchema = z.object({
  quarry: z.array(row),
  pursuers: z.array(row),
  fleeing: z.enum(SIDES),
  speedsIn: z.enum(['rates', 'feet']),
  distance: z.string(),
  setting: z.enum(SETTINGS),
  haven: z.string(),
  encounters: z.boolean(),
  scenery: scenerySchema.nullable(),
});
export type Form = z.infer<typeof formSchema>;

export function plainRow(speed: string, count = '1'): Row {
  return { name: '', speed, count, rank: 'player', inventory: '', details: {} };
}

export const FIRST_FORM: Form = {
  quarry: [plainRow('9', '4')],
  pursuers: [plainRow('9', '6')],
  fleeing: 'party',
  speedsIn: 'rates',
  distance: '0',
  setting: 'dungeon',
  haven: '',
  encounters: true,
  scenery: null,
};

/** The same speeds in the other unit. */
export function withSpeedsIn(form: Form, speedsIn: Form['speedsIn']): Form {
  if (speedsIn === form.speedsIn) return form;
  const convert = (one: Row): Row => {
    const speed =
      Number(one.speed || Number.NaN) * (speedsIn === 'feet' ? FEET_PER_POINT : 1 / FEET_PER_POINT);
    return Number.isFinite(speed) ? { ...one, speed: String(Number(speed.toFixed(3))) } : one;
  };
  return { ...form, speedsIn, quarry: form.quarry.map(convert), pursuers: form.pursuers.map(convert) };
}

/** The same head start in another setting. One that cannot be read is left as it was typed. */
export function withSetting(form: Form, setting: Setting): Form {
  const read = orRefusal(() => ({ distance: readDistance(form.distance, form.setting) }));
  if (typeof read === 'string') return { ...form, setting };
  return { ...form, setting, distance: String(convertDistance(read.distance, form.setting, setting)) };
}

export function rateOf({ speed }: Pick<Row, 'speed'>, speedsIn: Form['speedsIn'], whose: string): number {
  return readSpeed(speedsIn === 'feet' && /\d\s*$/.test(speed) ? `${speed.trim()}ft` : speed, whose);
}

function statedIn<Key extends Detail, Value>(
  one: Row,
  keys: readonly Key[],
  read: (typed: string, key: Key) => Value,
): Partial<Record<Key, Value>> {
  const stated = keys.filter((key) => one.details[key]?.trim());
  return Object.fromEntries(stated.map((key) => [key, read(one.details[key].trim(), key)])) as never;
}

function readRow(one: Row, form: Form, whose: string): { kind: Kind; fighter: Fighter } {
  const number = (typed: string, key: keyof typeof NUMBERS): number => {
    const { label, least, most } = NUMBERS[key];
    const value =
      (key === 'hide' ? readChance : key === 'armourClass' || key === 'attack' ? readAscending : readNumber)(
        typed,
      ) ?? Number.NaN;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new ChaseRefusal(`${whose}: ${label} must be a whole number from ${least} to ${most}.`);
  };
  const roll = (typed: string, key: keyof typeof DICE): number | string => {
    const written = readRoll(typed);
    if (typeof written === 'string' || (written && written <= 9999)) return written;
    throw new ChaseRefusal(`${whose}: ${DICE[key].label} must be a number, or dice such as 1d8+1.`);
  };
  if (!/^\s*\d+\s*$/.test(one.count)) throw new ChaseRefusal(`${whose}: say how many, as a whole number.`);
  const inventory = one.inventory.trim() ? one.inventory.split(/[,;\n]/).map((item) => item.trim()) : [];
  const stated = {
    ...statedIn(one, ['gear', 'hide', 'constitution', 'morale', 'slots'], number),
    rank: one.rank,
    inventory,
  };
  return {
    kind: {
      name: one.name.trim(),
      rate: rateOf(one, form.speedsIn, whose),
      count: Number(one.count),
      names: one.names,
      stated,
    },
    fighter: {
      ...statedIn(one, ['armourClass', 'attack', 'morale'], number),
      ...statedIn(one, ['hp', 'damage'], roll),
      ...(one.icon && { icon: one.icon }),
      ...(one.missile && { missile: one.missile }),
    },
  };
}

/** Each side's fighting numbers, in the order of its runners. */
export type Fighters = Record<Role, Fighter[]>;

export interface Reading {
  readonly terms: Terms;
  readonly fighters: Fighters;
}

/** Throws a `ChaseRefusal` that names the first thing wrong. */
export function readForm(form: Form): Reading {
  const [quarry, pursuers] = (['quarry', 'pursuers'] as const).map((role) => {
    const rows = form[role].map((one, i) =>
      readRow(one, form, one.name.trim() ? quoted(one.name) : `Row ${i + 1} of the ${role}`),
    );
    const kinds = muster(
      rows.map(({ kind }) => kind),
      role,
    );
    return {
      runners: kinds.flat(),
      fighters: kinds.flatMap((runners, i) => runners.map(() => rows[i].fighter)),
    };
  });
  return {
    terms: chaseTerms({ ...form, quarry: quarry.runners, pursuers: pursuers.runners }),
    fighters: { quarry: quarry.fighters, pursuers: pursuers.fighters },
  };
}

/** A scenario's figures as rows, with those who are alike in one. */
export function rowsOf(members: readonly Member[]): Row[] {
  const rows = new Map<string, Row>();
  for (const member of members) {
    const one = runnerOf(member);
    const { hp, armourClass, attack, damage, missile, icon } = member.figure;
    const numbers = { gear: one.gear, hide: one.hide, morale: one.morale, armourClass, attack };
    const details = { ...numbers, hp: formatDice(hp), damage: formatDice(damage) };
    const alike: Row = {
      ...plainRow(String(one.rate)),
      name: kindOf(one),
      rank: one.rank,
      details: Object.fromEntries(Object.entries(details).map(([key, value]) => [key, String(value)])),
      ...(icon && { icon }),
      ...(missile && {
        missile: {
          range: missile.range,
          damage: missile.damage.count ? formatDice(missile.damage) : missile.damage.bonus,
        },
      }),
    };
    const key = JSON.stringify(alike);
    const names = [...(rows.get(key)?.names ?? []), one.name];
    const count = String(names.length);
    rows.set(key, { ...alike, name: names.length === 1 ? one.name : alike.name, count, names });
  }
  return [...rows.values()];
}
