import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Line } from '../../narration/log.ts';
import type { Reel } from '../../record/reel.ts';
import { Log } from '../log.tsx';
import type { Playback } from './playback.ts';

interface RunLogProps {
  readonly playback: Playback;
  readonly reel: Reel;
  readonly preface?: string;
}

/** As much of a line's move as can be shown before the next line begins. */
function momentFor(reel: Reel, line: Line, next: Line | undefined): number {
  const end = Math.min(reel.momentOf(line), next ? reel.momentWith(next.event) - 1 : reel.last);
  return Math.max(reel.momentWith(line.event), end);
}

/** The log of a run that is being played. Picking a line goes to its moment. */
export function RunLog({ playback, reel, preface }: RunLogProps): JSX.Element {
  const [moment, furthest] = [playback.moment.value, playback.furthest.value];
  const lines = useMemo(() => reel.linesTo(furthest), [reel, furthest]);
  // One step may have several lines, and the one that was picked is then the one to mark.
  const [picked, setPicked] = useState<{ line: Line; moment: number } | null>(null);
  if (picked && playback.winding.value === null && picked.moment !== moment) setPicked(null);
  const marked = picked?.moment === moment ? lines.indexOf(picked.line) + 1 : 0;
  const pick = (line: Line): void => {
    const all = reel.linesTo(reel.last);
    const to = momentFor(reel, line, all[all.indexOf(line) + 1]);
    playback.seek(to);
    setPicked({ line, moment: to });
  };
  const told = marked || lines.filter((line) => reel.isTold(line, moment)).length;
  return <Log lines={lines} preface={preface} told={told} onPick={pick} />;
}
