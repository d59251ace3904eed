import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Line } from '../narration/narrate.ts';
import './log.css';

interface LogProps {
  readonly lines: readonly Line[];
  /** Sets the scene, above the first line. */
  readonly preface?: string;
  /** How many of the lines have happened. The rest are dimmed. */
  readonly told?: number;
  /** Makes each line a button. */
  readonly onPick?: (line: Line) => void;
}

/** Only so many lines to each side of the present are in the page. */
const REACH = 300;

/** Up and down move between lines, so that Tab need not visit each. */
function rove(event: KeyboardEvent): void {
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const next = way && buttons[buttons.indexOf(event.target as HTMLButtonElement) + way];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** A run in the referee's words. It fills its parent, and keeps the latest line in sight. */
export function Log({ lines, preface, told = lines.length, onPick }: LogProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = box.current;
    if (!scroller) return undefined;
    const keepInSight = (): void => {
      const latest = scroller.querySelector<HTMLElement>('.latest');
      const below = latest ? latest.offsetTop + latest.offsetHeight + 8 - scroller.clientHeight : 0;
      const isAbove = latest !== null && latest.offsetTop < scroller.scrollTop;
      if (isAbove || !latest || below > scroller.scrollTop) scroller.scrollTop = below;
    };
    // It reports at once, and again when a phone's sheet is opened.
    const observer = new ResizeObserver(keepInSight);
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [lines, told]);
  const first = Math.max(0, told - REACH);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the keyboard.
    <div ref={box} class="log" role="log" aria-label="What happened" tabIndex={0} onKeyDown={rove}>
      {preface && <p class="log-preface muted">{preface}</p>}
      {lines.length === 0 && <p class="muted">Nothing has happened yet.</p>}
      {lines.slice(first, told + REACH).map((line, offset) => {
        const index = first + offset;
        const isLatest = index === told - 1;
        const look = `log-line ${line.tone} ${isLatest ? 'latest' : ''} ${index >= told ? 'to-come' : ''}`;
        return (
          <div key={index}>
            {line.round !== lines[index - 1]?.round && (
              <p class="log-round">{line.round === 0 ? 'At the start' : `Round ${line.round}`}</p>
            )}
            {onPick ? (
              <button type="button" class={look} tabIndex={isLatest ? 0 : -1} onClick={() => onPick(line)}>
                {line.text}
              </button>
            ) : (
              <p class={look}>{line.text}</p>
            )}
          </div>
        );
      })}
    </div>
  );
}
