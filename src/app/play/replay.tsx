import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PointOfView } from '../../knowledge/view.ts';
import type { Game } from '../../play/game.ts';
import { Reel } from '../../record/reel.ts';
import { Tape } from '../../record/tape.ts';
import { SIDES } from '../../rules/terms.ts';
import { sceneryOf } from '../../view/ink/draft.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import { address, changeAddress } from '../address.ts';
import { BoardPane } from '../board-pane.tsx';
import { FigureList } from '../figure-list.tsx';
import { titleOf } from '../keeping/drafts.ts';
import { Playback } from '../watch/playback.ts';
import { RunLog } from '../watch/run-log.tsx';
import { Timeline } from '../watch/timeline.tsx';
import { Workspace } from '../workspace.tsx';
import { begin } from './saves.ts';

const BELIEF = { belief: true };
const VIEWS = { referee: 'Referee', party: 'Party', foes: 'Foes' };

/** A played game from any point of view, with the reasons of the minds and where they believed the quarry was. */
export function Replay({ game, shared }: { game: Game; shared?: boolean }): JSX.Element {
  const pointOfView: PointOfView = SIDES.find((side) => side === address.value.watch) ?? 'referee';
  const tape = useMemo(() => new Tape(game.setup, game.steps), [game]);
  const reel = useMemo(() => new Reel(tape, pointOfView), [tape, pointOfView]);
  const playback = useMemo(() => new Playback(reel), [tape]);
  const [table, setTable] = useState<Tabletop | null>(null);
  const [card, setCard] = useState<string | null>(null);
  useLayoutEffect(() => {
    if (table) playback.show(table, reel);
    return () => playback.leave();
  }, [table, playback, reel]);
  const { scenario } = game.terms;
  const figures = (
    <div class="stack">
      <h2>Replay · {titleOf(scenario)}</h2>
      <FigureList view={playback.view.value} selected={card} onSelect={setCard} />
    </div>
  );
  const log = (
    <RunLog playback={playback} reel={reel} board={game.setup.board} scenery={scenario.map.sightFeet} />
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
    <Workspace
      class="watch replay"
      left={{ title: 'Figures', content: figures }}
      right={{ title: 'Log', content: log }}
      below={timeline}
      sheet="right"
    >
      <BoardPane
        board={game.setup.board}
        picture={scenario.map.picture}
        scenery={sceneryOf(scenario.map.sightFeet)}
        label="The replay. The log says what happens in it."
        overlay={BELIEF}
        onReady={setTable}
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
      </BoardPane>
    </Workspace>
  );
}
