/** What each game calls the entries of a stat block. An entry ends where the next label begins, so unused ones are listed too. */
const LABELS = {
  armour: 'Armou?r Class|Armou?r(?=:)|A?AC',
  hitPoints: 'Hit Points|HP',
  hitDice: 'Hit Dice|Hit Die|HD',
  speed: 'Speed|Movement Rate|Movement|Move|MV|Spd',
  attacks: String.raw`(?:No\.?|Number|#) of Attacks|# ?Attacks|Attacks?(?=:| ?\[? ?\d)|(?<=^|\n)Attacks|ATK|Att|#ATT?|AT`,
  damage: String.raw`Damage ?(?:/|per) ?Attacks?|Damage(?=:| \d)|Dmg|Dam|(?<=[,;] )D(?=:? \d+ ?[-d] ?\d)`,
  thac0: 'THAC[0O]',
  attackBonus: 'Attack Bonus|AB',
  morale: 'Morale|ML',
  size: 'Size|SZ',
  intelligence: 'Intelligence(?=:)',
  alignment: 'Alignment|AL',
  level: 'LV',
  other: String.raw`Saving Throws?|Save As|Saves?|SV|XP|NA|TT|Initiative|Init|Treasure(?: Type)?|(?:No\.?|Number) (?:Appearing|Encountered)|Frequency|% in Lair|Special(?: Attacks| Defen[cs]es)?|S[AD]|Magic Resistance|Climate/Terrain|Organi[sz]ation|Activity Cycle|Diet|STR|S(?=\s[-+]\d)`,
} as const;

export type Label = keyof typeof LABELS;

export interface Entry {
  readonly label: Label;
  /** Where its label starts in the text. */
  readonly at: number;
  /** The label, as it was written. */
  readonly written: string;
  /** On one line. */
  readonly value: string;
  /** It stands first in a line or after punctuation, and not in the middle of a sentence. */
  readonly apart: boolean;
}

const LONGEST_VALUE = 180;
const ANY_LABEL = new RegExp(
  `(?<![a-z])(?:${Object.entries(LABELS)
    .map(([label, names]) => `(?<${label}>${names.replace(/ (?!\?)/g, '\\s')})`)
    .join('|')})(?![a-z])`,
  'gi',
);

/** A line break ends a value, unless a narrow column has plainly broken it. */
function valueFrom(text: string): string {
  const [first, ...rest] = text.replace(/^[\s:.=]+/, '').split('\n');
  let value = first;
  for (const line of rest) {
    const unclosed = /\([^)]*$|\[[^\]]*$|(?:[-+,/]|\bor|\band|\bx)$/.test(value);
    if (!unclosed && !/^[a-z\d([+/-]/.test(line)) break;
    value += ` ${line}`;
  }
  return value.replace(/[\s,;]+$/, '');
}

export function entriesIn(text: string): Entry[] {
  const labels = [...text.matchAll(ANY_LABEL)].flatMap(({ 0: written, index: at, groups = {} }) => {
    const before = text.slice(Math.max(0, at - 2), at);
    const apart = /(?:^|\n|[,;:.(] ?)$/.test(before);
    const after = text.slice(at + written.length, at + written.length + 3);
    // "(3hp)" and "8hp per HD" are parts of a value, and "at" and "move" are also words.
    if (!apart && (/\d$/.test(before) ? /^h[pd]$/i.test(written) : !/^[A-Z#%]/.test(written))) return [];
    if (/^[),]/.test(after) || (/^at$/i.test(written) && !/^:? \d/.test(after))) return [];
    const label = Object.keys(groups).find((key) => groups[key]) as Label;
    return [{ label, at, written, apart }];
  });
  return labels.map((entry, i) => {
    const from = entry.at + entry.written.length;
    const to = Math.min(labels[i + 1]?.at ?? text.length, from + LONGEST_VALUE);
    return { ...entry, value: valueFrom(text.slice(from, to)) };
  });
}
