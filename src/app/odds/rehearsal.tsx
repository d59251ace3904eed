import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sameBoard } from '../../lab/boards.ts';
import { Recording } from '../../record/recording.ts';
import { Reel } from '../../record/reel.ts';
import { setUp } from '../../scenario/setup.ts';
import { useKeys } from '../keys.tsx';
import { board, scenario } from '../scene.ts';
import { DirectedBoard } from '../watch/directed-board.tsx';
import { Playback } from '../watch/playback.ts';
import { RunLog } from '../watch/run-log.tsx';
import { Timeline } from '../watch/timeline.tsx';
import { endRehearsal, rehearsal } from './state.ts';

function Banner({ label, seed }: { label: string; seed: string }): JSX.Element {
  useKeys('One run', [{ keys: ['Escape'], does: 'Back to the odds', run: endRehearsal }]);
  return (
    <div class="heat-layers card row">
      <span>
        {label}, seed {seed}
      </span>
      <button type="button" onClick={endRehearsal}>
        Back to the odds
      </button>
    </div>
  );
}

/** One run, in the parts that take the place of the map, the settings and the batch. */
export function useRehearsal(): Record<'stage' | 'log' | 'timeline', JSX.Element> | null {
  const run = rehearsal.value;
  const show = useMemo(() => {
    if (!run) return null;
    const open = scenario.peek();
    const warm = open && sameBoard(run.scenario.map, open.map) ? board.peek() : null;
    const setup = setUp(run.scenario, warm ?? undefined);
    const reel = new Reel(new Recording(setup, run.seed), 'referee');
    return { scenario: run.scenario, seed: run.seed, setup, reel, playback: new Playback(reel) };
  }, [run]);
  if (!run || !show) return null;
  const { setup, reel, playback } = show;
  const { map } = run.scenario;
  return {
    stage: (
      <DirectedBoard showing={show} label="One run of that set-up. The log says what happens." fitKey={map}>
        <Banner label={run.label} seed={run.seed} />
      </DirectedBoard>
    ),
    log: <RunLog playback={playback} reel={reel} board={setup.board} scenery={map.sightFeet} />,
    timeline: <Timeline playback={playback} reel={reel} />,
  };
}
