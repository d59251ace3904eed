import { Z } from './interval.ts';

/** How a chance differs between two set-ups played on the same seeds. */
export interface Difference {
  /** The second chance less the first, and its 95% interval. */
  readonly change: number;
  readonly low: number;
  readonly high: number;
  /** The seeds on which it happened only in the second set-up, and only in the first. */
  readonly gained: number;
  readonly lost: number;
  /** The interval holds 0. */
  readonly mayBeChance: boolean;
}

/** A set-up against itself, which is the one case in which nothing is left to chance. */
export const NO_DIFFERENCE: Difference = {
  change: 0,
  low: 0,
  high: 0,
  gained: 0,
  lost: 0,
  mayBeChance: true,
};

const HALVINGS = 50;

/**
 * Tango's score interval, which is to paired runs what Wilson's is to one batch. Seeds that end alike
 * in both set-ups carry no noise, so it is far tighter than two batches' intervals would suggest.
 */
export function differenceOf(gained: number, lost: number, runs: number, z = Z): Difference {
  const change = (gained - lost) / runs;
  const fits = (guess: number): boolean => {
    const b = (2 * runs - gained + lost) * guess - gained - lost;
    const root = Math.sqrt(Math.max(0, b * b + 8 * runs * lost * guess * (1 - guess)));
    const likeliestLost = (root - b) / (4 * runs);
    const variance = (2 * likeliestLost + guess * (1 - guess)) / runs;
    return (change - guess) ** 2 <= z * z * variance;
  };
  const boundToward = (end: number): number => {
    let [inside, outside] = [change, end];
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (inside + outside) / 2;
      if (fits(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  const [low, high] = [boundToward(-1), boundToward(1)];
  return { change, low, high, gained, lost, mayBeChance: low <= 0 && high >= 0 };
}
