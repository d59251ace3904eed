import type { ComponentChildren, JSX } from 'preact';
import { costText, headlineOf, type Upshot } from '../../narration/result.ts';
import { Glyph } from '../glyph.tsx';
import { goTo } from '../scene.ts';
import { rollNewSeed } from './seed-field.tsx';

interface EndingProps {
  /** As the point of view has it. Null if the run was stopped before its end. */
  readonly upshot: Upshot | null;
  /** Puts it at the top of the board, away from a chase that ended low down. */
  readonly high: boolean;
  readonly onReplay: () => void;
  readonly onDismiss: () => void;
  /** Why it ended so. */
  readonly explanation?: ComponentChildren;
  /** More ways to go on. */
  readonly children: ComponentChildren;
}

export function Ending({
  upshot,
  high,
  onReplay,
  onDismiss,
  explanation,
  children,
}: EndingProps): JSX.Element {
  return (
    <section class={`ending-card ${high ? 'high' : ''}`} aria-label="The ending" data-result={upshot?.result}>
      <h2>{upshot ? headlineOf(upshot) : 'Stopped here'}</h2>
      <p>
        {upshot
          ? costText(upshot)
          : 'The rest of this run was not played out. Reload the page to see it all.'}
      </p>
      {explanation}
      <div class="row">
        <button type="button" class="primary" onClick={rollNewSeed}>
          Run it again
        </button>
        <button type="button" class="wide-only" onClick={onReplay}>
          Same dice
        </button>
        <button type="button" onClick={() => goTo('odds')}>
          The odds
        </button>
        {children}
      </div>
      <button type="button" class="quiet icon" aria-label="Hide the ending" onClick={onDismiss}>
        <Glyph name="close" />
      </button>
    </section>
  );
}
