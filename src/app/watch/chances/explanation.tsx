import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { closestRun, marginOfRun } from '../../../lab/closeness.ts';
import type { Reel } from '../../../record/reel.ts';
import type { Result } from '../../../rules/terms.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { changeAddress } from '../../address.ts';
import { complain } from '../../notices.tsx';
import { freshSeed, scenario as open, seed } from '../../scene.ts';
import { detour } from '../detour.ts';
import { decisive } from './stakes.tsx';
import { useWork } from './use-work.ts';

const FOES_BESTED: readonly Result[] = ['escaped', 'foes-down', 'foes-routed', 'slipped-past'];

/** For the ending: the margin, what the run turned on, and two ways to go on from it. */
export function Explanation({ reel }: { reel: Reel }): JSX.Element | null {
  const { pointOfView } = reel;
  const end = reel.between(reel.last - 1, reel.last).findLast((event) => event.type === 'end');
  const scenario = open.value as Scenario;
  // A side's ending holds only what it sensed.
  const isReferee = pointOfView === 'referee';
  const wanted = isReferee && end !== undefined && !detour.value.branch;
  const margin = useWork(wanted ? (crew) => marginOfRun(crew, scenario, seed.value) : null, [
    scenario,
    seed.value,
    wanted,
  ]).result;
  const [searches, setSearches] = useState(0);
  const search = useWork(
    searches > 0
      ? async (crew) => changeAddress({ seed: await closestRun(crew, scenario, freshSeed()) })
      : null,
    [scenario, searches],
  );
  const turning = decisive.value;
  if (!end) return null;
  const seat = isReferee ? (FOES_BESTED.includes(end.result) ? 'foes' : 'party') : pointOfView;
  const play = (): Promise<void> =>
    import('../../play/saves.ts')
      .then(({ begin }) => void begin({ scenario, seed: seed.value, seat, loot: [], challenge: null }))
      .catch((cause) => complain('The game could not be started.', cause));
  return (
    <>
      {margin?.words && <p class="muted">{margin.words}</p>}
      {isReferee && turning && (
        <p class="muted">
          A {turning.by} turned it in round {turning.round}. {turning.text}
        </p>
      )}
      <div class="row">
        <button
          type="button"
          aria-busy={search.state === 'running'}
          onClick={() => setSearches(searches + 1)}
        >
          {search.state === 'running' ? 'Looking for one…' : 'Show me a close one'}
        </button>
        <button type="button" title={`Play the ${seat}, with the same dice`} onClick={play}>
          Could you do better?
        </button>
      </div>
      {search.failure && <p role="alert">{search.failure}</p>}
    </>
  );
}
