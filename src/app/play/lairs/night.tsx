import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Board } from '../../../board/board.ts';
import { nightInWords } from '../../../play/lairs/nights.ts';
import { Recording } from '../../../record/recording.ts';
import { Reel } from '../../../record/reel.ts';
import { setUp } from '../../../scenario/setup.ts';
import type { Tabletop } from '../../../view/tabletop.ts';
import { BoardPane } from '../../board-pane.tsx';
import { useKeys } from '../../keys.tsx';
import { Playback } from '../../watch/playback.ts';
import { RunLog } from '../../watch/run-log.tsx';
import { Timeline } from '../../watch/timeline.tsx';
import { Workspace } from '../../workspace.tsx';
import type { Night } from './trial.ts';

interface NightProps {
  readonly night: Night;
  readonly board: Board;
  readonly leave: () => void;
}

/** One night of a trial, played again from its seed. */
export function NightShow({ night, board, leave }: NightProps): JSX.Element {
  const [table, setTable] = useState<Tabletop | null>(null);
  const reel = useMemo(
    () => new Reel(new Recording(setUp(night.scenario, board), night.seed), 'referee'),
    [night],
  );
  const playback = useMemo(() => new Playback(reel), [reel]);
  useLayoutEffect(() => {
    if (table) playback.show(table, reel);
    return () => playback.leave();
  }, [table, playback]);
  useKeys('One night', [{ keys: ['Escape'], does: 'Back to the lair', run: leave }]);
  const preface = `${night.company} come. ${nightInWords(night.outcome, night.held)}`;
  return (
    <Workspace
      class="watch replay"
      right={{
        title: 'Log',
        content: <RunLog playback={playback} reel={reel} board={board} preface={preface} />,
      }}
      below={<Timeline playback={playback} reel={reel} />}
      sheet="right"
    >
      <BoardPane board={board} label="One night in your lair. The log says what happens." onReady={setTable}>
        <button type="button" class="leave-night" onClick={leave}>
          Back to the lair
        </button>
      </BoardPane>
    </Workspace>
  );
}
