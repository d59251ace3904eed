import type { Throw } from '../record/steps.ts';
import { capitalised } from '../rules/wording.ts';

const PURPOSES: Record<string, string> = {
  hp: 'hit points',
  move: 'movement',
  trap: 'spotting a trap',
  save: 'saving throw',
  harm: 'damage taken',
  healing: 'healing received',
};

export function nameOf({ owner, purpose }: Throw): string {
  return `${capitalised(owner)}: ${PURPOSES[purpose] ?? purpose}`;
}

/** Only the total of these matters, so the total may be typed in place of the faces. */
const SUMMED = ['move', 'damage', 'hp', 'morale', 'harm', 'healing'];

export function isSummed({ purpose, faces }: Throw): boolean {
  return faces.length > 1 && SUMMED.includes(purpose);
}

/**
 * Reads "4 5 2", "452" or a total. A number that could be either is the total: 12 for 2d6 is two sixes.
 * It throws a `RangeError` that says what was wanted.
 */
export function readFaces(text: string, thrown: Throw): number[] {
  const { sides } = thrown;
  const count = thrown.faces.length;
  // A phone's keypad may have a point or a comma, and no space.
  const words = text.split(/[\s,.+]+/).filter(Boolean);
  let faces = words.map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
  if (words.length === 1 && count > 1) {
    const [total] = faces;
    if (isSummed(thrown) && total >= count && total <= count * sides)
      faces = Array.from({ length: count }, (_, i) => Math.floor((total + i) / count));
    else if (sides < 10) faces = [...words[0]].map(Number);
  }
  if (faces.length === count && faces.every((face) => face >= 1 && face <= sides)) return faces;
  const each = count === 1 ? 'a number' : `${count} numbers`;
  const total = isSummed(thrown) ? `, or their total from ${count} to ${count * sides}` : '';
  throw new RangeError(`Type ${each} from 1 to ${sides}${total}.`);
}
