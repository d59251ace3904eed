import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../scenario/problem.ts';
import { Dialog } from '../dialog.tsx';
import { complain } from '../notices.tsx';
import { useCopying } from '../use-copying.ts';
import { download } from './download.ts';
import './keeping.css';
import { type Parcel, parcelOnScreen } from './on-screen.ts';
import { reachOf } from './reach.ts';

/** Takes a PNG of the board that is on screen. Null while there is none. */
export const photographer = signal<(() => Promise<Blob>) | null>(null);

/** Chat programs cut a message off at about this length. */
const CHAT_CHARACTERS = 2000;

const shared = signal<Parcel | null>(null);

/** Opens the Share dialog on whatever is on the screen. */
export async function share(): Promise<void> {
  try {
    shared.value = await parcelOnScreen();
  } catch (cause) {
    complain('There is nothing to share.', cause);
  }
}

function Link({ url, best }: { url: string; best: boolean }): JSX.Element {
  const [copying, copy] = useCopying(url, 'link');
  return (
    <>
      <div class="share-link">
        <input
          readOnly
          aria-label="Share link"
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class={best ? 'primary' : undefined} onClick={copy}>
          Copy link
        </button>
      </div>
      <p role="status">{copying}</p>
      {url.length > CHAT_CHARACTERS && (
        <p class="muted">
          It is {counted(url.length)} characters long, and some chat programs cut such links short.
        </p>
      )}
    </>
  );
}

function Files({ parcel, best }: { parcel: Parcel; best: boolean }): JSX.Element {
  const photograph = photographer.value;
  const savePicture = (): void => {
    photograph?.().then(
      (png) => download(`${parcel.title}.png`, png),
      (cause) => complain('The picture of the board could not be made.', cause),
    );
  };
  return (
    <>
      <h3>A file</h3>
      <div class="row">
        <button type="button" class={best ? 'primary' : undefined} data-once onClick={parcel.save}>
          {parcel.saveLabel}
        </button>
        {photograph && (
          <button type="button" data-once onClick={savePicture}>
            Save the board as a PNG
          </button>
        )}
      </div>
    </>
  );
}

/** The link comes first only where it does all that the file does. */
function Ways({ parcel }: { parcel: Parcel }): JSX.Element {
  const { url, lack } = useMemo(parcel.link, [parcel]);
  const reach = reachOf(location.hostname);
  const local =
    url && reach !== 'anyone' && `Hotfoot is served from ${reach}, so its links open nowhere else.`;
  const flaws = [local, lack].filter(Boolean).join(' ');
  return (
    <div class="stack in-masthead">
      <p class="muted">{parcel.holds} Nothing is uploaded.</p>
      {flaws && <p class="card">{flaws} Send the file, to be dropped on any copy of Hotfoot.</p>}
      {flaws && <Files parcel={parcel} best />}
      {url && <h3>A link{local && `, for ${reach} only`}</h3>}
      {url && <Link url={url} best={!flaws} />}
      {!flaws && <Files parcel={parcel} best={false} />}
    </div>
  );
}

export function ShareButton(): JSX.Element {
  const close = (): void => {
    shared.value = null;
  };
  return (
    <>
      <button type="button" class="quiet" onClick={share}>
        Share
      </button>
      {shared.value && (
        <Dialog title="Share" onClose={close}>
          <Ways parcel={shared.value} />
        </Dialog>
      )}
    </>
  );
}
