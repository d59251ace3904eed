import { formatDice } from '../dice/expression.ts';
import { readAscending, readChance, readNumber, readRate, readRoll } from '../dice/notation.ts';
import type { Block } from './blocks.ts';
import { arm, type Blow } from './blows.ts';
import { offersMore, readDarkvisionInProse, readSize } from './body.ts';
import { Sheet, type StatBlock } from './sheet.ts';
import { guessTemper, hasKeenNose, type Traits } from './temper.ts';

type Entries = Block['entries'];
type Game = 'Basic and Expert' | 'Advanced' | 'Basic Fantasy';

const BRACKETED = /^[-+]?\d+ ?\[ ?[-+]?\d+ ?\]/;
const ROLL = /\d*d\d+(?: ?[-+] ?\d+(?![d\d]))?|\d+ ?- ?\d+|^\d+(?= ?(?:hp|points?)?(?:$| ?[+/,]| or ))/i;
const SHOT = /bow\b|sling|thrown|javelin|\brock|boulder|dart|spike/i;
const SHOT_FEET = 60;
/** The worst descending armour class. A bare one above it must ascend. */
const UNARMOURED = 10;

function gameOf({ text, entries: { armour = '', speed = '' } }: Block): Game {
  if (BRACKETED.test(armour)) return 'Basic and Expert';
  const basic = /^\d+ ?(?:'|ft)/.test(speed) && /\bSave As\b/i.test(text) && /No\. of Attacks/i.test(text);
  const [, turn, round] = /^(\d+)\D+\((\d+)/.exec(speed) ?? [];
  const thirds = Math.abs(Number(turn) / 3 - Number(round)) < 1;
  if (Number.parseInt(armour, 10) > UNARMOURED || (basic && !thirds && /\bXP\b/.test(text)))
    return 'Basic Fantasy';
  return thirds || /\b(?:ML|Morale):? \d/i.test(text) ? 'Basic and Expert' : 'Advanced';
}

/** What a descending armour class or a THAC0 is taken from, to make it ascend. */
function baseOf(game: Game): number {
  return game === 'Advanced' ? 20 : 19;
}

function readArmour(sheet: Sheet, words: string, game: Game): void {
  const [pair] = BRACKETED.exec(words) ?? [];
  const [bare] = /^[-+]? ?\d+/.exec(words) ?? [''];
  const first = readNumber(bare);
  const several = offersMore(words.slice((pair ?? bare).length));
  if (first === undefined || first > UNARMOURED || game === 'Basic Fantasy')
    sheet.note('armourClass', first, words, several);
  else if (pair) sheet.note('armourClass', readAscending(pair), words, several);
  else sheet.note('armourClass', baseOf(game) - first, words, `taken as descending, from ${baseOf(game)}`);
}

/** `3+1` is 3d8+1, and `1/2` is a d4. */
function hitDiceIn(words: string): { level: number; roll: number | string | undefined; rest: string } {
  const [own] = /^(?:\d*d\d+(?: ?[-+] ?\d+)?|\d+ ?- ?\d+(?= ?(?:hp|hit point)))/i.exec(words) ?? [];
  if (own)
    return {
      level: /d/i.test(own) ? Number.parseInt(own, 10) || 1 : 0,
      roll: readRoll(own),
      rest: words.slice(own.length),
    };
  const [head = '', count, part, bonus] = /^(\d+)(?:\/([248])\b| ?([-+] ?\d+))?/.exec(words) ?? [];
  const rest = words.slice(head.length);
  if (!count) return { level: 0, roll: undefined, rest };
  if (/^ ?(?:hp|hit point)/i.test(rest)) return { level: 0, roll: Number(count), rest };
  if (part) return { level: 0, roll: `1d${8 / Number(part)}`, rest };
  const [level, added] = [Number(count), readNumber(bonus ?? '') ?? 0];
  // "5-8" is a choice of hit dice, where "1-1" is a die less one.
  if (-added > level) return { level, roll: `${level}d8`, rest: words };
  return { level, roll: formatDice({ count: level, sides: 8, bonus: added }), rest };
}

function readHits(sheet: Sheet, { hitDice, hitPoints }: Entries): void {
  if (hitDice !== undefined) {
    const { level, roll, rest } = hitDiceIn(hitDice);
    const [, each] = /(\d+) ?(?:hp|hit points) ?(?:per |a |each|\/ ?(?=HD|die))/i.exec(hitDice) ?? [];
    const rolled = each && level > 0 ? level * Number(each) : roll;
    const [, stated, more] = /\((\d+)([ /\d]*)hp\)/i.exec(hitDice) ?? [];
    sheet.note('hp', stated ? Number(stated) : rolled, hitDice, offersMore(rest + (more ?? '')));
  }
  const [first] = ROLL.exec(hitPoints ?? '') ?? /^\d+/.exec(hitPoints ?? '') ?? [];
  if (hitPoints && first) {
    const [number] = /^\d+(?![-d\d])/.exec(hitPoints) ?? [first];
    sheet.note('hp', readRoll(number), hitPoints, offersMore(hitPoints.slice(number.length)));
  }
}

/** Bare feet are a turn's where a man makes 120, and a round's where he makes 40. */
function readMove(sheet: Sheet, words: string, game: Game): void {
  const [first, number, unit = '', bracket] =
    /(\d+) ?("|'|ft\.?|feet)?( ?\(\d+ ?(?:'|ft\.?|feet)?\))?/i.exec(words) ?? [];
  if (!first) {
    sheet.read('move', undefined, words);
    return;
  }
  const aloft =
    /^\D*(?:fly|swim)/i.test(words) ||
    /^ (?:fly|swim)(?:m?ing)?(?! ?\d)/i.test(words.slice(words.indexOf(first) + first.length));
  const doubt = aloft && 'it does not walk';
  const feet = Number(number);
  const paired = bracket && Math.abs(feet / 3 - Number.parseInt(bracket.replace(/\D/g, ''), 10)) < 1;
  if (game !== 'Basic Fantasy' && paired) sheet.note('move', Math.round(readRate(first) ?? 0), words, doubt);
  else if (unit === '"' || (unit === '' && feet < 30)) sheet.note('move', feet, words, doubt);
  else if (game === 'Basic Fantasy' || (game !== 'Advanced' && feet < 60))
    sheet.note('move', Math.round(feet * 0.3), words, 'taken as feet a round, where a man makes 40');
  else sheet.note('move', Math.round(feet / 10), words, 'taken as feet a turn, where a man makes 120');
}

function rollIn(words: string): number | string | undefined {
  return readRoll(ROLL.exec(words.trim())?.[0] ?? '');
}

/** Splits at a separator that is outside round brackets. */
function partsOf(words: string, separator: string): string[] {
  return words.split(new RegExp(`(?:${separator})(?![^(]*\\))`, 'i')).map((part) => part.trim());
}

/** Such as `[2 x claw (1d4), 1 x bite (2d4)] or 1 x thrown rock (1d6)`. */
function blowsIn(attacks: string): Blow[] {
  return partsOf(attacks.replace(/[[\]]/g, ''), '(?<=\\)) or |(?<!\\d) or (?=\\d)').flatMap(
    (routine, choice) =>
      partsOf(routine, ',|/| and ').map((words) => {
        const shot = SHOT.test(words);
        return {
          words,
          times: choice === 0 ? Number.parseInt(words, 10) || 1 : 0,
          bonus: readNumber(/(?<=[a-z] )[-+]\d+(?= ?\()/i.exec(words)?.[0] ?? ''),
          damage: rollIn(/\(([^()]*)/.exec(words)?.[1] ?? ''),
          melee: !shot,
          range: shot ? SHOT_FEET : undefined,
          rangeGuessed: true,
        };
      }),
  );
}

/** The count and the damage are entries of their own: `3` and `1-4/1-4/1-8`, or `2 claws, 1 bite` and `1d4 claw, 1d8 bite`. */
function readCountAndDamage(sheet: Sheet, attacks: string, damage: string): void {
  const counts = partsOf(partsOf(attacks, ' or ')[0], ',|/(?=\\d+ )| and |\\+').map(
    (part) => Number.parseInt(part, 10) || 0,
  );
  const rolls = partsOf(partsOf(damage, ' or ')[0], ',|/| and ');
  const blows = rolls.map((words, i) => ({
    words,
    times: (counts.length === rolls.length && counts[i]) || 1,
    damage: rollIn(words),
    melee: true,
  }));
  const times = counts.reduce((sum, count) => sum + count, 0);
  arm(sheet, blows, times > 0 ? { times, words: attacks } : undefined);
}

function readBonus(sheet: Sheet, { thac0, attackBonus, hitDice }: Entries, game: Game): void {
  if (hitDice !== undefined) {
    const { level } = hitDiceIn(hitDice);
    sheet.guess(
      'attack',
      Math.min(15, game === 'Basic and Expert' ? Math.max(0, level - 1) : level),
      `hit dice ${hitDice}`,
    );
  }
  const stated = /^[-+]?\d+/.exec(attackBonus ?? '') ?? /\((\+\d+)\)/.exec(hitDice ?? '')?.slice(1);
  if (stated) sheet.read('attack', Number(stated[0]), stated[0]);
  const [first, number, bracket] = /(\d+)( ?\[ ?[-+]?\d+ ?\])?/.exec(thac0 ?? '') ?? [];
  if (thac0 && first) {
    const bonus = bracket ? readAscending(first) : baseOf(game) - Number(number);
    sheet.note(
      'attack',
      bonus,
      `THAC0 ${thac0}`,
      !thac0.startsWith(first) ? 'the first of several' : offersMore(thac0.slice(first.length)),
    );
  }
}

function moraleIn(words: string | undefined): Traits['morale'] {
  if (words === undefined) return undefined;
  const [first] = /\d+/.exec(words) ?? [];
  if (first && (Number(first) > 12 || /^[a-z ]+\(/i.test(words)))
    return {
      words,
      value: Math.min(12, Math.round(1 + 0.55 * Number(first))),
      doubt: 'brought from 2d10 to 2d6',
    };
  return { words, value: first ? Number(first) : undefined };
}

const INTELLIGENCE = {
  non: 0,
  animal: 3,
  semi: 4,
  low: 6,
  average: 10,
  very: 12,
  high: 14,
  exc: 16,
  genius: 18,
};

/** Old-School Essentials, Basic Fantasy, AD&D and their kin, as a table or on one line. */
export function readOldSchool(block: Block): StatBlock {
  const { name, lead, text, entries } = block;
  const { armour, speed, attacks, damage, size, intelligence = '', alignment = '' } = entries;
  const game = gameOf(block);
  const sheet = new Sheet(game === 'Basic Fantasy' ? 'old-school, ascending armour' : 'old-school', name);
  if (armour !== undefined) readArmour(sheet, armour, game);
  readHits(sheet, entries);
  if (speed !== undefined) readMove(sheet, speed, game);
  readBonus(sheet, entries, game);
  if (damage !== undefined) readCountAndDamage(sheet, attacks ?? '', damage);
  else if (attacks !== undefined) arm(sheet, blowsIn(attacks));
  readDarkvisionInProse(sheet, text);
  const [described] =
    /\b(?:small|tiny|diminutive|huge)\b/i.exec(lead.slice(name?.length).split('.')[0]) ?? [];
  if (described) readSize(sheet, described.replace(/^dim.*/i, 'small'), 'from its description');
  if (size) readSize(sheet, size);
  const mind = Object.entries(INTELLIGENCE).find(([word]) => intelligence.toLowerCase().startsWith(word));
  guessTemper(sheet, {
    keenNose: hasKeenNose(text),
    intelligence: mind?.[1] ?? (/\b(?:mindless|unintelligent)\b/i.test(lead) ? 2 : undefined),
    type: /\bUndead:/i.test(text) ? 'undead' : undefined,
    lawful: /^(?:lawful(?! or)|L[GNE]?\b)/i.test(alignment),
    morale: moraleIn(entries.morale),
  });
  const [surprise, chance] = /\bSurprises?:? (?:\w+ )?on (?:a )?1 ?- ?([2-5])\b/i.exec(text) ?? [];
  if (surprise) for (const key of ['sneak', 'hide'] as const) sheet.guess(key, readChance(chance), surprise);
  return sheet.finished();
}
