import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { aimsToShow } from '../../lab/aims.ts';
import type { Area } from '../../lab/freedom.ts';
import { canReply } from '../../lab/replies.ts';
import { type Tuning as Found, tune } from '../../lab/tune.ts';
import { aimWords } from '../../lab/words.ts';
import { LIMITS } from '../../scenario/limits.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { scenario as openScenario } from '../scene.ts';
import { Answers } from './answers.tsx';
import { Choice } from './choice.tsx';
import { HowOften } from './how-often.tsx';
import { Job } from './job.ts';
import { JobStatus } from './job-status.tsx';
import { area, batchSeed, markingArea } from './state.ts';
import {
  againstBest,
  askedAim,
  askedBest,
  freedom,
  goal,
  granted,
  permits,
  togglePermit,
} from './tune-brief.ts';

const FRESH_RUNS = 2000;

export const search = new Job<Found>();

// An answer is a whole scenario, so accepting an old one would undo whatever she has done since.
effect(() => {
  openScenario.value;
  search.clear();
});

function DrawArea(): JSX.Element {
  return (
    <button
      type="button"
      aria-pressed={markingArea.value}
      data-once
      onClick={() => {
        markingArea.value = !markingArea.value;
      }}
    >
      Draw the area
    </button>
  );
}

function AreaFields({ corners }: { corners: Area }): JSX.Element {
  const numbers = corners.flat();
  const change = (index: number, input: HTMLInputElement): void => {
    if (!input.validity.valid) {
      input.value = String(numbers[index]);
      return;
    }
    const [x1, y1, x2, y2] = numbers.with(index, input.valueAsNumber);
    area.value = [
      [x1, y1],
      [x2, y2],
    ];
  };
  return (
    <div class="area-fields">
      {['From x', 'From y', 'To x', 'To y'].map((caption, i) => (
        <label key={caption} class="field">
          {caption}
          <input
            type="number"
            required
            min={0}
            max={LIMITS.mapSide - 1}
            value={numbers[i]}
            onChange={({ currentTarget }) => change(i, currentTarget)}
          />
        </label>
      ))}
      <DrawArea />
    </div>
  );
}

export function Tuning({ scenario, setup }: { scenario: Scenario; setup: Setup }): JSX.Element {
  const { state, result } = search.progress.value;
  const { grounds, traps = [] } = freedom.value;
  const corners = grounds[0]?.area ?? traps[0]?.area;
  const against = againstBest.value ? ('best' as const) : ('written' as const);
  const brief = { ...freedom.value, goal: goal.value, against, seed: batchSeed.value, runs: FRESH_RUNS };
  const start = (): Promise<void> =>
    search.start((crew, progress, found) => tune(crew, scenario, setup, brief, { progress, found }));
  useLayoutEffect(
    () => () => {
      markingArea.value = false;
    },
    [],
  );
  // What went wrong, or was cancelled, was another search.
  useLayoutEffect(() => {
    if (!result && (state === 'failed' || state === 'stopped')) search.clear();
  }, [freedom.value, goal.value, against, brief.seed]);
  const isBound = granted.value.length === 0;
  const status = <JobStatus job={search} doing="Searching" stopped="Nothing was changed." again={start} />;
  if (result) {
    return (
      <>
        {status}
        <Answers
          found={result}
          scenario={scenario}
          isLast={state === 'done'}
          onDiscard={() => search.clear()}
        />
      </>
    );
  }
  return (
    <>
      <fieldset class="stack tune-form" disabled={state === 'running'}>
        <h2>What do you want?</h2>
        <Choice
          label="The goal"
          value={goal.value.aim}
          options={aimsToShow(scenario).map((aim) => [aim, aimWords(aim, scenario)])}
          onChoose={(aim) => {
            askedAim.value = aim;
          }}
        />
        <HowOften />
        {canReply(scenario) && (
          <label class="check">
            <input
              type="checkbox"
              checked={againstBest.value}
              onChange={({ currentTarget }) => {
                askedBest.value = currentTarget.checked;
              }}
            />
            Against the party’s best pace and entry
          </label>
        )}
        <h2>What may change?</h2>
        <div class="permits">
          {permits.value.map((permit) => (
            <label key={permit.label} class="check">
              <input
                type="checkbox"
                checked={granted.value.includes(permit)}
                onChange={() => togglePermit(permit)}
              />
              {permit.label}
            </label>
          ))}
        </div>
        {corners && <AreaFields corners={corners} />}
        {traps.length > 0 && !traps[0].area && (
          <div class="row">
            <p class="muted">Traps go along the enemy’s way, unless you draw an area.</p>
            {!corners && <DrawArea />}
          </div>
        )}
        {isBound && <p class="muted">Tick at least one thing for the search to change.</p>}
        {state === 'idle' && (
          <button type="button" class="primary" disabled={isBound} onClick={start}>
            Search
          </button>
        )}
      </fieldset>
      {status}
    </>
  );
}
