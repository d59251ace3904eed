import type { JSX } from 'preact';
import { dailyLine } from '../../../play/delve/daily.ts';
import { useCopying } from '../../use-copying.ts';
import { firstTries, streakUpTo } from './dailies.ts';
import './delve.css';

/** The line that tells how a day's first try went, once it is over. */
export function DailyLine({ day }: { day: string }): JSX.Element | null {
  const result = firstTries.value.get(day)?.result;
  const line = result ? dailyLine(day, result, streakUpTo(day)) : '';
  const [copying, copy] = useCopying(line, 'line');
  if (!result) return null;
  return (
    <p class="daily-line">
      <span>{line}</span>
      <button type="button" onClick={copy}>
        Copy to share
      </button>
      <span role="status" class="muted">
        {copying}
      </span>
    </p>
  );
}
