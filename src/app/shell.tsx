import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import icon from '../../assets/icon.svg';
import { capitalised } from '../rules/wording.ts';
import { hashOf, MODES, type Mode } from './address.ts';
import { closeDialogs, Dialog, dialogOpen } from './dialog.tsx';
import { useDoubleClickGuard } from './double-click.ts';
import { acceptDrops } from './files.ts';
import { Glyph } from './glyph.tsx';
import { BackupReminder } from './keeping/backup.tsx';
import { titleOf } from './keeping/drafts.ts';
import { restores } from './keeping/restoring.ts';
import { SaveWarning } from './keeping/save-warning.tsx';
import { photographer, ShareButton } from './keeping/share.tsx';
import { KeyList, useKeys } from './keys.tsx';
import { Loading } from './loading.tsx';
import { messageOf, Notices } from './notices.tsx';
import { addressOf, mode, openings, scenario } from './scene.ts';
import { UpdateButton } from './updates.tsx';
import { useLoaded } from './use-loaded.ts';

const loaders = import.meta.glob<ComponentType>('./*/mode.tsx', { import: 'default' });

/** Set by a mode that needs the whole window, such as the players' screen. */
export const bare = signal(false);

async function screenOf(name: Mode): Promise<ComponentType> {
  return loaders[`./${name}/mode.tsx`]();
}

function ModeScreen({ name }: { name: Mode }): JSX.Element {
  const [loaded, setLoaded] = useState<{ Screen?: ComponentType; failure?: unknown }>({});
  const [crash, retry] = useErrorBoundary();
  useDoubleClickGuard();
  useEffect(() => {
    screenOf(name).then(
      (Screen) => setLoaded({ Screen }),
      (failure) => setLoaded({ failure }),
    );
  }, [name]);
  useEffect(() => {
    if (crash) retry();
  }, [openings.value]);
  const failure = crash ?? loaded.failure;
  if (failure) {
    return (
      <div class="empty" role="alert">
        <h2>
          {capitalised(name)} mode {crash ? 'has stopped' : 'could not be loaded'}
        </h2>
        <p>{messageOf(failure)}</p>
        <p>Your scenario is still open. Try again, or choose another mode or scenario.</p>
        <button type="button" class="primary" onClick={crash ? retry : () => location.reload()}>
          Try again
        </button>
      </div>
    );
  }
  return loaded.Screen ? <loaded.Screen /> : <Loading />;
}

function Help({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Keys and credits" onClose={onClose}>
      <div class="stack">
        <KeyList />
        <h3>Credits</h3>
        <p class="muted">
          Token icons are by Lorc, Delapouite and the other artists of{' '}
          <a href="https://game-icons.net">game-icons.net</a>, under{' '}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. The typefaces are IM Fell
          English and Source Sans 3, under the SIL Open Font License. The bestiary adapts figures from the{' '}
          <a href="https://dnd.wizards.com/resources/systems-reference-document">
            System Reference Document 5.1
          </a>{' '}
          by Wizards of the Coast LLC, under{' '}
          <a href="https://creativecommons.org/licenses/by/4.0/legalcode">CC BY 4.0</a>.
        </p>
      </div>
    </Dialog>
  );
}

export function Shell(): JSX.Element {
  const [dialog, setDialog] = useState<'help' | 'gallery' | null>(null);
  // It is sent for once a board is up, so that the first chase does not wait for it.
  const wanted = dialog === 'gallery' || photographer.value !== null;
  const Gallery = useLoaded(() => import('./gallery/gallery.tsx'), 'The gallery', wanted)?.Gallery;
  const name = titleOf(scenario.value ?? {});
  useKeys('Everywhere', [
    { keys: ['g'], does: 'Open the gallery of scenarios', run: () => setDialog('gallery') },
    { keys: ['?'], does: 'List the keys', run: () => setDialog('help') },
  ]);
  useEffect(acceptDrops, []);
  useEffect(() => {
    if (restores.value === 0 || document.querySelector('dialog .library-list')) return;
    closeDialogs();
    setDialog('gallery');
  }, [restores.value]);
  useEffect(() => {
    document.title = `${name} · ${capitalised(mode.value)} · Hotfoot`;
  }, [name, mode.value]);
  return (
    <>
      {!bare.value && (
        <header class="masthead">
          <h1>
            <img src={icon} alt="" width="30" height="30" />
            <span class="wordmark">Hotfoot</span>
          </h1>
          <nav aria-label="Modes">
            {MODES.map((each) => (
              <a
                key={each}
                href={hashOf(addressOf(each))}
                aria-current={each === mode.value ? 'page' : undefined}
              >
                {capitalised(each)}
              </a>
            ))}
          </nav>
          <div class="masthead-tools">
            <UpdateButton />
            <BackupReminder />
            <button
              type="button"
              class="scene-button"
              title="Choose another scenario (G)"
              onClick={() => setDialog('gallery')}
            >
              <Glyph name="map" />
              <span class="muted wide-only">Scenarios</span>
              <span class="scene-name">{name}</span>
            </button>
            <ShareButton />
            <button
              type="button"
              class="quiet"
              aria-label="Keys and credits"
              onClick={() => setDialog('help')}
            >
              <Glyph name="help" />
            </button>
          </div>
        </header>
      )}
      {!bare.value && <SaveWarning />}
      <main>
        <ModeScreen key={mode.value} name={mode.value} />
      </main>
      {!dialogOpen.value && <Notices />}
      {dialog === 'gallery' && Gallery && <Gallery onClose={() => setDialog(null)} />}
      {dialog === 'help' && <Help onClose={() => setDialog(null)} />}
    </>
  );
}
