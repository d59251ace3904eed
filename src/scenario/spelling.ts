import { closest } from 'fastest-levenshtein';

/** Other spellings of keys and values, squashed. */
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['armorclass', 'armourclass'],
  ['closed', 'shut'],
  ['lowered', 'shut'],
  ['raised', 'open'],
  ['dropped', 'shut'],
  ['arrowslit', 'slit'],
  ['foe', 'foes'],
  ['sleeping', 'asleep'],
]);

/** A word without its letter case, spaces, hyphens and underscores: `Give up` is `give-up`. */
export function squash(word: string): string {
  const bare = word.toLowerCase().replace(/[\s_-]+/g, '');
  return SYNONYMS.get(bare) ?? bare;
}

/** The known word that was meant, if the two differ only in how they are spelled. */
export function spelled<Word extends string>(word: string, known: readonly Word[]): Word | undefined {
  const bare = squash(word);
  return known.find((option) => squash(option) === bare);
}

export function nearest(word: string, known: readonly string[]): string {
  const bare = known.map(squash);
  return known[bare.indexOf(closest(squash(word.slice(0, 60)), bare))];
}
