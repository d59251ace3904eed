import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { scriptOfRun } from '../../../lab/course.ts';
import { Branch } from '../../../play/branch.ts';
import type { Reel } from '../../../record/reel.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import type { Setup } from '../../../scenario/setup.ts';
import { useKeys } from '../../keys.tsx';
import { complain } from '../../notices.tsx';
import { scenario as open, seed } from '../../scene.ts';
import { detour } from '../detour.ts';
import type { Playback } from '../playback.ts';
import { mayKnowAll, Stakes } from './stakes.tsx';
import { WhatIf } from './what-if.tsx';

export { Explanation } from './explanation.tsx';

interface ChancesProps {
  readonly setup: Setup;
  readonly playback: Playback;
  readonly reel: Reel;
  /** False for a run that is still being played out, or was stopped. */
  readonly whole: boolean;
}

/** The curve of the run that Watch shows, and the way to "what if?". */
export function Chances({ setup, playback, reel, whole }: ChancesProps): JSX.Element {
  const scenario = open.value as Scenario;
  const { branch } = detour.value;
  const own = useMemo(() => scriptOfRun(scenario, seed.value), [scenario, seed.value]);
  const ask = (): void => {
    if (branch || !mayKnowAll(playback, reel)) return;
    const [moment, furthest] = [playback.moment.peek(), playback.furthest.peek()];
    const back = (): void => {
      const cue = (again: Playback): void => {
        again.moment.value = moment;
        again.furthest.value = furthest;
        again.playing.value = false;
      };
      detour.value = { cue };
    };
    try {
      const terms = { ...own.terms, scenario };
      const fork = new Branch(terms, setup, reel.footage.moments.slice(0, moment + 1));
      detour.value = { screen: <WhatIf branch={fork} onBack={back} /> };
    } catch (cause) {
      complain('The run could not be branched here.', cause);
    }
  };
  useKeys('What if?', [
    { keys: ['w'], does: 'Change something at this moment, and see the new chance', run: ask },
  ]);
  return (
    <Stakes
      scenario={scenario}
      script={branch?.script ?? (whole ? own : null)}
      playback={playback}
      reel={reel}
    >
      {branch?.buttons ?? (
        <button type="button" title="Change something at this moment (W)" onClick={ask}>
          What if?
        </button>
      )}
    </Stakes>
  );
}
