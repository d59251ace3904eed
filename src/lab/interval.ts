/** How often something happened, and the 95% Wilson interval of its true chance. */
export interface Share {
  readonly count: number;
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

export const Z = 1.959963984540054;

/** In place of `Z`, for so many intervals that must all hold together 95 times in 100: Bonferroni's rule. */
export function zFor(intervals: number): number {
  // Abramowitz and Stegun 26.2.23, which is good to 0.0005.
  const t = Math.sqrt(-2 * Math.log(0.025 / intervals));
  return (
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
  );
}

/** Wilson's interval stays honest at the ends: none in 1,000 runs is "up to 0.38%", not "never". */
export function shareOf(count: number, runs: number): Share {
  if (runs === 0) return { count, chance: 0, low: 0, high: 1 };
  const centre = (count + (Z * Z) / 2) / (runs + Z * Z);
  const reach = (Z * Math.sqrt((count * (runs - count)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return {
    count,
    chance: count / runs,
    low: count === 0 ? 0 : centre - reach,
    high: count === runs ? 1 : centre + reach,
  };
}
