import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../../../board/board.ts';
import { nightInWords } from '../../../play/lairs/nights.ts';
import { Recording } from '../../../record/recording.ts';
import { Reel } from '../../../record/reel.ts';
import { setUp } from '../../../scenario/setup.ts';
import { useKeys } from '../../keys.tsx';
import { DirectedBoard } from '../../watch/directed-board.tsx';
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
  const showing = useMemo(() => {
    const { scenario, seed } = night;
    const setup = setUp(scenario, board);
    const reel = new Reel(new Recording(setup, seed), 'referee');
    return { scenario, seed, setup, reel, playback: new Playback(reel) };
  }, [night]);
  const { reel, playback } = showing;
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
      <DirectedBoard showing={showing} label="One night in your lair. The log says what happens.">
        <button type="button" class="leave-night" onClick={leave}>
          Back to the lair
        </button>
      </DirectedBoard>
    </Workspace>
  );
}
