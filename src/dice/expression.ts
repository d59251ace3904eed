import { rollMany, type Stream, sum } from './dice.ts';

/** So many dice of one kind. */
export interface Handful {
  readonly count: number;
  readonly sides: number;
}

/** Dice as a table writes them: 3d6+1. A plain number has no dice. */
export interface DiceExpression extends Handful {
  /** Dice of other kinds that are added, as in 1d8+2d6. */
  readonly more?: readonly Handful[];
  readonly bonus: number;
}

export const DICE_PATTERN = /^(?:[1-9]\d?)?d[1-9]\d{0,2}(?:\+[1-9]\d?d[1-9]\d{0,2}){0,4}(?:[+-]\d{1,3})?$/;

export function parseDice(written: string | number): DiceExpression {
  if (typeof written === 'number') return { count: 0, sides: 6, bonus: written };
  if (!DICE_PATTERN.test(written)) throw new RangeError(`"${written}" is not dice such as 1d6+1.`);
  const [first, ...more] = [...written.matchAll(/(\d*)d(\d+)/g)].map(([, count, sides]) => ({
    count: Number(count || 1),
    sides: Number(sides),
  }));
  return { ...first, ...(more.length > 0 && { more }), bonus: Number(/[+-]\d+$/.exec(written)?.[0] ?? 0) };
}

export function formatDice({ count, sides, more = [], bonus }: DiceExpression): string {
  if (count === 0) return String(bonus);
  const dice = [{ count, sides }, ...more].map((each) => `${each.count}d${each.sides}`).join('+');
  return `${dice}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

export function rollTotal(stream: Stream, { count, sides, more, bonus }: DiceExpression): number {
  let total = sum(rollMany(stream, count, sides)) + bonus;
  if (more) for (const each of more) total += sum(rollMany(stream, each.count, each.sides));
  return total;
}

/** The exact chance of each total of `count` dice, indexed by the total. */
export function totalOdds(count: number, sides: number): Float64Array {
  let odds = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(odds.length + sides);
    for (let total = 0; total < odds.length; total++) {
      for (let face = 1; face <= sides; face++) next[total + face] += odds[total] / sides;
    }
    odds = next;
  }
  return odds;
}
