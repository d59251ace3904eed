import { Alea } from './alea.ts';

/** The dice that one owner rolls for one purpose. */
export interface Stream {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}

/**
 * Every roll comes from a stream of its own owner and purpose, so that changing one figure leaves
 * the others' luck alone and two set-ups can be compared on the same seeds.
 */
export interface Dice {
  /** Opens the stream after so many dice have been drawn from it. Keep it: asking again starts it over. */
  stream(owner: string, purpose: string, drawn?: number): Stream;
}

/** Sixty-four well-mixed bits of a text, as two integers. */
function digest(text: string): readonly [number, number] {
  const mixed = new Alea(text);
  return [mixed.int32(), mixed.int32()];
}

/** Owners and purposes come round again in every run of a batch. */
const digests = new Map<string, Map<string, readonly [number, number]>>();
const MOST_OWNERS = 5000;

function digestOfStream(owner: string, purpose: string): readonly [number, number] {
  const owners = digests.get(purpose) ?? new Map<string, readonly [number, number]>();
  let known = owners.get(owner);
  if (!known) {
    if (owners.size > MOST_OWNERS) owners.clear();
    known = digest(`${owner}|${purpose}`);
    digests.set(purpose, owners.set(owner, known));
  }
  return known;
}

/** A run's seed without the apostrophe that guards it from a spreadsheet: `'1/17` is `1/17`. */
export function bareSeed(seed: string): string {
  return /^['’][\d\s./=+@＝＋－＠-].*\/\d+$|^['’]\/\d+$/s.test(seed) ? seed.slice(1) : seed;
}

export function seededDice(seed: string): Dice {
  const [high, low] = digest(bareSeed(seed));
  return {
    stream(owner: string, purpose: string, drawn = 0): Stream {
      // Seeding costs by the character, so the key is boiled down to four.
      const own = digestOfStream(owner, purpose);
      const a = high ^ own[0];
      const b = low ^ own[1];
      const stream = new Alea(String.fromCharCode(a >>> 16, a & 0xffff, b >>> 16, b & 0xffff));
      for (let i = 0; i < drawn; i++) stream.next();
      return stream;
    },
  };
}

export function rollMany(stream: Stream, count: number, sides: number): number[] {
  const dice: number[] = [];
  for (let i = 0; i < count; i++) dice.push(stream.roll(sides));
  return dice;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
