import { type DiceExpression, totalOdds } from '../dice/expression.ts';

/** What acts cost, in points. */
export const COST = { door: 1, drop: 1, light: 1, lure: 1, peek: 1, pull: 1, spike: 3, scatter: 3 } as const;

/** Each whole 3 points of a rate become a d6, and the rest is added. */
export function movementDice(rate: number): DiceExpression {
  return { count: Math.floor(rate / 3), sides: 6, bonus: rate % 3 };
}

/** Moves are counted in half points and the round's total is rounded down, so an odd half is free. */
export function halvesIn(points: number): number {
  return points * 2 + 1;
}

export function pointsFor(halves: number): number {
  return halves >> 1;
}

const tails: Float64Array[] = [];

function tailOf(rate: number): Float64Array {
  const { count, bonus } = movementDice(rate);
  const odds = totalOdds(count, 6);
  const tail = new Float64Array(odds.length + bonus + 1);
  for (let points = tail.length - 2; points >= 0; points--) {
    tail[points] = points <= count + bonus ? 1 : tail[points + 1] + odds[points - bonus];
  }
  return tail;
}

/** The exact chance that a rolled move at this rate gives at least so many points. */
export function chanceToRoll(rate: number, points: number): number {
  if (points <= 0) return 1;
  tails[rate] ??= tailOf(rate);
  const tail = tails[rate];
  return points < tail.length ? tail[points] : 0;
}

/** The chance of so many points for one who takes the sure rate whenever it is enough. */
export function chanceToCover(rate: number, points: number): number {
  return points <= rate ? 1 : chanceToRoll(rate, points);
}

export function bestRoll(rate: number): number {
  return Math.floor(rate / 3) * 6 + (rate % 3);
}

export function meanRoll(rate: number): number {
  return Math.floor(rate / 3) * 3.5 + (rate % 3);
}

/** Half the rate, and never less than a step for one who can move at all. */
export function creepPoints(rate: number): number {
  return Math.max(Math.floor(rate / 2), Math.min(rate, 1));
}

/** The rate of one who can neither see its own cell nor sense its way. */
export function gropingRate(rate: number): number {
  return Math.ceil(rate / 2);
}
