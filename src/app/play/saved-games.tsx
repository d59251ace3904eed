import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { requireFileSize } from '../../scenario/limits.ts';
import { titleOf } from '../keeping/drafts.ts';
import { complain, notify } from '../notices.tsx';
import { goTo } from '../scene.ts';
import { captionOf } from './challenges.ts';
import { discardGame, openGameFile, putBack, type SavedGame, savedGames } from './saves.ts';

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

export function SavedGames(): JSX.Element {
  const [games, setGames] = useState<SavedGame[]>([]);
  const refresh = (): Promise<void> => savedGames().then(setGames, () => setGames([]));
  useEffect(() => void refresh(), []);
  const picker = useRef<HTMLInputElement>(null);
  const discard = async ({ id, save }: SavedGame): Promise<void> => {
    await discardGame(id);
    await refresh();
    if (!save) return;
    const run = (): Promise<void> => putBack(id, save).then(refresh);
    notify(`${titleOf(save.scenario)} is discarded.`, { label: 'Undo', run, passing: true });
  };
  return (
    <section class="card stack" aria-labelledby="saved-games">
      <h2 id="saved-games">Your games</h2>
      {games.length === 0 && <p class="muted">A game is saved after every move, and waits for you here.</p>}
      {games.map(({ id, save, problem }) => {
        const title = save ? titleOf(save.scenario) : 'A game that cannot be read';
        const kind = save?.seat === 'table' ? 'At the table' : (captionOf(save?.challenge ?? null) ?? 'Solo');
        return (
          <div key={id} class="saved-game">
            <button type="button" class="quiet" onClick={() => goTo('play', { game: id })}>
              <strong>{title}</strong>
              <small class="muted">
                {problem ?? `${kind}, ${save?.over ? 'finished' : `round ${save?.round}`}`}
              </small>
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
