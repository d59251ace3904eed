import type { Outcome } from '../encounter/outcome.ts';
import type { Opening, Result } from '../rules/terms.ts';

export interface Count {
  count: number;
  /** The lowest index of a run that ended this way, so that the number leads to a run. */
  first: number;
}

export type Counts<Name extends string> = Partial<Record<Name, Count>>;

/**
 * What a set of runs came to. It is plain data that can cross to a worker, and only whole numbers,
 * so that tallies merge to the same total in any order.
 */
export interface Tally {
  runs: number;
  results: Counts<Result>;
  openings: Counts<Opening>;
  /** Fugitives caught, over all runs. */
  caught: number;
  /** Rounds played, over all runs. */
  rounds: number;
}

export function emptyTally(): Tally {
  return { runs: 0, results: {}, openings: {}, caught: 0, rounds: 0 };
}

function add<Name extends string>(counts: Counts<Name>, name: Name, count: number, first: number): void {
  const held = counts[name] ?? { count: 0, first };
  held.count += count;
  held.first = Math.min(held.first, first);
  counts[name] = held;
}

export function countRun(tally: Tally, outcome: Outcome, index: number): void {
  tally.runs++;
  add(tally.results, outcome.result, 1, index);
  if (outcome.opening !== null) add(tally.openings, outcome.opening, 1, index);
  tally.caught += outcome.caught.length;
  tally.rounds += outcome.rounds;
}

function mergeCounts<Name extends string>(total: Counts<Name>, part: Counts<Name>): void {
  for (const [name, { count, first }] of Object.entries(part) as [Name, Count][])
    add(total, name, count, first);
}

/** Adds `part` to `total`. */
export function mergeTally(total: Tally, part: Tally): void {
  total.runs += part.runs;
  mergeCounts(total.results, part.results);
  mergeCounts(total.openings, part.openings);
  total.caught += part.caught;
  total.rounds += part.rounds;
}
