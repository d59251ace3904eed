import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Recording } from '../../record/recording.ts';
import type { Setup } from '../../scenario/setup.ts';
import { slice } from './slices.ts';

/** Long enough that an ordinary run is whole before any progress need be shown, even on a cold start. */
const FIRST_SLICE_MS = 300;

export interface PlayingOut {
  readonly replay: Recording;
  /** Whether it is still being played out. */
  readonly busy: boolean;
  /** Leaves the replay as far as it has come. */
  readonly stop: () => void;
}

/** A run's replay. Most are whole at once, and a large one is played out in slices. */
export function useRecording(setup: Setup, seed: string): PlayingOut {
  const replay = useMemo(() => new Recording(setup, seed, slice(FIRST_SLICE_MS)), [setup, seed]);
  const [stopped, setStopped] = useState<Recording | null>(null);
  const [slices, setSlices] = useState(0);
  const [failure, setFailure] = useState<unknown>(null);
  const busy = replay.outcome === null && stopped !== replay;
  useEffect(() => {
    if (!busy) return undefined;
    const task = setTimeout(() => {
      try {
        replay.record(slice());
        setSlices(slices + 1);
      } catch (cause) {
        setFailure(cause);
      }
    });
    return () => clearTimeout(task);
  }, [replay, busy, slices]);
  // Thrown while rendering, so that the shell shows it.
  if (failure) throw failure;
  return { replay, busy, stop: () => setStopped(replay) };
}

/** Nobody knows how long a run will be, so the bar has no end and the count shows the progress. */
export function RecordingCard({ replay: { moments }, stop }: PlayingOut): JSX.Element {
  return (
    <section class="slow-work card" aria-label="Playing the run out">
      <p>
        Playing the run out: round {moments[moments.length - 1].round}, {moments.length} moves so far
      </p>
      <progress aria-label="Progress" />
      <button type="button" onClick={stop}>
        Stop, and watch that much
      </button>
    </section>
  );
}
