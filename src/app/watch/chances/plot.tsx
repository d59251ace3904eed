import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Curve, Point } from '../../../lab/chances.ts';
import type { Estimate, TurningPoint } from '../../../lab/turning.ts';
import { estimateWords, halfWords } from '../../../lab/words.ts';
import type { Footage } from '../../../record/footage.ts';
import type { Reel } from '../../../record/reel.ts';
import { percent } from '../../../rules/percent.ts';
import './chances.css';

/** Finds the moment by which so many of the referee's events have happened. */
export function useMomentOf({ moments }: Footage): (told: number) => number {
  return useMemo(() => {
    let sum = 0;
    const counts = moments.map(({ events }) => (sum += events.referee.length));
    return (told) => counts.findLastIndex((count) => count < told) + Number(told <= sum);
  }, [moments, moments.length]);
}

/** The point whose figure is true of the board at a moment. */
export function pointAt(
  { points }: Curve,
  momentOf: (told: number) => number,
  { last, landmarks }: Reel,
  moment: number,
): Point {
  // A half in which nothing stirred shares its moment with the one before.
  const exact = moment < last && points.find(({ told }) => momentOf(told) === moment);
  if (exact) return exact;
  const reached = points.findLastIndex(({ told }) => momentOf(told) <= moment);
  const [point, next = point] = points.slice(reached);
  // A catch may settle the matter before its half is over.
  const isOvertaken = landmarks.some(
    (each) => each.type === 'caught' && each.moment > momentOf(point.told) && each.moment <= moment,
  );
  return isOvertaken && next.low === next.high ? next : point;
}

interface LinesProps {
  /** Each is so many hundredths of the way across. */
  readonly points: readonly (Estimate & { readonly across: number })[];
  readonly children?: ComponentChildren;
}

export function CurveLines({ points, children }: LinesProps): JSX.Element {
  const line = (part: keyof Estimate): string[] =>
    points.map((point) => `${point.across},${100 - 100 * point[part]}`);
  const foot = `${points[points.length - 1].across},100`;
  return (
    <svg class="curve-lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="evens" d="M0 50H100" />
      <polygon class="under" points={['0,100', ...line('chance'), foot].join(' ')} />
      <polygon class="interval" points={[...line('high'), ...line('low').reverse()].join(' ')} />
      <polyline points={line('chance').join(' ')} />
      {children}
    </svg>
  );
}

interface PlotProps {
  readonly curve: Curve;
  readonly footage: Footage;
  /** The moment on the board, and the last that may be drawn. */
  readonly moment: number;
  readonly furthest: number;
  readonly onSeek: (moment: number) => void;
}

/** The curve and its interval, over the same moments as the timeline. `CurveTable` says the same in words. */
export function CurvePlot({ curve, footage, moment, furthest, onSeek }: PlotProps): JSX.Element {
  const momentOf = useMomentOf(footage);
  const across = (at: number): number => (100 * at) / Math.max(1, footage.moments.length - 1);
  const points = curve.points.filter(({ told }) => momentOf(told) <= furthest);
  const placed = points.map((point) => ({ ...point, across: across(momentOf(point.told)) }));
  const marks = (curve.turningPoints ?? []).filter(({ half }) => half < points.length);
  const seek = ({ currentTarget, clientX, detail }: TargetedMouseEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const away = ({ half }: TurningPoint): number =>
      Math.abs(across(momentOf(points[half].told)) - (100 * (clientX - left)) / width);
    // A pointer picks the nearest, and a key the next.
    const [mark] =
      detail > 0
        ? marks.toSorted((a, b) => away(a) - away(b))
        : [...marks.filter(({ told }) => momentOf(told) > moment), ...marks];
    if (mark) onSeek(momentOf(mark.told));
  };
  return (
    <button
      type="button"
      class="curve-plot"
      aria-label="Go to a turning point"
      aria-disabled={marks.length === 0}
      onClick={seek}
    >
      <CurveLines points={[...placed, { ...points[points.length - 1], across: across(furthest) }]}>
        <path class="now" d={`M${across(moment)} 0V100`} />
      </CurveLines>
      {marks.map(({ half, by, text }) => (
        <i
          key={half}
          class={`turning by-${by}`}
          title={`By a ${by}. ${text}`}
          style={{
            left: `${across(momentOf(points[half].told))}%`,
            top: `${100 - 100 * points[half].chance}%`,
          }}
        />
      ))}
    </button>
  );
}

export function CurveTable({ curve, footage, furthest, onSeek }: Omit<PlotProps, 'moment'>): JSX.Element {
  const momentOf = useMomentOf(footage);
  return (
    <table class="curve-table">
      <caption>From {curve.runs} forks with fresh dice at each point</caption>
      <thead>
        <tr>
          {['After', 'Chance', '95% interval'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {curve.points.map((point, i) => {
          const turning = curve.turningPoints?.find(({ half }) => half === i);
          if (momentOf(point.told) > furthest) return null;
          return (
            <tr key={i}>
              <th scope="row">
                {halfWords(point)}
                {turning && (
                  <button type="button" class="quiet" onClick={() => onSeek(momentOf(turning.told))}>
                    By a {turning.by}. {turning.text}
                  </button>
                )}
              </th>
              <td>{percent(point.chance, 0)}</td>
              <td>{estimateWords(point)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
