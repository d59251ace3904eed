import { FEET_PER_POINT, readFeet } from '../dice/notation.ts';
import type { Sheet } from './sheet.ts';

// Size, speed and senses, which several layouts state alike.

/** A distance as it stands in running text. */
export const DISTANCE = String.raw`\d+(?:\.\d+)?(?: ?(?:feet|foot|ft|'|m\b))?`;

/** From a word, or from the letters that Foundry and the old books use. */
export function readSize(sheet: Sheet, word: string, doubt?: string | false): void {
  const size = /^[ts]/i.test(word)
    ? 'small'
    : /^m/i.test(word)
      ? 'medium'
      : /^[lhg]/i.test(word)
        ? 'large'
        : undefined;
  sheet.note('size', size, word, doubt);
}

/** In feet a round. One that cannot walk moves at its best other speed, as the board has no air or water. */
export function readSpeeds(
  sheet: Sheet,
  walk: number | undefined,
  others: readonly number[],
  words: string,
  doubt?: string | false,
): void {
  const feet = walk || (others.length > 0 ? Math.max(...others) : walk);
  const move = feet === undefined ? undefined : Math.round(feet / FEET_PER_POINT);
  sheet.note('move', move, words, feet === walk ? doubt : 'it does not walk');
}

/** The reach of the first of these senses that a text gives. */
export function senseIn(text: string, names: string): { feet: number; words: string } | undefined {
  const found =
    new RegExp(`(?:${names})[ :(]*(?:(?:of|to|out to|up to|with a range of) )?(${DISTANCE})`, 'i').exec(
      text,
    ) ?? new RegExp(`(${DISTANCE})[. ]*(?:of )?(?:${names})`, 'i').exec(text);
  const feet = found ? readFeet(found[1]) : undefined;
  return found && feet !== undefined ? { feet, words: found[0] } : undefined;
}

const USUAL_DARKVISION = 60;

/** For the games that mention sight in the dark only in passing, if at all. */
export function readDarkvisionInProse(sheet: Sheet, text: string): void {
  const names = 'infravision|dark ?vision';
  const stated = senseIn(text, names);
  if (stated) sheet.read('darkvision', stated.feet, stated.words);
  else if (new RegExp(`(?<!\\bno )(?:${names})`, 'i').test(text))
    sheet.guess('darkvision', USUAL_DARKVISION, 'it sees in the dark, but no range is given');
  else
    sheet.guess(
      'darkvision',
      0,
      'the block does not say, though its game may let all monsters see in the dark',
    );
}

/** Whether a value goes on to offer another number, outside its brackets. */
export function offersMore(rest: string): string | false {
  return /\d/.test(rest.replace(/\([^()]*\)?/g, '')) && 'the first of several';
}
