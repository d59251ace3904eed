import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Dialog } from '../../dialog.tsx';
import { openFiles, openText } from '../../files.ts';
import { useUnconfirmed } from '../../keeping/unconfirmed.ts';
import { closeDialog } from '../dialog-state.ts';

const EXAMPLE = ['###########', '#....+..h.#', '#.####....>', '###########'].join('\n');

export function ImportDialog(): JSX.Element {
  // What was pasted outlives the dialog, in case it was closed by mistake.
  const [text, setText] = useUnconfirmed('pasted map', '', true);
  const [busy, setBusy] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const attempt = async (open: () => Promise<void>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    await open();
    setBusy(false);
  };
  return (
    <Dialog title="Import a map" onClose={closeDialog}>
      <div class="stack">
        <div class="drop-zone stack">
          <button type="button" class="primary" onClick={() => chooser.current?.click()}>
            {busy ? 'Reading…' : 'Choose a file'}
          </button>
          <input
            ref={chooser}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget: input }) => {
              const files = [...(input.files ?? [])];
              input.value = '';
              void attempt(() => openFiles(files));
            }}
          />
          <p class="muted">
            Or drop it anywhere. Hotfoot reads Foundry scenes with their pictures, Universal VTT (.dd2vtt,
            .df2vtt, .uvtt), donjon and Watabou JSON, text maps, plain pictures, stat blocks, and its own
            scenarios and libraries.
          </p>
        </div>
        <label class="field">
          Or paste a text map: # rock, . floor, + door, &gt; exit, h hiding spot
          <textarea
            class="as-written"
            rows={7}
            spellcheck={false}
            placeholder={EXAMPLE}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="button" disabled={text.trim() === ''} onClick={() => attempt(() => openText(text))}>
          Import the text
        </button>
      </div>
    </Dialog>
  );
}
