import { useLayoutEffect } from 'preact/hooks';

/**
 * A hurried double click must not press whatever its first click put under the pointer. It still presses the
 * same button twice, as dice and steppers need, unless that has `data-once`.
 */

const CONTROLS = 'a, button, summary, label, input, select, textarea';

let first: { control: Element | null; words: string | undefined } | null = null;
/** Two clicks with typing between them are two, however quick. */
let typedSince = false;
let second = false;
let stray = false;

function notePress(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const words = control?.matches('button') ? control.textContent : undefined;
  second = event.detail === 2 && !typedSince;
  typedSince = false;
  const same = first?.control === control && first.words === words && !control?.matches('[data-once]');
  stray = second && !same;
  first = { control, words };
  // The focus stays where the first click sent it.
  if (stray) event.preventDefault();
}

function noteTyping(): void {
  typedSince = true;
}

function dropStray(event: MouseEvent): void {
  if (!stray || event.detail !== 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Whether the mouse's latest press was the second of a double click. For the board, which has no buttons. */
export function isSecondClick(): boolean {
  return second;
}

export function useDoubleClickGuard(): void {
  useLayoutEffect(() => {
    addEventListener('mousedown', notePress, true);
    addEventListener('click', dropStray, true);
    addEventListener('beforeinput', noteTyping, true);
    return () => {
      removeEventListener('beforeinput', noteTyping, true);
      removeEventListener('mousedown', notePress, true);
      removeEventListener('click', dropStray, true);
    };
  }, []);
}
