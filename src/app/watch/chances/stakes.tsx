import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Script } from '../../../lab/course.ts';
import type { TurningPoint } from '../../../lab/turning.ts';
import { aimWords, estimateWords } from '../../../lab/words.ts';
import type { Reel } from '../../../record/reel.ts';
import { percent } from '../../../rules/percent.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { Dialog } from '../../dialog.tsx';
import { useKeys } from '../../keys.tsx';
import type { Playback } from '../playback.ts';
import { AimChoice, aimFor } from './aim.tsx';
import { CurvePlot, CurveTable, pointAt, useMomentOf } from './plot.tsx';
import { useCurve } from './use-work.ts';

/** Of the curve that is on the screen, the largest swing toward the way that it ended. */
export const decisive = signal<TurningPoint | undefined>(undefined);

/** The chances rest on the whole truth, which a side may have only once the run is over. */
export function mayKnowAll({ furthest }: Playback, { pointOfView, last }: Reel): boolean {
  return pointOfView === 'referee' || furthest.value === last;
}

interface StakesProps {
  readonly scenario: Scenario;
  /** Null while there is no whole run to speak of. A new one starts the work again. */
  readonly script: Script | null;
  readonly playback: Playback;
  readonly reel: Reel;
  /** Buttons, for one who may know all. */
  readonly children?: ComponentChildren;
}

/** The `curve` of a `Timeline`: the chance as it stands, the latest turning point and the plot. */
export function Stakes({ scenario, script, playback, reel, children }: StakesProps): JSX.Element {
  const aim = aimFor(scenario);
  const { result: curve, state, failure } = useCurve(script, aim);
  const [listing, setListing] = useState(false);
  const momentOf = useMomentOf(reel.footage);
  const [moment, furthest] = [playback.moment.value, playback.furthest.value];
  const isOpen = mayKnowAll(playback, reel);
  useLayoutEffect(() => {
    const toEnd = ({ from, to }: TurningPoint): number =>
      curve?.points.at(-1)?.chance ? to - from : from - to;
    decisive.value = curve?.turningPoints
      ?.filter((each) => toEnd(each) > 0)
      .sort((a, b) => toEnd(b) - toEnd(a))[0];
  }, [curve]);
  useKeys('The chances', [
    { keys: ['t'], does: 'List the chances in a table', run: () => setListing(isOpen) },
  ]);
  if (!isOpen) return <p class="stakes muted">The chances are shown once the run is over.</p>;
  const now = curve && pointAt(curve, momentOf, reel, moment);
  const turning = curve?.turningPoints?.findLast(({ told }) => momentOf(told) <= moment);
  const isNews = turning !== undefined && moment < reel.last && (now?.round ?? 0) <= turning.round;
  const onSeek = (to: number): void => {
    setListing(false);
    playback.seek(to);
  };
  const shown = curve && { curve, footage: reel.footage, furthest, onSeek };
  return (
    <>
      <div class={`stakes ${failure || isNews ? 'turned' : ''}`} data-curve={state}>
        <button
          type="button"
          class="quiet stakes-now"
          title="The chances in a table, or of something else (T)"
          aria-haspopup="dialog"
          onClick={() => setListing(true)}
        >
          <span>{aimWords(aim, scenario)}?</span> <strong>{now ? percent(now.chance, 0) : '…'}</strong>{' '}
          {now && <span class="muted wide-only">{estimateWords(now)}</span>}
        </button>
        <p class="stakes-turning">
          {failure ??
            (turning && (
              <>
                <span class="wide-only">Round {turning.round}. </span>By a {turning.by}. {turning.text}
              </>
            ))}
        </p>
        {children}
      </div>
      {shown && <CurvePlot {...shown} moment={moment} />}
      {listing && (
        <Dialog title="The chances so far" onClose={() => setListing(false)}>
          <div class="stack">
            <AimChoice scenario={scenario} />
            {shown ? <CurveTable {...shown} /> : <p role="status">{failure ?? 'Working them out…'}</p>}
          </div>
        </Dialog>
      )}
    </>
  );
}
