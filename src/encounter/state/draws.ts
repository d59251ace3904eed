import * as z from 'zod';
import type { Dice, Stream } from '../../dice/dice.ts';
import { words } from '../../knowledge/fields.ts';

/** Far more than any run draws, and few enough to skip at once. */
const MOST_DRAWN = 10_000_000;

const tallySchema = z.strictObject({ purpose: words, drawn: z.int().min(0).max(MOST_DRAWN) });
type Tally = z.infer<typeof tallySchema>;

/** How many dice one figure, group or side has drawn for each purpose. With the seed, that is all of its luck. */
export const drawsSchema = z.array(tallySchema).default([]);
export type Draws = Tally[];

export function copyDraws(from: Draws): Draws {
  const draws: Draws = [];
  for (const { purpose, drawn } of from) draws.push({ purpose, drawn });
  return draws;
}

class CountedStream implements Stream {
  constructor(
    private readonly tally: Tally,
    private readonly stream: Stream,
  ) {}

  roll(sides: number): number {
    this.tally.drawn++;
    return this.stream.roll(sides);
  }
}

/** One owner's dice. Each stream is opened, where its tally stands, when it is first needed. */
export class Streams {
  private readonly open: (Stream | undefined)[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly owner: string,
    private readonly draws: Draws,
  ) {}

  for(purpose: string): Stream {
    const { draws, open } = this;
    let i = 0;
    while (i < draws.length && draws[i].purpose !== purpose) i++;
    if (i === draws.length) draws.push({ purpose, drawn: 0 });
    const stream =
      open[i] ?? new CountedStream(draws[i], this.dice.stream(this.owner, purpose, draws[i].drawn));
    open[i] = stream;
    return stream;
  }
}
