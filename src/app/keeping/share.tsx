import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { hashOf } from '../address.ts';
import { Dialog } from '../dialog.tsx';
import { complain, messageOf } from '../notices.tsx';
import { mode, scenario, seed } from '../scene.ts';
import { download, downloadScenario } from './download.ts';
import { titleOf } from './drafts.ts';
import './keeping.css';
import { packLink } from './link.ts';

/** Takes a PNG of the board that is on screen. Null while there is none. */
export const photographer = signal<(() => Promise<Blob>) | null>(null);

/** Chat programs cut a message off at about this length. */
const CHAT_CHARACTERS = 2000;

function linkTo(shared: Scenario): { url: string; pictureLeftOut: boolean } | { problem: string } {
  try {
    const { key, pictureLeftOut } = packLink(shared);
    const opensIn = mode.peek() === 'build' ? 'watch' : mode.peek();
    const hash = hashOf({ mode: opensIn, seed: seed.peek(), scenario: key });
    return { url: new URL(hash, location.href).href, pictureLeftOut };
  } catch (cause) {
    return { problem: messageOf(cause) };
  }
}

function Link({ shared }: { shared: Scenario }): JSX.Element {
  const link = useMemo(() => linkTo(shared), [shared]);
  const [copying, setCopying] = useState('');
  if ('problem' in link) return <p>{link.problem}</p>;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link.url);
      setCopying('Copied.');
    } catch {
      setCopying('The browser would not copy it. Select the link and copy it yourself.');
    }
  };
  return (
    <>
      <p class="muted">
        It holds the scenario and seed {seed.value}, so it plays the same run. Nothing is uploaded.
      </p>
      <div class="share-link">
        <input
          readOnly
          aria-label="Share link"
          value={link.url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="primary" onClick={copy}>
          Copy link
        </button>
      </div>
      <p role="status">{copying}</p>
      {link.pictureLeftOut && (
        <p class="card">
          The picture is too large to go in a link, so the link shows a drawn map. Send the file to include
          it.
        </p>
      )}
      {link.url.length > CHAT_CHARACTERS && (
        <p class="muted">
          It is {counted(link.url.length)} characters long, and some chat programs cut such links short.
        </p>
      )}
    </>
  );
}

export function ShareButton(): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const shared = scenario.value;
  if (!shared) return null;
  const photograph = photographer.value;
  const savePicture = (): void => {
    photograph?.().then(
      (png) => download(`${titleOf(shared)}.png`, png),
      (cause) => complain('The picture of the board could not be made.', cause),
    );
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        Share
      </button>
      {open && (
        <Dialog title="Share" onClose={() => setOpen(false)}>
          <div class="stack share">
            <h3>A link</h3>
            <Link shared={shared} />
            <h3>A file</h3>
            <div class="row">
              <button type="button" onClick={() => downloadScenario(shared)}>
                Save the scenario{shared.map.picture && ', with its picture'}
              </button>
              {photograph && (
                <button type="button" onClick={savePicture}>
                  Save the board as a PNG
                </button>
              )}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
