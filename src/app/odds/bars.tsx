import type { ComponentChildren, JSX } from 'preact';
import type { Difference } from '../../lab/difference.ts';
import type { Finding } from '../../lab/findings.ts';
import { differenceWords, intervalWords, verdictOf } from '../../lab/words.ts';
import { percent } from '../../rules/percent.ts';
import { counted } from '../../scenario/problem.ts';
import { Glyph } from '../glyph.tsx';
import './charts.css';
import { pointedAt, watchRun } from './state.ts';

function pointAway(): void {
  pointedAt.value = null;
}

export function readingOf(finding: Finding): string {
  return `${percent(finding.chance)}, ${counted(finding.count)} of ${counted(finding.of)}, 95% interval ${intervalWords(finding)}`;
}

interface BarProps {
  readonly finding: Finding;
  readonly onWatch?: (seed: string) => void;
  /** More words under the bar. */
  readonly children?: ComponentChildren;
}

/** A chance, its count and its interval. Pressing it shows a run that went that way, if any did. */
export function Bar({ finding, onWatch = watchRun, children }: BarProps): JSX.Element {
  const { key, label, count, chance, low, high, example, at } = finding;
  const point = (): void => {
    pointedAt.value = at ?? null;
  };
  const body = (
    <>
      <span class="bar-label">{label}</span>
      <span class="bar-count">
        <span data-count={count}>{counted(count)}</span> · {intervalWords(finding)}
      </span>
      <b class="bar-chance">{percent(chance, 0)}</b>
      <span class="bar-track">
        <span class="bar-fill" style={{ width: `${100 * chance}%` }} />
        <span class="bar-interval" style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }} />
      </span>
      {children}
    </>
  );
  if (example === null) {
    return (
      <div class="bar never" data-key={key} onPointerEnter={point} onPointerLeave={pointAway}>
        {body}
      </div>
    );
  }
  return (
    <button
      type="button"
      class="bar"
      data-key={key}
      title="Watch such a run"
      onClick={() => onWatch(example)}
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={pointAway}
      onBlur={pointAway}
    >
      {body}
      <Glyph name="play" />
    </button>
  );
}

interface ChartProps {
  readonly title: string;
  readonly note?: string;
  readonly findings: readonly Finding[];
}

export function Chart({ title, note, findings }: ChartProps): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <section class="chart" aria-label={title}>
      <h2>{title}</h2>
      {note && <p class="muted">{note}</p>}
      {findings.map((finding) => (
        <Bar key={finding.key} finding={finding} />
      ))}
    </section>
  );
}

export function Verdict({ difference }: { difference: Difference }): JSX.Element {
  return (
    <span class={`verdict ${difference.mayBeChance ? '' : 'real'}`}>
      {differenceWords(difference)}: <b>{verdictOf(difference)}</b>
    </span>
  );
}
