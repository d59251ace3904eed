import { FIGHT_RESULTS, OPENINGS, type Opening, RESULTS, type Result, type Side } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Aim, FIGHT_AIMS, hasFights } from './aims.ts';
import { seedOfRun } from './batch.ts';
import { type Share, shareOf } from './interval.ts';
import type { Count, Tally } from './tally.ts';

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
  /** Only when fights are on. One run may count under several. */
  readonly fight?: Record<(typeof FIGHT_AIMS)[number], Chance>;
  /** The mean number of the scene's quarry who fled and were caught in a run. */
  readonly meanCaught: number;
  /** The mean number of each side who were caught or fell. */
  readonly meanLost: Record<Side, number>;
  readonly meanRounds: number;
}

export function chanceOf(held: Count | null | undefined, runs: number, seed: string): Chance {
  return { ...shareOf(held?.count ?? 0, runs), example: held ? seedOfRun(seed, held.first) : null };
}

export function resultsOf(scenario: Scenario): readonly Result[] {
  return hasFights(scenario) ? [...RESULTS, ...FIGHT_RESULTS] : RESULTS;
}

export function oddsOf(tally: Tally, scenario: Scenario, seed: string): Odds {
  const { runs, aims } = tally;
  const chances = <Name extends Aim>(names: readonly Name[]): Record<Name, Chance> =>
    Object.fromEntries(names.map((name) => [name, chanceOf(aims[name], runs, seed)])) as Record<Name, Chance>;
  return {
    seed,
    runs,
    results: chances(resultsOf(scenario)),
    openings: chances(OPENINGS),
    ...(hasFights(scenario) && { fight: chances(FIGHT_AIMS) }),
    meanCaught: tally.caught / Math.max(1, runs),
    meanLost: { party: tally.lost.party / Math.max(1, runs), foes: tally.lost.foes / Math.max(1, runs) },
    meanRounds: tally.rounds / Math.max(1, runs),
  };
}
