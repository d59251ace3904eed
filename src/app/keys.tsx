import { signal } from '@preact/signals';
import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../board/layout.ts';

export interface Key {
  /** As `KeyboardEvent.key` has them, with `Space`, after any `Ctrl+` and `Shift+`: `n`, `Ctrl+Shift+z`. */
  readonly keys: readonly string[];
  readonly does: string;
  /** Left out for a key that is handled elsewhere and only listed. */
  readonly run?: (event: KeyboardEvent) => void;
}

export const ARROW_STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface KeySet {
  readonly title: string;
  readonly keys: { readonly current: readonly Key[] };
}

const keySets = signal<readonly KeySet[]>([]);

/** Binds keys for as long as the component is shown, and lists them under `?`. Later sets come first. */
export function useKeys(title: string, keys: readonly Key[]): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const set = { title, keys: latest };
    keySets.value = [set, ...keySets.peek()];
    return () => {
      keySets.value = keySets.peek().filter((other) => other !== set);
    };
  }, [title]);
}

function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Shift is already part of a sign such as "?".
  const shifted = shiftKey && (key.length > 1 || /[a-z ]/i.test(key));
  return `${ctrlKey || metaKey ? 'ctrl+' : ''}${shifted ? 'shift+' : ''}${key === ' ' ? 'space' : key.toLowerCase()}`;
}

/** Whether the control in focus has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (document.querySelector('dialog[open]')) return true;
  if (target.matches('[type=range], [type=radio]') && /^(Arrow|Home|End|Page)/.test(key)) return true;
  if (target.matches('a')) return key === 'Enter';
  if (target.matches('button, summary, [type=checkbox], [type=radio], [type=file]')) {
    return key === ' ' || key === 'Enter';
  }
  return target.matches('input:not([type=range]), textarea, select');
}

addEventListener('keydown', (event) => {
  if (event.defaultPrevented || event.altKey || !event.key || isTaken(event)) return;
  const chord = chordOf(event);
  const bound = keySets
    .peek()
    .flatMap((set) => set.keys.current)
    .find(({ keys, run }) => run && keys.some((key) => key.toLowerCase() === chord));
  if (!bound) return;
  event.preventDefault();
  bound.run?.(event);
});

const ARROWS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };

function captionOf(key: string): string {
  return key
    .replace(/Arrow(\w+)/, (_, way) => ARROWS[way])
    .replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

export function KeyList(): JSX.Element {
  return (
    <>
      {keySets.value.map(({ title, keys }) => (
        <section key={title} class="stack">
          <h3>{title}</h3>
          <dl class="key-list">
            {keys.current.map(({ keys: chords, does }) => (
              <Fragment key={does}>
                <dt>{chords.flatMap((chord) => [<kbd key={chord}>{captionOf(chord)}</kbd>, ' '])}</dt>
                <dd>{does}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
