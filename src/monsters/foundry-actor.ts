import * as z from 'zod';
import { readFeet, readRoll } from '../dice/notation.ts';
import { arm, type Blow } from './blows.ts';
import { readSize, readSpeeds } from './body.ts';
import { routineIn } from './fifth-edition.ts';
import { plainText } from './plain-text.ts';
import { Sheet, type StatBlock } from './sheet.ts';
import { guessTemper, hasKeenNose, modifierOf, signed } from './temper.ts';

// Foundry's versions differ in what they leave out and in whether a number is text, so every part may be missing.
const part = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object(shape).partial().optional().catch(undefined);
const number = z
  .union([z.number(), z.string().trim().min(1).pipe(z.coerce.number())])
  .optional()
  .catch(undefined);
const text = z.string().optional().catch(undefined);
const flag = z.boolean().optional().catch(undefined);
const table = <Value extends z.ZodType>(value: Value) =>
  z.record(z.string(), value).optional().catch(undefined);

const ranges = { darkvision: number, blindsight: number, tremorsense: number, truesight: number };
const roll = part({
  number,
  denomination: number,
  bonus: number,
  custom: part({ enabled: flag, formula: text }),
});

const item = z.object({
  name: z.string().catch(''),
  type: text,
  system: part({
    equipped: flag,
    description: part({ value: text }),
    type: part({ value: text }),
    armor: part({ value: number, dex: number, type: text, magicalBonus: number }),
    range: part({ value: number, units: text }),
    properties: z.array(z.string()).catch([]),
    magicalBonus: number,
    proficient: number,
    ability: text,
    actionType: text,
    attackBonus: number,
    damage: part({ base: roll, parts: z.array(z.array(z.string())).catch([]) }),
    activities: table(
      part({
        type: text,
        attack: part({ ability: text, bonus: number, flat: flag }),
        damage: part({ parts: z.array(roll).catch([]) }),
      }),
    ),
  }),
});

const system = z.object({
  abilities: table(part({ value: number })),
  skills: table(part({ value: number, bonuses: part({ check: number }) })),
  details: part({ cr: number, alignment: text, type: part({ value: text }) }),
  traits: part({ size: text }),
  attributes: z.object({
    ac: part({ flat: number, value: number, calc: text }),
    hp: part({ max: number, value: number, formula: text }),
    movement: part({ walk: number, fly: number, swim: number, climb: number, burrow: number, units: text }),
    senses: part({ ...ranges, units: text, ranges: part(ranges) }),
  }),
});

const actorSchema = z.object({ name: text, system, items: z.array(item).catch([]) });
type Actor = z.infer<typeof actorSchema>;
type Item = z.infer<typeof item>;

const SIZES: Readonly<Record<string, string>> = {
  sm: 'Small',
  med: 'Medium',
  lg: 'Large',
  grg: 'Gargantuan',
};

function inFeet(distance: number | undefined, units: string | undefined): number | undefined {
  return distance && units === 'm' ? readFeet(`${distance} m`) : distance;
}

function modifier({ system }: Actor, ability: string): number {
  return modifierOf(system.abilities?.[ability]?.value ?? 10);
}

function proficiency({ system }: Actor): number {
  return Math.max(2, Math.ceil((system.details?.cr ?? 0) / 4) + 1);
}

function readArmour(sheet: Sheet, actor: Actor): void {
  const { flat, value, calc = 'flat' } = actor.system.attributes.ac ?? {};
  const stated = flat ?? value;
  const worn = actor.items.filter(({ type, system }) => type === 'equipment' && system?.equipped);
  const sortOf = ({ system }: Item): string => system?.type?.value ?? system?.armor?.type ?? '';
  const ratingOf = (each?: Item): number =>
    (each?.system?.armor?.value ?? 0) + (each?.system?.armor?.magicalBonus ?? 0);
  const suit = worn.find((each) => ['light', 'medium', 'heavy'].includes(sortOf(each)));
  const shield = worn.find((each) => sortOf(each) === 'shield');
  if (calc === 'flat' || calc === 'natural') {
    const held = calc === 'natural' ? shield : undefined;
    sheet.read(
      'armourClass',
      stated && stated + ratingOf(held),
      `${calc} ${stated ?? 'armour'}${held ? ` and ${held.name}` : ''}`,
    );
    return;
  }
  const most = suit?.system?.armor?.dex ?? (suit && sortOf(suit) === 'medium' ? 2 : Infinity);
  const dexterity = suit && sortOf(suit) === 'heavy' ? 0 : Math.min(most, modifier(actor, 'dex'));
  const words = [suit?.name ?? 'no armour', shield?.name, `Dexterity ${signed(dexterity)}`]
    .filter(Boolean)
    .join(', ');
  const sum = (suit ? ratingOf(suit) : calc === 'mage' ? 13 : 10) + dexterity + ratingOf(shield);
  sheet.note('armourClass', sum, words, calc !== 'default' && `Foundry works it out as "${calc}"`);
}

function diceOf(dice: z.infer<typeof roll>, bonus: number): number | string | undefined {
  if (dice?.custom?.enabled) return readRoll(dice.custom.formula?.replace('@mod', String(bonus)) ?? '');
  if (!dice?.denomination) return undefined;
  const added = bonus + (dice.bonus ?? 0);
  return readRoll(`${dice.number ?? 1}d${dice.denomination}${added ? signed(added) : ''}`);
}

function blowOf(actor: Actor, { name, system: weapon = {} }: Item, times: number): Blow {
  const { properties = [], magicalBonus: magic = 0 } = weapon;
  // A weapon's other attacks add damage in special cases, so the plainest is its usual one.
  const [activity] = Object.values(weapon.activities ?? {})
    .filter((each) => each?.type === 'attack')
    .sort((a, b) => (a?.damage?.parts?.length ?? 0) - (b?.damage?.parts?.length ?? 0));
  const range = inFeet(weapon.range?.value, weapon.range?.units) ?? 0;
  const thrown = properties.includes('thr');
  const shoots =
    /R$/.test(weapon.type?.value ?? '') || weapon.actionType === 'rwak' || (range > 20 && !thrown);
  const usual = properties.includes('fin') ? ['str', 'dex'] : [shoots ? 'dex' : 'str'];
  const ability = activity?.attack?.ability || weapon.ability;
  const added = Math.max(...(ability ? [ability] : usual).map((each) => modifier(actor, each))) + magic;
  const stated = activity?.attack?.bonus ?? weapon.attackBonus ?? 0;
  const bonus = activity?.attack?.flat
    ? stated
    : stated + added + proficiency(actor) * (weapon.proficient ?? 1);
  const formula = weapon.damage?.parts?.[0]?.[0]?.replace('@mod', String(added));
  const damage = diceOf(weapon.damage?.base, added) ?? readRoll(formula ?? '');
  return {
    words: `${name} ${signed(bonus)}${damage ? `, ${damage}` : ''}`,
    times,
    bonus,
    damage,
    extra: diceOf(activity?.damage?.parts?.[0], 0),
    melee: !shoots,
    range: shoots || thrown ? range : undefined,
  };
}

function readWeapons(sheet: Sheet, actor: Actor): void {
  const multiattack = actor.items.find(({ name }) => /^multiattack/i.test(name));
  const routine = routineIn(plainText(multiattack?.system?.description?.value ?? ''));
  const weapons = actor.items.filter(({ type }) => type === 'weapon');
  const blows = weapons.map((weapon) => blowOf(actor, weapon, routine?.timesWith(weapon.name) ?? 0));
  arm(sheet, blows, routine ?? { times: 1, words: 'no Multiattack' });
  if (multiattack && !routine) sheet.guess('attacks', 2, 'its Multiattack gives no number');
}

/** An actor of Foundry's dnd5e system, or undefined for any other data. */
export function readFoundryActor(data: unknown): StatBlock | undefined {
  // Before Foundry 10, `system` was called `data`.
  const renamed = (each: unknown): object => ({ system: Object(each).data, ...Object(each) });
  const { items } = Object(data);
  const actor = actorSchema.safeParse({
    ...renamed(data),
    items: Array.isArray(items) ? items.map(renamed) : [],
  }).data;
  if (!actor?.system.abilities?.dex) return undefined;
  const { attributes, abilities, skills, details, traits } = actor.system;
  const sheet = new Sheet('Foundry actor', actor.name?.trim() || undefined);
  readArmour(sheet, actor);
  const { max, value, formula = '' } = attributes.hp ?? {};
  sheet.note(
    'hp',
    max || value || readRoll(formula),
    `${max || value || ''} ${formula && `(${formula})`}`.trim(),
    !max && 'it has no maximum',
  );
  const { walk, units, ...others } = attributes.movement ?? {};
  const speeds = Object.entries({ walk, ...others }).filter(([, speed]) => speed);
  readSpeeds(
    sheet,
    inFeet(walk, units),
    Object.values(others).flatMap((speed) => inFeet(speed, units) || []),
    speeds.map(([way, speed]) => `${way} ${speed}`).join(', ') || 'no speed',
  );
  if (attributes.senses) {
    const senses = { ...attributes.senses, ...attributes.senses.ranges };
    const dark = inFeet(senses.darkvision, senses.units) ?? 0;
    sheet.read('darkvision', dark, dark ? `darkvision ${senses.darkvision}` : 'none among its senses');
    const blind = inFeet(senses.blindsight || senses.tremorsense || senses.truesight, senses.units);
    if (blind) sheet.guess('blindsense', blind, 'from its other senses: blindsense also works through walls');
  }
  if (traits?.size) readSize(sheet, Object.hasOwn(SIZES, traits.size) ? SIZES[traits.size] : traits.size);
  readWeapons(sheet, actor);
  const skill = (key: string, ability: string): number =>
    modifier(actor, ability) +
    Math.floor((skills?.[key]?.value ?? 0) * proficiency(actor)) +
    (skills?.[key]?.bonuses?.check ?? 0);
  const strength = abilities.str?.value;
  sheet.read('strength', strength, `Strength ${strength}`);
  guessTemper(sheet, {
    stealth: skill('ste', 'dex'),
    perception: skill('prc', 'wis'),
    keenNose: actor.items.some(({ name }) => hasKeenNose(name)),
    keenEars: actor.items.some(({ name }) => /^keen .*(hearing|senses)/i.test(name)),
    strength,
    intelligence: abilities.int?.value,
    type: details?.type?.value,
    lawful: /^lawful/i.test(details?.alignment ?? ''),
  });
  return sheet.finished();
}
