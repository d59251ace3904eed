import { otherSide, type Side } from '../rules/terms.ts';
import { type Share, shareOf } from './interval.ts';
import type { Tally } from './tally.ts';

/** How often nobody was caught, among the runs that can be set beside a chase by the table. */
export interface Getaway extends Share {
  readonly runs: number;
  /** The runs less those in which nobody fled, or the pursuers were all cut down. */
  readonly chases: number;
}

export function getawayOf({ runs, aims: results }: Tally, fleeing: Side): Getaway {
  const chases =
    runs - (results['no-chase']?.count ?? 0) - (results[`${otherSide(fleeing)}-down`]?.count ?? 0);
  return { ...shareOf(results.escaped?.count ?? 0, chases), runs, chases };
}
