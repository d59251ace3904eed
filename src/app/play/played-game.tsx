import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PointOfView } from '../../knowledge/view.ts';
import type { Game } from '../../play/game.ts';
import { Reel } from '../../record/reel.ts';
import { Tape } from '../../record/tape.ts';
import { sceneryOf } from '../../view/ink/draft.ts';
import type { Overlay } from '../../view/overlay.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import { BoardPane } from '../board-pane.tsx';
import { DirectedBoard } from '../watch/directed-board.tsx';
import { Playback } from '../watch/playback.ts';
import { RunLog } from '../watch/run-log.tsx';
import { type Panel, Workspace } from '../workspace.tsx';

export interface Viewing {
  readonly game: Game;
  readonly reel: Reel;
  /** It outlasts a change of the point of view, and so keeps its place. */
  readonly playback: Playback;
}

export function useViewing(game: Game, pointOfView: PointOfView): Viewing {
  const tape = useMemo(() => new Tape(game.setup, game.steps), [game]);
  const reel = useMemo(() => new Reel(tape, pointOfView), [tape, pointOfView]);
  const playback = useMemo(() => new Playback(reel), [tape]);
  return { game, reel, playback };
}

interface PlayedGameProps extends Viewing {
  readonly panel: Panel;
  readonly timeline: ComponentChildren;
  readonly label: string;
  readonly overlay: Overlay;
  /** The moment to stand still at, with the panel open on a phone. Without one, the game plays and the log is open. */
  readonly pausedAt?: number;
  /** They lie over the board of a game that plays. */
  readonly children?: ComponentChildren;
}

/** It has no director, whose captions and close-ups would hide what the overlay points out. */
function PausedBoard({
  game,
  reel,
  playback,
  label,
  overlay,
  pausedAt,
}: PlayedGameProps & { pausedAt: number }): JSX.Element {
  const [table, setTable] = useState<Tabletop | null>(null);
  useLayoutEffect(() => {
    playback.playing.value = false;
    playback.furthest.value = reel.last;
    playback.moment.value = pausedAt;
    if (table) playback.show(table, reel);
    return () => playback.leave();
  }, [table, playback, reel, pausedAt]);
  const { picture, sightFeet } = game.terms.scenario.map;
  return (
    <BoardPane
      {...{ picture, label, overlay }}
      board={game.setup.board}
      scenery={sceneryOf(sightFeet)}
      onReady={setTable}
    />
  );
}

/** A game that is over, on the board with its log: the frame of the replay and of the review. */
export function PlayedGame(props: PlayedGameProps): JSX.Element {
  const { game, reel, playback, panel, timeline, label, overlay, pausedAt, children } = props;
  const paused = pausedAt !== undefined;
  const { scenario, seed } = game.terms;
  const showing = { scenario, seed, setup: game.setup, reel, playback };
  const log = (
    <RunLog playback={playback} reel={reel} board={game.setup.board} scenery={scenario.map.sightFeet} />
  );
  return (
    <Workspace
      class={paused ? 'watch replay review' : 'watch replay'}
      left={panel}
      right={{ title: 'Log', content: log }}
      below={timeline}
      sheet={paused ? 'left' : 'right'}
    >
      {paused ? (
        <PausedBoard {...props} pausedAt={pausedAt} />
      ) : (
        <DirectedBoard {...{ showing, label, overlay }}>{children}</DirectedBoard>
      )}
    </Workspace>
  );
}
