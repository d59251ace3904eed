import type { JSX } from 'preact';
import { counted } from '../../scenario/problem.ts';
import { SeedField } from '../watch/seed-field.tsx';
import { JobStatus } from './job-status.tsx';
import type { LiveOdds } from './live-odds.ts';
import { listing, saveRuns } from './save-runs.ts';
import { BATCH_SIZES, batchSeed, openSheet, runs } from './state.ts';

function statusOf({ state, failure }: LiveOdds, played: string): string {
  if (state === 'failed') return `${failure} Your scenario is safe, and ${played} runs were counted.`;
  return state === 'stopped' ? `Stopped after ${played} runs.` : `Done: ${played} runs.`;
}

export function BatchBar({ live }: { live: LiveOdds }): JSX.Element {
  const { state, ledger } = live;
  const played = ledger?.tally.runs ?? 0;
  const save = (): void => void (ledger && saveRuns(ledger));
  return (
    <div class="batch">
      <div class={`job ${state}`} data-state={state} data-runs={played}>
        {state === 'running' && <progress aria-label="Runs played" value={played} max={runs.value} />}
        {state === 'running' && <span class="muted">{counted(played)}</span>}
        <p role="status">{state === 'running' ? '' : statusOf(live, counted(played))}</p>
        {state !== 'done' && (
          <button type="button" onClick={state === 'running' ? live.stop : live.resume}>
            {{ running: 'Stop', stopped: 'Go on', failed: 'Try again' }[state]}
          </button>
        )}
      </div>
      <div class="batch-tools">
        <select
          aria-label="Runs in a batch"
          value={runs.value}
          onChange={({ currentTarget }) => {
            runs.value = Number(currentTarget.value);
          }}
        >
          {BATCH_SIZES.map((size) => (
            <option key={size} value={size}>
              {counted(size)} runs
            </option>
          ))}
        </select>
        <SeedField value={batchSeed.value} />
        <button type="button" disabled={played === 0} title="A line for each run" onClick={save}>
          CSV
        </button>
        <button
          type="button"
          disabled={played === 0}
          aria-label="Print sheet"
          title="The sheet to print (P)"
          onClick={openSheet}
        >
          <span>
            Print<span class="wide-only"> sheet</span>
          </span>
        </button>
      </div>
      <JobStatus job={listing} doing="Listing the runs" stopped="No file was saved." again={save} />
    </div>
  );
}
