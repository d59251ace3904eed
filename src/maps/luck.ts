import { RNG } from 'rot-js';
import { type Stream, seededDice } from '../dice/dice.ts';

/** The luck of making a map or staging a chase. It is apart from the dice of any run. */
export class Luck {
  private readonly stream: Stream;

  constructor(seed: string, purpose: string) {
    this.stream = seededDice(seed).stream('maps', purpose);
  }

  between(least: number, most: number): number {
    return least - 1 + this.stream.roll(most - least + 1);
  }

  percent(chance: number): boolean {
    return this.stream.roll(100) <= chance;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const order = items.map((item) => ({ item, place: this.stream.roll(2 ** 30) }));
    return order.sort((a, b) => a.place - b.place).map(({ item }) => item);
  }

  /** All of rot-js shares one generator, so it is seeded for this work alone and then put back. */
  withRot<Result>(work: () => Result): Result {
    const saved = RNG.getState();
    RNG.setSeed(this.stream.roll(2 ** 31));
    try {
      return work();
    } finally {
      RNG.setState(saved);
    }
  }
}
