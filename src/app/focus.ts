/**
 * Whether a key belongs to the control in focus or to the mode. A control that was reached by keyboard keeps
 * the keys that work it. One that was clicked has the focus only by the way, and keeps none.
 */

const TEXT_FIELDS =
  'textarea, input:not([type=range], [type=radio], [type=checkbox], [type=file], [type=color])';
const MOVING_KEYS = /^(Arrow|Home$|End$|Page)/;

const clicked = new WeakSet<Element>();
/** Whether the last thing pressed was a key that moves the focus. */
let tabbing = false;
/** The field that holds typing for the browser's own undo to take back. */
let typedIn: EventTarget | null = null;

function notePress({ target }: PointerEvent): void {
  tabbing = false;
  if (!(target instanceof Element)) return;
  const control = target.closest('a, button, summary, select, input') ?? target.closest('label')?.control;
  if (control && !control.matches(TEXT_FIELDS)) clicked.add(control);
}

function noteKey({ key }: KeyboardEvent): void {
  tabbing = key === 'Tab' || MOVING_KEYS.test(key);
}

function noteFocus({ target }: FocusEvent): void {
  typedIn = null;
  if (tabbing && target instanceof Element) clicked.delete(target);
}

function noteTyping({ type, target }: Event): void {
  typedIn = type === 'input' ? target : null;
}

addEventListener('pointerdown', notePress, true);
addEventListener('keydown', noteKey, true);
addEventListener('focusin', noteFocus, true);
addEventListener('input', noteTyping, true);
addEventListener('change', noteTyping, true);

export function wasClicked(control: Element): boolean {
  return clicked.has(control);
}

export function isTextField(control: Element): boolean {
  return control.matches(TEXT_FIELDS);
}

/** Whether the browser would work the control with this chord. */
export function works(chord: string, control: Element): boolean {
  if (isTextField(control)) return /^ctrl\+(shift\+)?[zy]$/.test(chord) ? control === typedIn : true;
  if (chord.startsWith('ctrl+')) return false;
  const key = chord.replace('shift+', '');
  if (/^(arrow|home$|end$|page)/.test(key)) return control.matches('select, [type=range], [type=radio]');
  if (control.matches('select')) return key === 'space' || key === 'enter' || /^[\p{L}\d]$/u.test(key);
  if (key === 'enter') return control.matches('a, button, summary, input:not([type=range])');
  return key === 'space' && control.matches('button, summary, input:not([type=range])');
}

/** Gives the keys back to the board. Tab still goes on from where the focus was. */
export function dropFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
