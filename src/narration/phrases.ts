import type { Point } from '../board/layout.ts';
import { listed } from '../rules/wording.ts';

/** "Kobold" for "Kobold 3". A name without a number is its own kind. */
export function kindOf(name: string): string {
  return name.replace(/ \d{1,3}$/, '');
}

function pluralOf(noun: string): string {
  if (/(l|ar|ie)f$/.test(noun)) return `${noun.slice(0, -1)}ves`;
  if (/man$/.test(noun) && !/([hH]u|[sS]ha)man$/.test(noun)) return `${noun.slice(0, -3)}men`;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

/** 1, 2, 3, 5 as "1–3" and "5". */
function runsOf(numbers: readonly number[]): string[] {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
}

/** "kobolds". A name with more capitals than its first is somebody's own spelling. */
function commonPlural(kind: string): string {
  return pluralOf(/^\p{Lu}\P{Lu}+$/u.test(kind) ? kind.toLowerCase() : kind);
}

/** "the kobolds", for numbered figures who are all of one kind. */
export function collective(figures: readonly string[]): string | null {
  const [kind, other] = new Set(figures.map(kindOf));
  if (kind === undefined || other !== undefined) return null;
  return `the ${commonPlural(kind)}`;
}

const MOST_RUNS = 4;

/** "Thief and Kobolds 1–3 and 5". A scattered crowd is only counted. */
export function named(figures: readonly string[]): string {
  const kinds = new Map<string, string[]>();
  for (const name of new Set(figures)) {
    const key = name === kindOf(name) ? `\n${name}` : kindOf(name);
    kinds.set(key, [...(kinds.get(key) ?? []), name]);
  }
  const parts = [...kinds].flatMap(([kind, names]) => {
    if (names.length === 1) return names;
    const runs = runsOf(names.map((name) => Number(name.slice(kind.length))));
    return runs.length <= MOST_RUNS
      ? `${pluralOf(kind)} ${listed(runs)}`
      : `${names.length} ${commonPlural(kind)}`;
  });
  return listed(parts);
}

/** `[is|are]` gives the word for one figure and for several, and `[s]` is the ending that a verb has only for one. */
export function agreeing(figures: readonly string[], words: string): string {
  const one = new Set(figures).size === 1;
  return words.replace(/\[([^|\]]*)\|?([^\]]*)\]/g, (_, single, several) => (one ? single : several));
}

/** A sentence about one figure or several. Users' text goes in `rest`, which is left as it is. */
export function says(figures: readonly string[], predicate: string, rest = ''): string {
  return `${named(figures)} ${agreeing(figures, predicate)}${rest}`;
}

const SEVERAL: Readonly<Record<string, string>> = {
  is: 'are',
  was: 'were',
  has: 'have',
  does: 'do',
  goes: 'go',
};

/** A mind gives its reason as "it": the same, for a mob that shares the reason. */
function forSeveral(reason: string): string {
  return reason
    .replace(
      /(^|\b(?:and|but|so|where|that|than|if|when|what|as|before|way|exit|all) )it (?!is the only)(\w+)/g,
      (_, lead, verb: string) => {
        const bare = verb.replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, '');
        return `${lead}they ${Object.hasOwn(SEVERAL, verb) ? SEVERAL[verb] : bare}`;
      },
    )
    .replace(/(?<=^they \w+ \w+ and \w+)s\b/, '')
    .replace(/(?<=\b(?:behind|marks|see|catch) )it\b/g, 'them')
    .replace(/\bits\b/g, 'their');
}

/** Ends a sentence, with the reason if there is one. */
export function because(sentence: string, reason: string | undefined, figures: readonly string[]): string {
  if (!reason) return `${sentence}.`;
  return `${sentence}: ${new Set(figures).size > 1 ? forSeveral(reason) : reason}.`;
}

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export function heading(from: Point, to: Point): string {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  if (dx === 0 && dy === 0) return '';
  return COMPASS[(Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) + 8) % 8];
}

export function signed(bonus: number): string {
  return bonus === 0 ? '' : ` ${bonus > 0 ? '+' : '−'} ${Math.abs(bonus)}`;
}

/** "Pit" reads as "the pit"; "The Maw" and "Old Gate" keep their capitals. */
export function the(name: string): string {
  if (/^(the|an?) /i.test(name)) return name;
  return `the ${/^\p{Lu}\P{Lu}+$/u.test(name) ? name.toLowerCase() : name}`;
}
