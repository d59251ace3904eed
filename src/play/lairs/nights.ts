import type { Point } from '../../board/layout.ts';
import type { Outcome } from '../../encounter/outcome.ts';

/** Each party comes so many times. The dice are fixed, so that a lair has one score and cannot be rerolled. */
export const NIGHTS_EACH = 150;
export const NIGHTS_SEED = 'night';
const HOARD_CELLS = 3;

/** The party fell, ran, or was barred from the hoard until it gave up. */
export function isHeld({ result, reachedGoal, figures }: Outcome, [x, y]: Point): boolean {
  // One who fights its way to the hoard may stop short of its route's last cell.
  const looted = figures.some(
    ({ side, at }) => side === 'party' && Math.hypot(at[0] - x, at[1] - y) < HOARD_CELLS,
  );
  if (result === 'no-chase') return !reachedGoal && !looted;
  return result === 'party-down' || figures.some(({ side, fled }) => side === 'party' && fled);
}

/** For ranking nights: the hoard first, then heroes felled, kobolds spared, and the heroes' wounds. */
export function meritOf(night: Outcome, held: boolean): number {
  const health = night.figures.reduce((sum, { side, hp = 0 }) => sum + (side === 'party' ? hp : 0), 0);
  return (held ? 1000 : 0) + 20 * night.lost.party - 10 * night.lost.foes - health / 10;
}

export function nightInWords(night: Outcome, held: boolean): string {
  const { lost, result } = night;
  const end = !held
    ? 'They take the hoard'
    : result === 'party-down'
      ? 'Not one gets out'
      : result === 'no-chase'
        ? 'They find no way in'
        : 'They run';
  return `${end}. They lose ${lost.party || 'nobody'}, and you lose ${lost.foes || 'nobody'}.`;
}

/** `marks` are the shares of nights held that earn each star. The share is rounded as it is shown. */
export function starsFor(chance: number, marks: readonly number[]): number {
  return marks.filter((mark) => Math.round(100 * chance) >= mark).length;
}
