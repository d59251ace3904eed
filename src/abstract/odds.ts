import {
  COUNTRY,
  ENDINGS,
  type Ending,
  ESCAPES,
  isCatch,
  type Kept,
  readTable,
  type Setting,
  totalOf,
} from './table.ts';

/** All that the odds of a running chase depend on. */
export interface Prospect {
  readonly setting: Setting;
  readonly modifier: number;
  /** Extra dice on the next roll. */
  readonly extraDice: number;
  /** Added to the next roll alone. */
  readonly bonus: number;
  /** The ground still to cover, or null without a haven. */
  readonly toHaven: number | null;
  /** Escapes that will be spent on hit-and-run before one counts. */
  readonly volleys: number;
}

export interface ChaseOdds {
  readonly outcomes: Record<Ending, number>;
  readonly escape: number;
  readonly meanRolls: number;
}

/** The exact chance of each pair being the best two of so many dice. */
export function keptOdds(dice: number): { kept: Kept; chance: number }[] {
  const allUnder = (face: number, count: number): number => (face / 6) ** count;
  const pairs: { kept: Kept; chance: number }[] = [];
  for (let high = 1; high <= 6; high++) {
    for (let low = 1; low < high; low++) {
      // One die shows the high face, and the best of the others shows the low.
      const chance = (dice / 6) * (allUnder(low, dice - 1) - allUnder(low - 1, dice - 1));
      pairs.push({ kept: [high, low], chance });
    }
    const justOne = (dice / 6) * allUnder(high - 1, dice - 1);
    pairs.push({ kept: [high, high], chance: allUnder(high, dice) - allUnder(high - 1, dice) - justOne });
  }
  return pairs;
}

interface Throw {
  readonly chance: number;
  readonly ending: Ending | null;
  readonly strides: number;
}

/** The chance of being on the run, by the strides covered. It grows only as far as anyone can get. */
type Spread = number[];

/**
 * Follows the chance of every state forward. While a head start or an obstacle lasts the rolls differ, so
 * they are taken one by one. After that they are alike: without a haven they sum as a geometric series, and
 * with one every roll gains ground, so a single sweep toward the haven settles them all.
 */
export function exactOdds({ setting, modifier, extraDice, bonus, toHaven, volleys }: Prospect): ChaseOdds {
  const { ground, stride } = COUNTRY[setting];
  const haven = toHaven === null ? Infinity : Math.max(1, Math.ceil(toHaven / stride));
  const outcomes = Object.fromEntries(ENDINGS.map((ending) => [ending, 0])) as Record<Ending, number>;
  let meanRolls = 0;

  const throwsOf = (dice: number, added: number): Throw[] =>
    keptOdds(dice).map(({ kept, chance }) => ({
      chance,
      ending: readTable(totalOf(kept, added)),
      strides: toHaven === null ? 0 : ground(kept) / stride,
    }));
  const add = (spread: Spread, at: number, chance: number): void => {
    while (spread.length <= at) spread.push(0);
    spread[at] += chance;
  };
  /** Rolls once for the share of chases that is at one spot. `shooting` is null if an escape counts. */
  const roll = (
    share: number,
    at: number,
    throws: Throw[],
    onward: Spread,
    shooting: Spread | null,
  ): void => {
    if (share === 0) return;
    meanRolls += share;
    for (const { chance, ending, strides } of throws) {
      if (ending === null && at + strides >= haven) outcomes['safe-haven'] += share * chance;
      else if (ending === null) add(onward, at + strides, share * chance);
      else if (shooting && !isCatch(ending)) add(shooting, Math.min(haven - 1, at + strides), share * chance);
      else outcomes[ending] += share * chance;
    }
  };

  let running: Spread = [1];
  let shooting: Spread | null = volleys > 0 ? [] : null;
  for (let round = 0; round < Math.max(extraDice, 1); round++) {
    const throws = throwsOf(2 + extraDice - round, modifier + (round === 0 ? bonus : 0));
    const onward: Spread = [];
    for (const [at, share] of running.entries()) roll(share, at, throws, onward, shooting);
    running = onward;
  }

  const throws = throwsOf(2, modifier);
  const ends = throws.reduce((chance, one) => chance + (one.ending ? one.chance : 0), 0);
  for (let owed = volleys; owed >= 0; owed--) {
    if (toHaven === null) roll((running[0] ?? 0) / ends, 0, throws, [], shooting);
    else for (let at = 0; at < running.length; at++) roll(running[at], at, throws, running, shooting);
    running = shooting ?? [];
    shooting = owed > 1 ? [] : null;
  }

  // Dividing by the sum makes a certain escape exactly 1, whatever the rounding on the way.
  const sumOf = (endings: readonly Ending[]): number => endings.reduce((sum, one) => sum + outcomes[one], 0);
  return { outcomes, escape: sumOf(ESCAPES) / sumOf(ENDINGS), meanRolls };
}
