/** How often something happened, and the 95% Wilson interval of its true chance. */
export interface Share {
  readonly count: number;
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

export const Z = 1.959963984540054;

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
