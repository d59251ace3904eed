import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PointOfView } from '../../knowledge/view.ts';
import type { Game } from '../../play/game.ts';
import { SIDES } from '../../rules/terms.ts';
import { address, changeAddress } from '../address.ts';
import { FigureList } from '../figure-list.tsx';
import { titleOf } from '../keeping/drafts.ts';
import { Timeline } from '../watch/timeline.tsx';
import { PlayedGame, useViewing } from './played-game.tsx';
import { begin } from './saves.ts';

const BELIEF = { belief: true };
const VIEWS = { referee: 'Referee', party: 'Party', foes: 'Foes' };

/** A played game from any point of view, with the reasons of the minds and where they believed the quarry was. */
export function Replay({ game, shared }: { game: Game; shared?: boolean }): JSX.Element {
  const pointOfView: PointOfView = SIDES.find((side) => side === address.value.watch) ?? 'referee';
  const viewing = useViewing(game, pointOfView);
  const { playback, reel } = viewing;
  const [card, setCard] = useState<string | null>(null);
  playback.star = card;
  const figures = (
    <div class="stack">
      <h2>Replay · {titleOf(game.terms.scenario)}</h2>
      <FigureList view={playback.view.value} selected={card} onSelect={setCard} />
    </div>
  );
  const timeline = (
    <Timeline playback={playback} reel={reel}>
      <button
        type="button"
        onClick={() => (shared ? begin(game.terms) : changeAddress({ watch: undefined }))}
      >
        {shared ? 'Play it' : 'Done'}
      </button>
    </Timeline>
  );
  return (
    <PlayedGame
      {...viewing}
      panel={{ title: 'Figures', content: figures }}
      timeline={timeline}
      label="The replay. The log says what happens in it."
      overlay={BELIEF}
    >
      <fieldset class="viewpoints segmented" aria-label="Whose replay">
        {Object.entries(VIEWS).map(([watch, label]) => (
          <button
            key={watch}
            type="button"
            aria-pressed={watch === pointOfView}
            onClick={() => changeAddress({ watch }, 'replace')}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </PlayedGame>
  );
}
