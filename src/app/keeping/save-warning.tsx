import type { JSX } from 'preact';
import { notify } from '../notices.tsx';
import { editScene, openReference, reference, scenario } from '../scene.ts';
import { downloadScenario } from './download.ts';
import './keeping.css';
import { fork } from './library.ts';
import { type Trouble, troubles } from './store.ts';

const WORDS: Readonly<Record<Trouble['kind'], string>> = {
  full: "The browser's storage is full. Your last save is safe, but later changes are only in this tab.",
  refused: 'The browser refuses to store anything, so your changes are only in this tab.',
  clash: 'Another tab has saved its own version since this one was opened.',
};

fork.subscribe((forked) => {
  if (!forked) return;
  const { key, copyKey, copy } = forked;
  if (reference.peek() === key) editScene(copyKey, copy);
  notify(`Another tab changed this scenario first. Both versions are kept: this one is now "${copy.name}".`, {
    label: 'Open the other',
    run: () => openReference(key),
  });
});

/** It stays for as long as anything is unsaved, in every mode. */
export function SaveWarning(): JSX.Element | null {
  const all = [...troubles.value.values()];
  if (all.length === 0) return null;
  const { kind } = all[0];
  const open = scenario.value;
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
      {kind !== 'clash' && open && (
        <button type="button" onClick={() => downloadScenario(open)}>
          Save as a file
        </button>
      )}
      <button type="button" onClick={retry}>
        {kind === 'clash' ? 'Keep this one' : 'Try again'}
      </button>
    </div>
  );
}
