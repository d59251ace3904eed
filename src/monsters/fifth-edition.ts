import { readFeet, readRoll } from '../dice/notation.ts';
import { type Block, SIZE_LINE } from './blocks.ts';
import { arm, type Blow } from './blows.ts';
import { DISTANCE, offersMore, readSize, readSpeeds, senseIn } from './body.ts';
import { Sheet, type StatBlock } from './sheet.ts';
import { guessTemper, hasKeenNose, modifierOf } from './temper.ts';

const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNT = `\\b(${COUNTS.join('|')}|once|twice|\\d+)\\b`;
const ROLL = String.raw`\d+ ?\([^()]*\)|\d*d\d+(?: ?[-+] ?\d+)?|\d+`;
const ATTACK = /\b(Melee or Ranged|Melee|Ranged)(?: Weapon| Spell)? Attack(?: Roll)? ?[:.]? ?([-+] ?\d+)/gi;

/** Scores stand each beside its name, or in a row under all six names. */
function scoresIn(text: string): Partial<Record<(typeof ABILITIES)[number], number>> {
  const row = /str dex con int wis cha (.{0,120})/i.exec(text)?.[1].replace(/\([^()]*\)|[-+] ?\d+/g, '');
  const scores = row?.match(/\d+/g);
  return Object.fromEntries(
    ABILITIES.flatMap((ability, i) => {
      const score =
        scores?.[i] ?? new RegExp(`(?<![a-z])${[...ability].join(' ?')}:? ?(\\d+)`, 'i').exec(text)?.[1];
      return score ? [[ability, Number(score)]] : [];
    }),
  );
}

function countOf(word: string): number {
  return { once: 1, twice: 2 }[word] ?? (COUNTS.indexOf(word) + 1 || Number(word));
}

/** How many attacks a Multiattack makes in all, and how many of them with a named weapon. */
export function routineIn(
  text: string,
): { times: number; words: string; timesWith(name: string): number } | undefined {
  const words = new RegExp(
    `(?:makes?|attacks) (?:either )?${COUNT}[^.]{0,160}(?:\\. If [^.]{0,120})?`,
    'i',
  ).exec(text)?.[0];
  if (!words) return undefined;
  const [head, tail] = words
    .toLowerCase()
    .split(/\. | or (?=it |\w+ \w+ attacks)/)[0]
    .split(/:|attacks ?-/);
  const partsOf = (part: string): RegExpExecArray[] => [
    ...part.matchAll(new RegExp(`${COUNT}((?:(?!${COUNT}).)*)`, 'g')),
  ];
  const counted = partsOf(head).filter(([, , rest], i) => i === 0 || /attack/.test(rest));
  const parts = partsOf(tail ?? head);
  return {
    words,
    times: counted.reduce((sum, [, count]) => sum + countOf(count), 0),
    timesWith: (name) => {
      const part = parts.find(
        ([, , rest]) => name && rest.split(' or ')[0].includes(name.toLowerCase().replace(/s$/, '')),
      );
      return part ? countOf(part[1]) : 0;
    },
  };
}

function blowsIn(text: string, timesWith?: (name: string) => number): Blow[] {
  const heads = [...text.matchAll(ATTACK)];
  return heads.map(({ 0: head, 1: reach, 2: bonus, index }, i) => {
    const before = text.slice(Math.max(0, index - 90), index).replace(/ ?\([^()]*\)|[.: ]+$/g, '');
    const name = (before.split(/[.!:#] |\bActions /i).at(-1) ?? '').split(' ').slice(-3).join(' ');
    const rest = text.slice(index + head.length, Math.min(heads[i + 1]?.index ?? Infinity, index + 400));
    const hit = new RegExp(`(?:Hit ?: ?|[.,] )(${ROLL})(?= [a-z]+ damage| damage)(.*?)(?:\\. |$)`, 'i').exec(
      rest,
    );
    const rollIn = (pattern: string): number | string | undefined => {
      const roll = new RegExp(pattern, 'i').exec(hit?.[2] ?? '')?.[1];
      return roll === undefined ? undefined : readRoll(roll);
    };
    const range = new RegExp(`ranged? (${DISTANCE})`, 'i').exec(rest.slice(0, 90))?.[1];
    return {
      words: `${name} ${bonus.replace(' ', '')}${hit ? `, ${hit[1]}` : ''}${range ? `, range ${range}` : ''}`,
      times: timesWith?.(name) ?? 0,
      bonus: Number(bonus.replace(' ', '')),
      damage: hit ? readRoll(hit[1]) : undefined,
      extra: rollIn(`^ \\w+ damage,? plus (${ROLL}) \\w+ damage(?! if)`),
      melee: /melee/i.test(reach),
      range: range && /ranged/i.test(reach) ? readFeet(range) : undefined,
      rangedDamage: rollIn(`or (${ROLL}) \\w+ damage at range`),
    };
  });
}

function readSenses(sheet: Sheet, text: string): string {
  const senses = /\bSenses\b:?(.{0,200}?)(?:Languages|Challenge|\bCR\b|$|(?<=Perception \d+\b))/i.exec(
    text,
  )?.[1];
  const dark = senseIn(senses ?? text, 'dark ?vision');
  const [, only] = /dark ?vision[^,;(]*\(([^()]* only)\)/i.exec(senses ?? '') ?? [];
  if (dark)
    sheet.note('darkvision', dark.feet, dark.words, senses === undefined ? 'it has no Senses line' : only);
  else if (senses !== undefined)
    sheet.note('darkvision', 0, 'none among its senses', /dark/i.test(senses) && 'but it speaks of the dark');
  const blind = senseIn(senses ?? '', 'blindsight|tremorsense|truesight');
  if (blind) sheet.guess('blindsense', blind.feet, `${blind.words}: blindsense also works through walls`);
  if (/blind beyond/i.test(senses ?? '')) sheet.read('blind', true, 'blind beyond that');
  return senses ?? '';
}

function readWalk(sheet: Sheet, words: string): void {
  const speeds = [
    ...words
      .replace(/\([^()]*\)/g, '')
      .matchAll(new RegExp(`(fly|swim|climb|burrow)?:? ?(${DISTANCE})`, 'gi')),
  ];
  const feet = speeds.map(([, , distance]) => readFeet(distance) ?? 0);
  const walks = feet.filter((_, i) => !speeds[i][1]);
  readSpeeds(
    sheet,
    walks[0],
    feet.filter((_, i) => speeds[i][1]),
    words,
    walks.length > 1 && 'the first of several',
  );
}

export function isFifthEdition({ text, lead }: Block): boolean {
  return (
    SIZE_LINE.test(lead) || /passive Perception|(?:Weapon Attack|Attack Roll) ?:|str dex con/i.test(text)
  );
}

/** Both printings, of 2014 and 2024. */
export function readFifthEdition({ name, lead, text, entries }: Block): StatBlock {
  const sheet = new Sheet('fifth edition', name);
  for (const [key, words] of [
    ['armourClass', entries.armour],
    ['hp', entries.hitPoints],
  ] as const) {
    if (words === undefined) continue;
    const [, number, rest = ''] = /^(\d+)(?![d\d])(.*)/.exec(words) ?? [];
    sheet.note(key, number ? Number(number) : readRoll(words), words, offersMore(rest));
  }
  if (entries.speed !== undefined) readWalk(sheet, entries.speed);
  const [sizeLine, size, type] = SIZE_LINE.exec(lead) ?? [];
  if (size) readSize(sheet, size, / or /.test(sizeLine ?? '') && 'the first of two');
  const routine = routineIn(/Multiattack(.{0,300})/i.exec(text)?.[1] ?? '');
  arm(sheet, blowsIn(text, routine?.timesWith), routine ?? { times: 1, words: 'no Multiattack' });
  if (!routine && /Multiattack/i.test(text)) sheet.guess('attacks', 2, 'its Multiattack gives no number');
  const passive = /passive Perception:? ?(\d+)/i.exec(readSenses(sheet, text))?.[1];
  const { str, dex, int, wis } = scoresIn(text);
  const skill = (called: string, score?: number): number | undefined => {
    const bonus = new RegExp(`${called}:? ?([-+]) ?(\\d+)`, 'i').exec(text);
    return bonus ? Number(bonus[1] + bonus[2]) : score && modifierOf(score);
  };
  if (str) sheet.read('strength', str, `Strength ${str}`);
  guessTemper(sheet, {
    stealth: skill('Stealth', dex),
    perception: passive ? Number(passive) - 10 : skill('Perception', wis),
    keenNose: hasKeenNose(text),
    keenEars: /keen (?:\w+ and )?(?:hearing|senses)/i.test(text),
    strength: str,
    intelligence: int,
    type: type?.toLowerCase().replace(/sit$/, 'sity'),
    lawful: /\blawful/i.test(lead),
  });
  return sheet.finished();
}
