export const DEFAULT_MORALE = 7;
/** No roll of 2d6 is over it. */
export const UNBREAKABLE = 12;

/** Nerve holds on 2d6 at or under the morale. */
export function holdsNerve(dice: readonly number[], morale: number): boolean {
  return dice[0] + dice[1] <= morale;
}
