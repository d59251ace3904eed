export const DEFAULT_MORALE = 7;

/** Nerve holds on 2d6 at or under the morale. */
export function holdsNerve(dice: readonly number[], morale: number): boolean {
  return dice[0] + dice[1] <= morale;
}
