import { signal } from '@preact/signals';
import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../board/layout.ts';
import { dropFocus, isTextField, wasClicked, works } from './focus.ts';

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

function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a Cyrillic or Greek keyboard, Z is the key in Z's place.
  const name = /^(?![a-z])\p{L}$/iu.test(key) && code.startsWith('Key') ? code.slice(3) : key;
  // Shift is already part of a sign such as "?".
  const shifted = shiftKey && (name.length > 1 || /[a-z ]/i.test(name));
  return `${ctrlKey || metaKey ? 'ctrl+' : ''}${shifted ? 'shift+' : ''}${name === ' ' ? 'space' : name.toLowerCase()}`;
}

function boundTo(chord: string): Key['run'] {
  return keySets
    .peek()
    .flatMap((set) => set.keys.current)
    .find(({ keys, run }) => run && keys.some((key) => key.toLowerCase() === chord))?.run;
}

addEventListener('keydown', (event) => {
  if (event.defaultPrevented || event.altKey || event.isComposing || !event.key) return;
  if (document.querySelector('dialog[open]')) return;
  const control = event.target instanceof Element ? event.target : document.body;
  const chord = chordOf(event);
  if (chord === 'escape' && isTextField(control)) return dropFocus();
  if (works(chord, control) && !wasClicked(control)) return;
  const run = boundTo(chord);
  // Arrows that the mode has no use for may still step a clicked list or slider.
  const pressesAgain = works(chord, control) && !chord.includes('arrow');
  if (!run && !pressesAgain) return;
  event.preventDefault();
  // Else it would show a focus ring, and some browsers would press it as Space comes up.
  if (wasClicked(control)) dropFocus();
  run?.(event);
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
