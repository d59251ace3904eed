import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dailyLine } from '../../../play/delve/daily.ts';
import { firstTries, streakUpTo } from './dailies.ts';
import './delve.css';

/** The line that tells how a day's first try went, once it is over. */
export function DailyLine({ day }: { day: string }): JSX.Element | null {
  const [copying, setCopying] = useState('');
  const result = firstTries.value.get(day)?.result;
  if (!result) return null;
  const line = dailyLine(day, result, streakUpTo(day));
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(line);
      setCopying('Copied.');
    } catch {
      setCopying('The browser would not copy it. Select the line and copy it yourself.');
    }
  };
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
