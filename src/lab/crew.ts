import type { Scenario } from '../scenario/schema.ts';
import type { Aim, Mark } from './aims.ts';
import type { Stretch } from './batch.ts';
import type { Brief, Task, Yield } from './station.ts';

/** Those who play the runs: threads in Node, or workers in a browser. To cancel, `play` rejects. */
export interface Crew {
  readonly size: number;
  /** How many runs to hand over at a time. It never changes a count. */
  stride(): number;
  play<Of extends Task>(task: Of, scenario: Scenario, stretch: Brief<Of>): Promise<Yield<Of>>;
}

/** Enough that a worker need not wait for a slower one's part to be taken. */
const STRETCHES_A_WORKER = 4;

/**
 * Shares a batch out among a crew. Parts are taken in order, so whatever has been taken is exactly a
 * shorter batch, and only a few are ever in hand, so memory stays flat.
 */
export async function shareOut<Part>(
  crew: Crew,
  { seed, from, to }: Stretch,
  play: (stretch: Stretch) => Promise<Part>,
  take: (part: Part, stretch: Stretch) => void,
): Promise<void> {
  const inHand: { part: Promise<Part>; stretch: Stretch }[] = [];
  let next = from;
  while (next < to || inHand.length > 0) {
    while (next < to && inHand.length < STRETCHES_A_WORKER * crew.size) {
      const stretch = { seed, from: next, to: Math.min(to, next + crew.stride()) };
      const part = play(stretch);
      // The first failure in order is thrown below, and those behind it are never awaited.
      part.catch(() => {});
      inHand.push({ part, stretch });
      next = stretch.to;
    }
    const [{ part, stretch }] = inHand.splice(0, 1);
    take(await part, stretch);
  }
}

/** The marks of a stretch, which are good for this aim alone. */
export async function marksOf(crew: Crew, scenario: Scenario, stretch: Stretch, aim: Aim): Promise<Mark[]> {
  const marks: Mark[] = [];
  await shareOut(
    crew,
    stretch,
    (part) => crew.play('mark', scenario, { ...part, only: aim }),
    (part) => marks.push(...part),
  );
  return marks;
}
