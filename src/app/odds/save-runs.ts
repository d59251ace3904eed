import { shareOut } from '../../lab/crew.ts';
import { download } from '../keeping/download.ts';
import { titleOf } from '../keeping/drafts.ts';
import { Job } from './job.ts';
import type { Ledger } from './live-odds.ts';

export const listing = new Job<void>();

/** Runs are not kept, so they are played again. */
export function saveRuns({ scenario, seed, tally: { runs: to } }: Ledger): Promise<void> {
  return listing.start(async (crew, show) => {
    const parts: string[] = [];
    await shareOut(
      crew,
      { seed, from: 0, to },
      (stretch) => crew.play('list', scenario, stretch),
      (lines, stretch) => {
        parts.push(lines);
        show(stretch.to / to);
      },
    );
    download(`${titleOf(scenario)} runs.csv`, new Blob(parts, { type: 'text/csv' }));
  });
}
