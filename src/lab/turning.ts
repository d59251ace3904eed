import { percent } from '../rules/percent.ts';
import type { Side } from '../rules/terms.ts';
import type { Beat, Half } from './course.ts';
import { Z, zFor } from './interval.ts';

/** A chance from so many forks. Where the aim is won or lost already, `low` and `high` are the chance itself. */
export interface Estimate {
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

export interface TurningPoint {
  readonly round: number;
  readonly side: Side | null;
  readonly by: Beat['by'];
  /** Whether a player or the GM made the choice. */
  readonly byHand: boolean;
  readonly from: number;
  readonly to: number;
  /** "Dwarf's 4 at the door: 71% to 22%." */
  readonly text: string;
  /** Its place among the chances. */
  readonly half: number;
  /** How many of the referee's events had happened by then. */
  readonly told: number;
}

const MOST = 3;
/** A smaller swing may be real, and still turns nothing. */
const LEAST_SWING = 0.1;

/** Newcombe's test of a difference, widened so that noise passes it in 1 curve of 20 at most. */
function exceedsNoise(before: Estimate, after: Estimate, tried: number): boolean {
  const [lower, upper] = before.chance < after.chance ? [before, after] : [after, before];
  const noise = Math.hypot(lower.high - lower.chance, upper.chance - upper.low);
  return upper.chance - lower.chance > Math.max(LEAST_SWING, (noise * zFor(tried)) / Z);
}

/** The halves with the largest swings, in the order of play. */
export function swingsIn(chances: readonly Estimate[]): number[] {
  const size = (half: number): number => Math.abs(chances[half].chance - chances[half - 1].chance);
  return [...chances.keys()]
    .filter((half) => half > 0 && exceedsNoise(chances[half - 1], chances[half], chances.length))
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST)
    .sort((a, b) => a - b);
}

/**
 * Finds the beat that made a half's swing, by halving. It yields each beat whose chance it needs, and is sent that chance.
 * Null if nothing in the half could have moved the chance, so that the swing was noise after all.
 */
export function* turningPointIn(
  { round, side, beats }: Half,
  half: number,
  chances: readonly Estimate[],
): Generator<Beat, TurningPoint | null, Estimate> {
  if (beats.length === 0) return null;
  const whole = [chances[half - 1], chances[half]];
  const swing = whole[1].chance - whole[0].chance;
  let [before, after] = whole;
  let [first, last] = [0, beats.length - 1];
  while (first < last) {
    const middle = (first + last) >> 1;
    const between = yield beats[middle];
    if ((between.chance - before.chance) / swing > (after.chance - between.chance) / swing)
      [last, after] = [middle, between];
    else [first, before] = [middle + 1, between];
  }
  const { by, byHand, words, told } = beats[first];
  // Where no one beat did half of it, the figures are those of the whole half.
  const alone = (after.chance - before.chance) / swing >= 0.5;
  const [from, to] = (alone ? [before, after] : whole).map(({ chance }) => chance);
  const text = `${words}${alone ? '' : ', among other things'}: ${percent(from, 0)} to ${percent(to, 0)}.`;
  return { round, side, by, byHand, from, to, text, half, told };
}
