import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { costText, headlineOf, type Upshot } from '../../narration/result.ts';
import { Glyph } from '../glyph.tsx';
import { goTo } from '../scene.ts';
import { underCard } from './playback.ts';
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

/** On a phone the card covers nothing, but the board shrinks to make room for it. */
function measure(card: HTMLElement): void {
  const { offsetTop, offsetHeight, parentElement } = card;
  const below = (parentElement?.clientHeight ?? 0) - offsetTop - offsetHeight;
  if (getComputedStyle(card).position === 'static') underCard.value = { top: 0, bottom: 0 };
  else if (offsetTop < below) underCard.value = { top: offsetTop + offsetHeight, bottom: 0 };
  else underCard.value = { top: 0, bottom: below + offsetHeight };
}

export function Ending({
  upshot,
  high,
  onReplay,
  onDismiss,
  explanation,
  children,
}: EndingProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => card.current && measure(card.current));
    if (card.current) observer.observe(card.current);
    return () => {
      observer.disconnect();
      underCard.value = null;
    };
  }, [high]);
  const text = upshot
    ? costText(upshot)
    : 'The rest of this run was not played out. Reload the page to see it all.';
  return (
    <section
      ref={card}
      class={`ending-card ${high ? 'high' : ''}`}
      aria-label="The ending"
      data-result={upshot?.result}
    >
      <h2>{upshot ? headlineOf(upshot) : 'Stopped here'}</h2>
      {text && <p>{text}</p>}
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
