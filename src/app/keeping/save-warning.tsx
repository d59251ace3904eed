import type { JSX } from 'preact';
import { address, renameInHistory } from '../address.ts';
import { complain, notify } from '../notices.tsx';
import { editScene, openReference, reference } from '../scene.ts';
import './keeping.css';
import { fork } from './library.ts';
import { parcelOnScreen } from './on-screen.ts';
import { type Trouble, troubles } from './store.ts';

const WORDS: Readonly<Record<Trouble['kind'], string>> = {
  full: "The browser's storage is full. Your last save is safe, but later changes are only in this tab.",
  refused: 'The browser refuses to store anything, so your changes are only in this tab.',
  clash: 'Another tab has saved its own version since this one was opened.',
};

fork.subscribe((forked) => {
  if (!forked) return;
  const { key, copyKey, copy } = forked;
  // She may have moved on since the save, or the page may be finishing it for one that has closed.
  if (address.peek().scenario === key) {
    if (reference.peek() === key) editScene(copyKey, copy);
    else renameInHistory(copyKey);
  }
  notify(
    `Another tab changed this scenario first. Both versions are kept: this tab's is now "${copy.name}".`,
    {
      label: 'Open the other',
      run: () => openReference(key),
    },
  );
});

function saveFile(): void {
  parcelOnScreen().then(
    ({ save }) => save(),
    (cause) => complain('The file could not be made.', cause),
  );
}

/** It stays for as long as anything is unsaved, in every mode. */
export function SaveWarning(): JSX.Element | null {
  const all = [...troubles.value.values()];
  if (all.length === 0) return null;
  const { kind } = all[0];
  const retry = (): void => {
    for (const trouble of all) if (trouble.kind === kind) trouble.retry();
  };
  return (
    <div class="save-warning row" role="alert">
      <p>
        <strong>Not saved.</strong> {WORDS[kind]}
      </p>
      {kind === 'clash' && (
        <button
          type="button"
          onClick={() => {
            for (const trouble of all) if (trouble.kind === kind) trouble.abandon();
            location.reload();
          }}
        >
          Load that one
        </button>
      )}
      <button type="button" data-once onClick={saveFile}>
        Save as a file
      </button>
      <button type="button" onClick={retry}>
        {kind === 'clash' ? 'Keep this one' : 'Try again'}
      </button>
    </div>
  );
}
