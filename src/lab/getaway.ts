import type { Side } from '../rules/terms.ts';
import { type Share, shareOf } from './interval.ts';
import type { Tally } from './tally.ts';

/** How often all of a side got away, among the runs that can be set beside a chase by the table. */
export interface Getaway extends Share {
  readonly runs: number;
  /** The runs in which that side fled, less those in which its pursuers were all cut down. */
  readonly chases: number;
}

export function getawayOf({ runs, chases, getaways }: Tally, fleeing: Side): Getaway {
  return { ...shareOf(getaways[fleeing], chases[fleeing]), runs, chases: chases[fleeing] };
}
