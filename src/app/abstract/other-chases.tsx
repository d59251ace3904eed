import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { resume } from '../../abstract/saved.ts';
import { sideInWords } from '../../abstract/words.ts';
import { notify } from '../notices.tsx';
import type { Game } from './saved-sitting.ts';
import { isFinished, withGame } from './setting-aside.ts';
import { change, sitting } from './sitting.ts';

function titleOf({ chase: { terms } }: Game): string {
  return `${sideInWords(terms.quarry)}, chased by ${sideInWords(terms.pursuers)}`;
}

function standingOf(game: Game): string {
  if (isFinished(game)) return 'finished';
  return `after round ${Math.max(...resume(game.chase).parts.map(({ rolls }) => rolls.length))}`;
}

function discard(game: Game): void {
  change({ aside: sitting.peek().aside.filter((other) => other !== game) });
  const run = (): void => change({ aside: [game, ...sitting.peek().aside] });
  notify('The chase is discarded.', { label: 'Undo', run, passing: true });
}

/** The chases that a new one, or another tab's, took the place of. */
export function OtherChases(): JSX.Element | null {
  const { aside } = sitting.value;
  const labels = useMemo(() => aside.map((game) => [titleOf(game), standingOf(game)]), [aside]);
  if (aside.length === 0) return null;
  return (
    <section class="card stack" aria-label="Other chases">
      <h2>Other chases</h2>
      {aside.map((game, i) => {
        const [title, standing] = labels[i];
        return (
          <div key={game} class="table-ends table-other">
            <button type="button" class="quiet" onClick={() => change(withGame(sitting.peek(), game))}>
              <span>
                {title} <span class="muted">{standing}</span>
              </span>
            </button>
            <button
              type="button"
              class="quiet danger"
              aria-label={`Discard ${title}`}
              onClick={() => discard(game)}
            >
              Discard
            </button>
          </div>
        );
      })}
    </section>
  );
}
