import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { halfWords } from '../../../lab/words.ts';
import type { Game } from '../../../play/game.ts';
import { percent } from '../../../rules/percent.ts';
import { CurveLines } from '../../watch/chances/plot.tsx';
import { isHunting, useFortunes } from '../fortunes.tsx';
import type { Broadcast, Hindsight } from './broadcast.ts';
import './hindsight.css';

/** No more rounds than this are numbered under the curve. */
const MOST_TICKS = 8;

export function HindsightCurve({ hunting, points }: Hindsight): JSX.Element {
  const placed = points.map((point, i) => ({ ...point, across: (100 * i) / Math.max(1, points.length - 1) }));
  const ends = placed.filter(({ round }, i) => round !== placed[i + 1]?.round);
  const ticks = ends.filter((_, i) => i % Math.ceil(ends.length / MOST_TICKS) === 0);
  const inWords = points.map((point) => `${halfWords(point)}: ${percent(point.chance, 0)}.`).join(' ');
  return (
    <figure class="hindsight">
      <figcaption>
        The party’s chance of {hunting ? 'catching them all' : 'losing nobody'}, round by round. It began at{' '}
        <strong>{percent(points[0].chance, 0)}</strong>.
      </figcaption>
      <div role="img" aria-label={inWords}>
        <CurveLines points={placed} />
        {ticks.map(({ round, across }) => (
          <span key={round} style={{ left: `${across}%` }}>
            {round || 'Start'}
          </span>
        ))}
      </div>
    </figure>
  );
}

/** The curve of a game that is over, for the GM. It is on the players' window for as long as it is here. */
export function TableHindsight({ game, broadcast }: { game: Game; broadcast: Broadcast }): JSX.Element {
  const { result: curve, failure } = useFortunes(game, 'party');
  const hindsight = useMemo(
    (): Hindsight | undefined =>
      curve
        ? {
            hunting: isHunting(game, 'party'),
            points: curve.points.map(({ told: _, ...point }) => point),
          }
        : undefined,
    [curve],
  );
  useLayoutEffect(() => broadcast.lookBack(hindsight), [hindsight]);
  useLayoutEffect(() => () => broadcast.lookBack(undefined), []);
  if (!hindsight) return <p class="hindsight muted">{failure ?? 'Working out the party’s chances…'}</p>;
  return <HindsightCurve {...hindsight} />;
}
