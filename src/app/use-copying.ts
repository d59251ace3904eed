import { useState } from 'preact/hooks';

/** Gives how the last try at copying a text went, and the way to try. `what` names it for one who must do it by hand. */
export function useCopying(text: string, what: string): [string, () => Promise<void>] {
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
    } catch {
      setOutcome(`The browser would not copy it. Select the ${what} and copy it yourself.`);
    }
  };
  return [outcome, copy];
}
