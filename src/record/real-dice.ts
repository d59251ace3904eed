import { type Dice, type Stream, seededDice } from '../dice/dice.ts';
import type { Throw, Typed } from './steps.ts';

function isOf(stream: Omit<Typed, 'faces'>, owner: string, purpose: string): boolean {
  return stream.owner === owner && stream.purpose === purpose;
}

/** The seed's dice, with any face replaced by one from the table. It lists what a step has rolled. */
export class RealDice implements Dice {
  throws: Throw[] = [];
  private readonly seeded: Dice;
  /** The last of `throws` from each stream. */
  private readonly latest = new Map<string, Throw>();

  constructor(
    seed: string,
    public typed: readonly Typed[],
  ) {
    this.seeded = seededDice(seed);
  }

  beginStep(typed: readonly Typed[]): void {
    this.typed = typed;
    this.throws = [];
    this.latest.clear();
  }

  stream(owner: string, purpose: string, drawn = 0): Stream {
    const seeded = this.seeded.stream(owner, purpose, drawn);
    // A mind's guesses are no rolls of the game.
    if (purpose === 'whim') return seeded;
    const key = `${owner}\n${purpose}`;
    return { roll: (sides) => this.roll(key, owner, purpose, sides, seeded.roll(sides)) };
  }

  private roll(key: string, owner: string, purpose: string, sides: number, seeded: number): number {
    const earlier = this.latest.get(key);
    const index = earlier ? earlier.first + earlier.faces.length : 0;
    const typed = this.typed.find((each) => isOf(each, owner, purpose))?.faces[index];
    const face = typed && typed <= sides ? typed : seeded;
    if (earlier && earlier === this.throws.at(-1) && earlier.sides === sides) earlier.faces.push(face);
    else {
      const thrown = { owner, purpose, sides, first: index, faces: [face] };
      this.throws.push(thrown);
      this.latest.set(key, thrown);
    }
    return face;
  }
}

/** The part of a throw that has not been typed in or left to the seed, or null if there is none. */
export function unanswered(thrown: Throw, typed: readonly Typed[]): Throw | null {
  const answered = typed.find((each) => isOf(each, thrown.owner, thrown.purpose))?.faces.length ?? 0;
  const done = Math.max(0, answered - thrown.first);
  return done < thrown.faces.length
    ? { ...thrown, first: thrown.first + done, faces: thrown.faces.slice(done) }
    : null;
}

/** The typed dice with an answer for one throw. Null leaves it to the seed. */
export function withAnswer(
  typed: readonly Typed[],
  thrown: Throw,
  answer: readonly number[] | null,
): Typed[] {
  const { owner, purpose, first } = thrown;
  const old = typed.find((each) => isOf(each, owner, purpose));
  const length = Math.max(old?.faces.length ?? 0, first + thrown.faces.length);
  const faces = Array.from({ length }, (_, i) => answer?.[i - first] ?? old?.faces[i] ?? null);
  return [...typed.filter((each) => each !== old), { owner, purpose, faces }];
}
