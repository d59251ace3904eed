import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Aim } from '../../lab/aims.ts';
import type { Curve } from '../../lab/chances.ts';
import { scriptOfGame } from '../../lab/course.ts';
import type { TurningPoint } from '../../lab/turning.ts';
import type { Game } from '../../play/game.ts';
import type { Setback } from '../../play/review/review.ts';
import { hasPlan } from '../../play/score.ts';
import type { Reel } from '../../record/reel.ts';
import { percent } from '../../rules/percent.ts';
import type { Side } from '../../rules/terms.ts';
import { Dialog } from '../dialog.tsx';
import type { Progress } from '../odds/job.ts';
import { CurvePlot, CurveTable, pointAt, useMomentOf } from '../watch/chances/plot.tsx';
import { useCurve } from '../watch/chances/use-work.ts';
import type { Playback } from '../watch/playback.ts';

const LOSS: Record<Side, Aim> = { party: 'party-loss', foes: 'foes-loss' };

function turnedOver(point: TurningPoint): TurningPoint {
  const [from, to] = [1 - point.from, 1 - point.to];
  const what = point.text.slice(0, point.text.lastIndexOf(':'));
  return { ...point, from, to, text: `${what}: ${percent(from, 0)} to ${percent(to, 0)}.` };
}

/** The chance that the aim is not met. */
function opposite(curve: Curve): Curve {
  return {
    ...curve,
    points: curve.points.map((point) => ({
      ...point,
      chance: 1 - point.chance,
      low: 1 - point.high,
      high: 1 - point.low,
    })),
    turningPoints: curve.turningPoints?.map(turnedOver) ?? null,
  };
}

export function isHunting(game: Game, side: Side): boolean {
  return game.setup.rules.contact === 'caught' && hasPlan(game, side, 'pursue');
}

/** Her chance along the game, so that up is always good: of catching them all in a hunt, and else of losing nobody. */
export function useFortunes(game: Game, side: Side): Progress<Curve> {
  const hunts = isHunting(game, side);
  const script = useMemo(() => scriptOfGame(game.save()), [game]);
  const progress = useCurve(script, hunts ? (side === 'foes' ? 'all-caught' : 'foes-down') : LOSS[side]);
  const curve = progress.result;
  return { ...progress, result: useMemo(() => (curve && !hunts ? opposite(curve) : curve), [curve]) };
}

export function setbacksOn(curve: Curve | null | undefined): Setback[] {
  return (curve?.turningPoints ?? []).filter(
    ({ by, byHand, from, to }) => by === 'choice' && byHand && to < from,
  );
}

interface FortunesProps {
  readonly progress: Progress<Curve>;
  readonly playback: Playback;
  readonly reel: Reel;
}

/** The `curve` of the review's timeline. */
export function Fortunes({
  progress: { result: curve, state, failure },
  playback,
  reel,
}: FortunesProps): JSX.Element {
  const [listing, setListing] = useState(false);
  const momentOf = useMomentOf(reel.footage);
  const moment = playback.moment.value;
  const now = curve && pointAt(curve, momentOf, reel, moment);
  const turning = curve?.turningPoints?.findLast(({ told }) => momentOf(told) <= moment);
  const onSeek = (to: number): void => {
    setListing(false);
    playback.seek(to);
  };
  const shown = curve && { curve, footage: reel.footage, furthest: reel.last, onSeek };
  return (
    <>
      <div class="stakes" data-curve={state}>
        <button
          type="button"
          class="quiet stakes-now"
          aria-haspopup="dialog"
          onClick={() => setListing(true)}
        >
          <span>Your chance, if the AI played on</span> <strong>{now ? percent(now.chance, 0) : '…'}</strong>
        </button>
        <p class="stakes-turning">
          {failure ?? (turning && `Round ${turning.round}, by a ${turning.by}. ${turning.text}`)}
        </p>
      </div>
      {shown && <CurvePlot {...shown} moment={moment} />}
      {listing && (
        <Dialog title="Your chances" onClose={() => setListing(false)}>
          {shown ? <CurveTable {...shown} /> : <p role="status">{failure ?? 'Working them out…'}</p>}
        </Dialog>
      )}
    </>
  );
}
