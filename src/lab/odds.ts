import { FIGHT_RESULTS, OPENINGS, type Opening, RESULTS, type Result } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';
import { seedOfRun } from './batch.ts';
import { type Share, shareOf } from './interval.ts';
import type { Counts, Tally } from './tally.ts';

export interface Chance extends Share {
  /** The seed of the first run that went this way, or null if none did. */
  readonly example: string | null;
}

/** What `hotfoot odds --json` prints. */
export interface Odds {
  readonly seed: string;
  readonly runs: number;
  /** The results of a fight are there only when fights are on. */
  readonly results: Record<(typeof RESULTS)[number], Chance> & Partial<Record<Result, Chance>>;
  /** Every count is 0 where no group guards or patrols. */
  readonly openings: Record<Opening, Chance>;
  /** The mean number of fugitives caught in a run. */
  readonly meanCaught: number;
  readonly meanRounds: number;
}

export function oddsOf(tally: Tally, scenario: Scenario, seed: string): Odds {
  const { runs } = tally;
  const chances = <Name extends string>(
    names: readonly Name[],
    counts: Counts<Name>,
  ): Record<Name, Chance> => {
    const entries = names.map((name) => {
      const held = counts[name];
      return [
        name,
        { ...shareOf(held?.count ?? 0, runs), example: held ? seedOfRun(seed, held.first) : null },
      ];
    });
    return Object.fromEntries(entries);
  };
  const results: readonly Result[] =
    scenario.rules?.contact === 'fight' ? [...RESULTS, ...FIGHT_RESULTS] : RESULTS;
  return {
    seed,
    runs,
    results: chances(results, tally.aims),
    openings: chances(OPENINGS, tally.aims),
    meanCaught: tally.caught / Math.max(1, runs),
    meanRounds: tally.rounds / Math.max(1, runs),
  };
}
