import type { JSX } from 'preact';
import type { Progress } from './job.ts';

interface JobStatusProps {
  readonly job: { readonly progress: { readonly value: Progress<unknown> }; stop(): void };
  /** What it is doing, such as "Searching". */
  readonly doing: string;
  /** What a stop leaves her with. */
  readonly stopped: string;
  readonly again: () => void;
}

export function JobStatus({ job, doing, stopped, again }: JobStatusProps): JSX.Element | null {
  const { state, share, failure } = job.progress.value;
  if (state === 'idle' || state === 'done') return null;
  if (state === 'running') {
    return (
      <div class="job">
        <span class="muted">{doing}…</span>
        <progress aria-label={doing} value={share || undefined} />
        <button type="button" onClick={() => job.stop()}>
          Cancel
        </button>
      </div>
    );
  }
  return (
    <div class={`job ${state}`}>
      <p role={failure ? 'alert' : 'status'}>{failure ?? `Cancelled. ${stopped}`}</p>
      <button type="button" onClick={again}>
        Try again
      </button>
    </div>
  );
}
