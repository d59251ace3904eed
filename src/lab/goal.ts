import type { Aim } from './aims.ts';
import type { Share } from './interval.ts';

export type Band = readonly [low: number, high: number];

export interface Goal {
  readonly aim: Aim;
  /** The chance wanted: 1 for as often as possible, and 0 for as seldom. With a band, its middle. */
  readonly chance: number;
  /** Any chance from one to the other will do. */
  readonly band?: Band;
}

export type Want = Omit<Goal, 'aim'>;

export function wantWithin(a: number, b: number): Want {
  return a === b ? { chance: a } : { chance: (a + b) / 2, band: [Math.min(a, b), Math.max(a, b)] };
}

/** How far a chance is from the goal. `leeway` is the share of a band, about its middle, that counts as a hit. */
export function missOf({ chance: wanted, band }: Goal, chance: number, leeway = 1): number {
  const reach = band ? (leeway * (band[1] - band[0])) / 2 : 0;
  return Math.max(0, Math.abs(chance - wanted) - reach - Number.EPSILON);
}

/** Whether a chance is in the band: its whole interval, some of it, or none. */
export function fitOf([from, to]: Band, { low, high }: Share): 'inside' | 'unsure' | 'outside' {
  if (low >= from && high <= to) return 'inside';
  return high < from || low > to ? 'outside' : 'unsure';
}
