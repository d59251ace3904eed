import seedrandom from 'seedrandom';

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
  /** Starts the stream. Keep it: asking again starts it over. */
  stream(owner: string, purpose: string): Stream;
}

class SeededStream implements Stream {
  private readonly next: () => number;

  constructor(key: string) {
    // Alea, because the other generators correlate across neighbouring seeds.
    this.next = seedrandom.alea(key);
  }

  roll(sides: number): number {
    return 1 + Math.floor(this.next() * sides);
  }
}

export function seededDice(seed: string): Dice {
  return { stream: (owner, purpose) => new SeededStream(`${seed}|${owner}|${purpose}`) };
}

/** The seed of run `index` of a batch, counted from 0. */
export function runSeed(seed: string, index: number): string {
  return `${seed}/${index}`;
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
