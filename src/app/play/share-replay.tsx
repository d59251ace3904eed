import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { Dialog } from '../dialog.tsx';
import { downloadGame, replayLink } from './sharing.ts';

export function ShareReplay({ game }: { game: Game }): JSX.Element {
  const [open, setOpen] = useState(false);
  const [news, setNews] = useState('');
  const link = useMemo(() => (open ? replayLink(game) : null), [open]);
  const copy = (url: string): Promise<void> =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(url))
      .then(
        () => setNews('Copied.'),
        () => setNews('The browser would not copy it. Select the link and copy it yourself.'),
      );
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Share the replay
      </button>
      {open && (
        <Dialog title="Share the replay" onClose={() => setOpen(false)}>
          <div class="stack share-replay">
            <p class="muted">
              {link
                ? 'The link holds the map and every move of both sides. Nothing is uploaded.'
                : 'This game is too large for a link. Send it as a file.'}
            </p>
            <div class="row">
              {link && <input readOnly aria-label="Replay link" value={link} />}
              {link && (
                <button type="button" class="primary" onClick={() => copy(link)}>
                  Copy link
                </button>
              )}
              <button type="button" onClick={() => downloadGame(game)}>
                Save as a file
              </button>
            </div>
            <p role="status">{news}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
