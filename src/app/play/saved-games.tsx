import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Save } from '../../record/save.ts';
import { requireFileSize } from '../../scenario/limits.ts';
import { titleOf } from '../keeping/drafts.ts';
import { complain, notify } from '../notices.tsx';
import { goTo } from '../scene.ts';
import { captionOf } from './challenges.ts';
import { discardGame, openGameFile, type SavedGame } from './saves.ts';

async function openFile(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    requireFileSize(file.size);
    openGameFile(await file.text());
  } catch (cause) {
    complain(`${file.name} could not be opened.`, cause);
  }
  input.value = '';
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function standingOf({ seat, challenge, over, round }: Save): string {
  const kind = seat === 'table' ? 'At the table' : `${captionOf(challenge) ?? 'Solo'} as the ${seat}`;
  return `${kind}, ${over ? 'finished' : `round ${round}`}`;
}

interface SavedGamesProps {
  readonly games: readonly SavedGame[];
  readonly refresh: () => Promise<void>;
}

export function SavedGames({ games, refresh }: SavedGamesProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const discard = async ({ id, save }: Pick<SavedGame, 'id' | 'save'>): Promise<void> => {
    const putBack = await discardGame({ id, save });
    await refresh();
    if (!save) return;
    const run = (): Promise<void> => putBack().then(refresh);
    notify(`${titleOf(save.scenario)} is discarded.`, { label: 'Undo', run, passing: true });
  };
  return (
    <section class="card stack" aria-labelledby="saved-games">
      <h2 id="saved-games">Your games</h2>
      {games.length === 0 && <p class="muted">A game is saved after every move, and waits for you here.</p>}
      {games.map(({ id, savedAt, save, problem }) => {
        const title = save ? titleOf(save.scenario) : 'A game that cannot be read';
        return (
          <div key={id} class="saved-game">
            <button type="button" class="quiet" onClick={() => goTo('play', { game: id })}>
              <strong>{title}</strong>
              <small class="muted">{save ? standingOf(save) : problem}</small>
              <small class="muted">{WHEN.format(savedAt)}</small>
            </button>
            <button
              type="button"
              class="quiet danger"
              aria-label={`Discard ${title}`}
              onClick={() => discard({ id, save })}
            >
              Discard
            </button>
          </div>
        );
      })}
      <button type="button" onClick={() => picker.current?.click()}>
        Open a game from a file…
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json"
        hidden
        onChange={(event) => openFile(event.currentTarget)}
      />
    </section>
  );
}
