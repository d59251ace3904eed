import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { noteInTab, tabNote } from './tab-notes.ts';

/** For work on the screen that cannot be kept: the browser asks before the page goes. */
export function useAskBeforeLeaving(atRisk: boolean): void {
  useLayoutEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (atRisk) addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [atRisk]);
}

/**
 * `useState` for what is entered in a dialog and not confirmed yet. It outlasts a reload, and goes when the
 * dialog does, unless it `lingers`. It may also outlast an update, so a value of a new shape needs a new key.
 */
export function useUnconfirmed<Value>(
  key: string,
  first: Value,
  lingers = false,
): [Value, (value: Value) => void] {
  const name = `unconfirmed/${key}`;
  const held = useMemo(() => {
    const noted = tabNote(name);
    return signal<Value>(noted === undefined ? first : JSON.parse(noted));
  }, [name]);
  const [isStored, setStored] = useState(true);
  useAskBeforeLeaving(!isStored);
  useLayoutEffect(() => () => void (lingers || noteInTab(name, undefined)), [name]);
  const enter = (value: Value): void => {
    held.value = value;
    setStored(noteInTab(name, JSON.stringify(value)) || value === first);
  };
  return [held.value, enter];
}
