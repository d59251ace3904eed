import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Line } from '../../narration/log.ts';
import type { Setting } from '../../narration/story/incident.ts';
import type { Reel } from '../../record/reel.ts';
import { useKeys } from '../keys.tsx';
import { Log } from '../log.tsx';
import { useLoaded } from '../use-loaded.ts';
import type { Playback } from './playback.ts';

/** It lasts from one run to the next. */
const everyDie = signal(false);

function toggleDice(): void {
  everyDie.value = !everyDie.value;
}

interface RunLogProps extends Setting {
  readonly playback: Playback;
  readonly reel: Reel;
  readonly preface?: string;
}

/** As much of a line's move as can be shown before the next line begins. */
function momentFor(reel: Reel, line: Line, next: Line | undefined): number {
  const end = Math.min(reel.momentOf(line), next ? reel.momentWith(next.event) - 1 : reel.last);
  return Math.max(reel.momentWith(line.event), end);
}

/** The story of a run that is being played, or its full log. Picking a line goes to its moment. */
export function RunLog({ playback, reel, preface, board, scenery }: RunLogProps): JSX.Element {
  const [moment, furthest] = [playback.moment.value, playback.furthest.value];
  const telling = useLoaded(() => import('./telling.ts'), 'The log', playback.hasOpened.value);
  const full = everyDie.value;
  const all = useMemo(() => telling?.linesOf(reel, { board, scenery }, full) ?? [], [telling, reel, full]);
  const lines = useMemo(() => all.filter((line) => reel.isTold(line, furthest)), [all, furthest]);
  useKeys('The log', [{ keys: ['e'], does: 'Show every die and reason, or the story', run: toggleDice }]);
  // One step may have several lines, and the one that was picked is then the one to mark.
  const [picked, setPicked] = useState<{ line: Line; moment: number } | null>(null);
  if (picked && playback.winding.value === null && picked.moment !== moment) setPicked(null);
  const marked = picked?.moment === moment ? lines.indexOf(picked.line) + 1 : 0;
  const pick = (line: Line): void => {
    // A line of the story has a moment of its own, where its caption is.
    const isExact = !full && line.tone !== 'move';
    const to = isExact ? reel.momentWith(line.event) : momentFor(reel, line, all[all.indexOf(line) + 1]);
    playback.seek(to);
    setPicked({ line, moment: to });
  };
  const told = marked || lines.filter((line) => reel.isTold(line, moment)).length;
  return (
    <div class="run-log">
      <button
        type="button"
        aria-pressed={full}
        title="Every die and reason (E)"
        data-once
        onClick={toggleDice}
      >
        Every die
      </button>
      <Log key={full} lines={lines} preface={preface} told={told} onPick={pick} />
    </div>
  );
}
