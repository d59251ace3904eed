import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../dialog.tsx';
import { complain } from '../notices.tsx';
import { reference } from '../scene.ts';
import { download } from './download.ts';
import { lasting } from './lasting.ts';
import { holdings, isOwn } from './library.ts';
import { troubles } from './store.ts';

const TOLD_KEY = 'hotfoot-told-to-back-up';

function wasTold(): boolean {
  try {
    return localStorage.getItem(TOLD_KEY) !== null;
  } catch {
    return false;
  }
}

const told = signal(wasTold());

function noteTold(): void {
  told.value = true;
  try {
    localStorage.setItem(TOLD_KEY, 'yes');
  } catch {
    // She is then told again on her next visit.
  }
}

async function exportLibrary(): Promise<void> {
  const { unopened, ...held } = await holdings();
  const { writeLibrary } = await import('./library-file.ts');
  const lairs = await (await import('../play/lairs/records.ts')).lairsToBackUp();
  download(
    'Hotfoot library.json',
    new Blob([writeLibrary({ ...held, lairs })], { type: 'application/json' }),
  );
  if (unopened.length === 0) return;
  const what = unopened.length === 1 ? 'one entry, which stays' : `${unopened.length} entries, which stay`;
  complain(`The file leaves out ${what} in this browser. ${[...new Set(unopened)].join(' ')}`);
}

export function ExportButton({ primary }: { primary?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      data-once
      class={primary ? 'primary' : undefined}
      onClick={() => exportLibrary().catch((cause) => complain('The library could not be exported.', cause))}
    >
      Export the whole library
    </button>
  );
}

/** Stands in the header, where it covers nothing, from the browser's refusal until she has read it. */
export function BackupReminder(): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (lasting.value !== false || told.value || !isOwn(reference.value) || troubles.value.size > 0)
    return null;
  return (
    <>
      <button
        type="button"
        class="quiet prompt"
        title="This browser has not promised to keep your library."
        onClick={() => setOpen(true)}
      >
        Back up
      </button>
      {open && (
        <Dialog title="Keep a copy of your work" onClose={noteTold}>
          <div class="stack in-masthead">
            <p>
              Your work is saved, but this browser has not promised to keep it. It may clear it when the disk
              runs low, and Safari does after seven days of use without a visit here.
            </p>
            <p class="muted">
              The export is one file with your scenarios and kinds. Drop it on Hotfoot to restore them. You
              can export again at any time, under Scenarios.
            </p>
            <div class="row">
              <ExportButton primary />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
