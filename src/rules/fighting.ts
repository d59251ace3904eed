import type { DiceExpression } from '../dice/expression.ts';

/** What each edge adds to an attack: a back, an unready target, a bold entrant. */
export const EDGE = 2;

/** The chance that a d20 and a bonus reach an armour class. No face of the die is special. */
export function chanceToHit(bonus: number, armourClass: number): number {
  return Math.min(20, Math.max(0, 21 + bonus - armourClass)) / 20;
}

export function meanOf({ count, sides, more, bonus }: DiceExpression): number {
  let mean = (count * (sides + 1)) / 2 + bonus;
  if (more) for (const each of more) mean += (each.count * (each.sides + 1)) / 2;
  return mean;
}

/** A back is the quarter of the compass opposite the way faced, edges included: three of the eight neighbours. */
export function isAtBack(facingX: number, facingY: number, offsetX: number, offsetY: number): boolean {
  const along = facingX * offsetX + facingY * offsetY;
  return along < 0 && 2 * along ** 2 >= (facingX ** 2 + facingY ** 2) * (offsetX ** 2 + offsetY ** 2);
}

/** The morale check that this loss calls for. A first loss that also halves the group calls for just one. */
export function checkDueAt(losses: number, strength: number): 'first-loss' | 'half-strength' | null {
  if (losses === 1) return 'first-loss';
  return losses === Math.ceil(strength / 2) ? 'half-strength' : null;
}
