import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { aimsToShow } from '../../lab/aims.ts';
import type { Area } from '../../lab/levers.ts';
import { type Tuning as Found, tune } from '../../lab/tune.ts';
import { aimWords } from '../../lab/words.ts';
import { LIMITS } from '../../scenario/limits.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { scenario as openScenario } from '../scene.ts';
import { Answers } from './answers.tsx';
import { Choice } from './choice.tsx';
import { Job } from './job.ts';
import { JobStatus } from './job-status.tsx';
import { area, batchSeed, markingArea } from './state.ts';
import { askedAim, freedom, goal, granted, permits, togglePermit, wanted } from './tune-brief.ts';

const FRESH_RUNS = 2000;
const WANTS: readonly (readonly [string, string])[] = [
  ['1', 'As often as possible'],
  ['0.9', 'About 9 times in 10'],
  ['0.75', 'About 3 times in 4'],
  ['0.5', 'About half the time'],
  ['0.25', 'About 1 time in 4'],
  ['0.1', 'About 1 time in 10'],
  ['0', 'As seldom as possible'],
];

export const search = new Job<Found>();

// An answer is a whole scenario, so accepting an old one would undo whatever she has done since.
effect(() => {
  openScenario.value;
  search.clear();
});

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
    </div>
  );
}

export function Tuning({ scenario, setup }: { scenario: Scenario; setup: Setup }): JSX.Element {
  const { state, result } = search.progress.value;
  const [ground] = freedom.value.grounds;
  const brief = { ...freedom.value, goal: goal.value, seed: batchSeed.value, runs: FRESH_RUNS };
  const start = (): Promise<void> => search.start((crew, show) => tune(crew, scenario, setup, brief, show));
  useLayoutEffect(
    () => () => {
      markingArea.value = false;
    },
    [],
  );
  // What went wrong, or was cancelled, was another search.
  useLayoutEffect(() => {
    if (state === 'failed' || state === 'stopped') search.clear();
  }, [freedom.value, goal.value, brief.seed]);
  const isBound = granted.value.length === 0;
  if (result) return <Answers found={result} scenario={scenario} onDiscard={() => search.clear()} />;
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
        <Choice
          label="How often"
          value={String(wanted.value)}
          options={WANTS}
          onChoose={(chance) => {
            wanted.value = Number(chance);
          }}
        />
        <h2>What may change?</h2>
        <div>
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
        {ground && <AreaFields corners={ground.area} />}
        {isBound && <p class="muted">Tick at least one thing for the search to change.</p>}
        {state === 'idle' && (
          <button type="button" class="primary" disabled={isBound} onClick={start}>
            Search
          </button>
        )}
      </fieldset>
      <JobStatus job={search} doing="Searching" stopped="Nothing was changed." again={start} />
    </>
  );
}
