import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Dialog } from '../../dialog.tsx';
import { messageOf } from '../../notices.tsx';
import { closeDialog } from '../dialog-state.ts';
import { bringIn, bringInText } from '../importing.ts';

const EXAMPLE = ['###########', '#....+..h.#', '#.####....>', '###########'].join('\n');

/** What was pasted outlives the dialog, in case it was closed by mistake. */
let pasted = '';

export function ImportDialog(): JSX.Element {
  const [text, setText] = useState(pasted);
  const [state, setState] = useState({ busy: false, problem: '' });
  const chooser = useRef<HTMLInputElement>(null);
  const attempt = async (
    bring: (onFailure: (what: string, cause: unknown) => void) => Promise<void>,
  ): Promise<void> => {
    const problems: string[] = [];
    setState({ busy: true, problem: '' });
    await bring((what, cause) => problems.push(`${what} ${messageOf(cause)}`));
    setState({ busy: false, problem: problems.join('\n') });
  };
  return (
    <Dialog title="Import a map" onClose={closeDialog}>
      <div class="stack">
        <div class="drop-zone stack">
          <button type="button" class="primary" onClick={() => chooser.current?.click()}>
            {state.busy ? 'Reading…' : 'Choose a file'}
          </button>
          <input
            ref={chooser}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget: input }) => {
              const files = [...(input.files ?? [])];
              input.value = '';
              // With several files this dialog closes on the first, so later failures need a notice.
              void attempt((onFailure) => bringIn(files, files.length > 1 ? undefined : onFailure));
            }}
          />
          <p class="muted">
            Or drop it anywhere. Hotfoot reads Universal VTT (.dd2vtt, .df2vtt, .uvtt), donjon and Watabou
            JSON, text maps, plain pictures, and its own scenarios and libraries.
          </p>
        </div>
        <p class="field-problem" role="alert">
          {state.problem}
        </p>
        <label class="field">
          Or paste a text map: # rock, . floor, + door, &gt; exit, h hiding spot
          <textarea
            class="as-written"
            rows={7}
            spellcheck={false}
            placeholder={EXAMPLE}
            value={text}
            onInput={(event) => {
              pasted = event.currentTarget.value;
              setText(pasted);
            }}
          />
        </label>
        <button
          type="button"
          disabled={text.trim() === ''}
          onClick={() => attempt((onFailure) => bringInText(text, onFailure))}
        >
          Import the text
        </button>
      </div>
    </Dialog>
  );
}
