import { DICE_PATTERN, formatDice, type Handful } from './expression.ts';

// Numbers and dice as books print them. Each reader gives undefined for text whose meaning is not plain.

export const FEET_PER_POINT = 2.5;

/** Longer than any entry in a stat block. It bounds the work of the patterns. */
const LONGEST = 200;
const AMOUNT = String.raw`[-+]? ?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+\.?\d*|\.\d+)`;
const FEET = String.raw`(?:feet\b|foot\b|ft\b\.?|')`;

/** With one kind of dash, quote and space, and without Markdown's stars. */
export function plainPunctuation(text: string): string {
  return text
    .replace(/''|[‘’′]{2}|[“”″]/g, '"')
    .replace(/[‘’′´ʼ]/g, "'")
    .normalize('NFKC')
    .replace(/[\u00ad\u200b-\u200d\u2060\ufeff*`]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('\u2044', '/')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The same, in lower case. */
export function plainly(text: string): string {
  return plainPunctuation(text).toLowerCase();
}

function matched(pattern: string, text: string): string[] {
  const parts = text.length > LONGEST ? null : new RegExp(`^${pattern}$`).exec(plainly(text));
  return parts?.slice(1) ?? [];
}

function amountOf(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits.replace(/[ ,]/g, '')) + 0;
}

/** What may follow a value without changing it: `(leather armor)`, `(9 with king)`. */
const ASIDE = String.raw`(?: ?\([^()]*\))?[.,;]?`;

/** `15`, `−1`, `1,000`, `+4 to hit`, `3 rounds` or `7 (9 with king)`. */
export function readNumber(text: string): number | undefined {
  return amountOf(matched(`(${AMOUNT})(?: (?:to hit|rounds?|points?|cells?|squares?))?${ASIDE}`, text)[0]);
}

/** An armour class or attack bonus. Of `6 [13]` or `19 [+1]`, the ascending value is in the bracket. */
export function readAscending(text: string): number | undefined {
  const bare = plainly(text).replace(/^ac:? ?/, '');
  return amountOf(matched(String.raw`${AMOUNT} ?\[(${AMOUNT}) ?\]${ASIDE}`, bare)[0]) ?? readNumber(bare);
}

/** A chance in 6: `2`, `2-in-6`, `2/6` or `1–2 on 1d6`. */
export function readChance(text: string): number | undefined {
  const [chance] = matched(
    `(?:1 ?- ?)?(\\d) ?(?:-? ?in ?-? ?|/ ?|: ?|on (?:a |1)?d)6(?: chance)?${ASIDE}`,
    text,
  );
  return amountOf(chance) ?? readNumber(text);
}

/** A share of one: `0.5`, `50%` or `½`. */
export function readShare(text: string): number | undefined {
  const [part, whole = '100'] = matched(`(${AMOUNT}) ?(?:%|/ ?([1-9]\\d*))`, text);
  return part === undefined ? readNumber(text) : (amountOf(part) as number) / Number(whole);
}

/** Books in metres count a 5-foot square as a metre and a half. */
const FEET_IN: readonly (readonly [unit: string, feet: number])[] = [
  [`${FEET}?`, 1],
  [String.raw`(?:yards?|yds?\.?)`, 3],
  ['(?:m|met(?:re|er)s?)', 5 / 1.5],
];

/** `60`, `60’`, `60 ft.`, `20 yards` or `18 m`. Of a range such as `80/320 ft.`, the first. */
export function readFeet(text: string): number | undefined {
  for (const [unit, feet] of FEET_IN) {
    const [first] = matched(
      `(${AMOUNT})[ -]?(?:${unit} ?/ ?${AMOUNT} ?){0,2}${unit}(?: radius)?${ASIDE}`,
      text,
    );
    if (first !== undefined) return Number(((amountOf(first) as number) * feet).toFixed(6));
  }
  return undefined;
}

/** A rate in points, which may have a fraction. `12`, `30 ft.`, `120' (40')` and `12"` are all 12. */
export function readRate(text: string): number | undefined {
  const [turn, round] = matched(String.raw`(\d+) ?${FEET}? ?\((\d+) ?${FEET}?\)(?:[ ,;/].*)?`, text);
  if (turn !== undefined && Math.abs(Number(turn) / 3 - Number(round)) < 1) return Number(turn) / 10;
  const [inches] = matched(String.raw`(\d+\.?\d*) ?"(?:[ ,;/(].*)?`, text);
  if (inches !== undefined) return Number(inches);
  // Of several speeds the first is on foot, unless it has none.
  const speeds = plainly(text.slice(0, LONGEST + 1))
    .split(/[,;] ?(?=[a-z])|, (?=\d)/)
    .map((speed) => speed.replace(/^(?:speed|walk|fly|swim|climb|burrow):? ?/, ''));
  const rates = speeds.map((speed) => {
    const feet = readFeet(speed);
    return readNumber(speed) ?? (feet === undefined ? undefined : feet / FEET_PER_POINT);
  });
  return rates[0] === 0 ? (rates.find(Boolean) ?? 0) : rates[0];
}

const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

/** The dice that old books mean by a range: 2–8 is 2d4, and 2–7 is 1d6+1. */
function diceSpanning(low: number, high: number): string {
  const fits = (count: number): boolean => USUAL_SIDES.includes((high - low) / count + 1);
  const count = [low, 1, 2, 3, 4, 5, 6].find((each) => each > 0 && fits(each)) ?? 1;
  return formatDice({ count, sides: (high - low) / count + 1, bonus: low - count });
}

/** Words that stand for a number which only the character's sheet has, or that change the roll. */
const ARITHMETIC =
  /\b(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|mod(?:ifier)?|bonus|pb|level|lvl|half|halved|doubled?|twice|times|minus|per|x|d|hd)\b/;
const WORDS = String.raw`(?: (?:\+ )?[a-z][a-z ,'/-]*)?`;

/** The sum of `1d8 + 2 + 1d6`, with dice of one kind gathered. */
function summed(terms: string): number | string | undefined {
  const signed = terms.replaceAll(' ', '').replaceAll('+-', '-').replaceAll('d%', 'd100');
  if (!/^(?:\d*d\d+|\d+)(?:\+\d*d\d+|[+-]\d+)*$/.test(signed)) return undefined;
  const counts = new Map<number, number>();
  let bonus = 0;
  for (const [term, count, sides] of signed.matchAll(/\+?(\d*)d(\d+)|[+-]?\d+/g)) {
    if (sides === undefined) bonus += Number(term);
    else counts.set(Number(sides), (counts.get(Number(sides)) ?? 0) + Number(count || 1));
  }
  // `1+1` and `1-1` are hit dice, and no sum.
  if (counts.size === 0) return /^\d+$/.test(signed) ? bonus : undefined;
  const [first, ...more] = [...counts].map(([sides, count]): Handful => ({ count, sides }));
  const written = formatDice({ ...first, more, bonus });
  return DICE_PATTERN.test(written) ? written : undefined;
}

/**
 * A number, or dice as a scenario writes them, from `1d4 − 1`, `1d6+-1`, `2–8`, `7 (2d6)`, `1d6 piercing`
 * or `5 (1d6 + 2) slashing plus 3 (1d6) fire damage`.
 */
export function readRoll(text: string): number | string | undefined {
  if (text.length > LONGEST) return undefined;
  const plain = plainly(text).replace(/\.$/, '');
  const packed = plain.replaceAll(' ', '');
  if (DICE_PATTERN.test(packed)) return packed;
  const terms = plain
    .replace(/(\d) ?d ?(?=[\d%])/g, '$1d')
    .replace(/(\d)(?=hp\b)/g, '$1 ')
    .replace(/(?:(?<=^|[a-z+] )\d+ ?)?\((\d*d[\d%][\dd%+ -]*)\)/g, '$1')
    .replace(/ ?\([^()\d]*\)/g, '')
    .split(/,? (?:plus|and) (?=\d|d\d)|(?<=[a-z]{2}) ?\+ ?(?=\d|d\d)/)
    .map((part) => {
      const [sum, words = ''] = matched(String.raw`((?:d?[\d%]|[+ -])*d?[\d%])(${WORDS})`, part);
      if (sum === undefined || ARITHMETIC.test(words)) return '?';
      const [low, high] = matched(String.raw`(\d+) ?- ?(\d+)`, sum).map(Number);
      if (low < high) return diceSpanning(low, high);
      return /\d \d/.test(sum) ? '?' : sum;
    });
  return summed(terms.join('+'));
}
