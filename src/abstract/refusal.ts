/** Input or a choice that the chase cannot take. Its message is for the GM, and nothing has changed. */
export class ChaseRefusal extends RangeError {
  override readonly name = 'ChaseRefusal';
}

export const CHASE_LIMITS = {
  runners: 500,
  rate: 120,
  distance: 6000,
  haven: 100_000,
  volleys: 10,
  places: 1000,
  sceneryCharacters: 200_000,
} as const;

/** The result of `work`, or the message with which the chase refused it. */
export function orRefusal<Result extends object>(work: () => Result): Result | string {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof ChaseRefusal) return cause.message;
    throw cause;
  }
}
