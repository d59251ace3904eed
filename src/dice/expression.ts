import { rollMany, type Stream, sum } from './dice.ts';

/** Dice as a table writes them: 3d6+1. A plain number has no dice. */
export interface DiceExpression {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

export const DICE_PATTERN = /^([1-9]\d?)?d([1-9]\d{0,2})([+-]\d{1,3})?$/;

export function parseDice(written: string | number): DiceExpression {
  if (typeof written === 'number') return { count: 0, sides: 6, bonus: written };
  const parts = DICE_PATTERN.exec(written);
  if (!parts) throw new RangeError(`"${written}" is not dice such as 1d6+1.`);
  return { count: Number(parts[1] ?? 1), sides: Number(parts[2]), bonus: Number(parts[3] ?? 0) };
}

export function formatDice({ count, sides, bonus }: DiceExpression): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

export function rollTotal(stream: Stream, { count, sides, bonus }: DiceExpression): number {
  return sum(rollMany(stream, count, sides)) + bonus;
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
