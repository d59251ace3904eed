import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { aimsOf } from '../../lab/aims.ts';
import type { Area } from '../../lab/levers.ts';
import { type Answer, type Tuning as Found, tune } from '../../lab/tune.ts';
import { AIM_WORDS, differenceWords, goalWords } from '../../lab/words.ts';
import { counted } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { edit } from '../build/draft.ts';
import { notify } from '../notices.tsx';
import { scenario as openScenario } from '../scene.ts';
import { Bar } from './bars.tsx';
import { Choice } from './choice.tsx';
import { Job } from './job.ts';
import { JobStatus } from './job-status.tsx';
import { area, batchSeed, markingArea, proposal, rehearsal, tab, watchRun } from './state.ts';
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
            max={511}
            value={numbers[i]}
            onChange={({ currentTarget }) => change(i, currentTarget)}
          />
        </label>
      ))}
      <button
        type="button"
        aria-pressed={markingArea.value}
        onClick={() => {
          markingArea.value = !markingArea.value;
        }}
      >
        Draw the area
      </button>
    </div>
  );
}

function AnswerCard({ answer, place, found }: { answer: Answer; place: number; found: Found }): JSX.Element {
  const { changes, holds, difference, scenario } = answer;
  const label = `Answer ${place}`;
  const accept = (): void => {
    edit(scenario);
    tab.value = 'Chances';
    notify(`${label} is now the set-up. Undo takes it back.`);
  };
  return (
    <section class="answer card" aria-label={label}>
      <Bar
        finding={{ ...answer, key: found.goal.aim, label, of: found.runs }}
        onWatch={(seed) => {
          rehearsal.value = { label, scenario, seed };
        }}
      >
        <span class={`verdict ${holds ? 'real' : ''}`}>
          {difference && differenceWords(difference)}: <b>{holds ? 'the gain holds' : 'no sure gain'}</b>
        </span>
      </Bar>
      <ul>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <div class="even">
        <button
          type="button"
          aria-pressed={proposal.value === scenario}
          onClick={() => {
            rehearsal.value = null;
            proposal.value = proposal.value === scenario ? null : scenario;
          }}
        >
          Show on the map
        </button>
        <button type="button" class={holds && place === 1 ? 'primary' : undefined} onClick={accept}>
          Accept
        </button>
      </div>
    </section>
  );
}

function Answers({ found }: { found: Found }): JSX.Element {
  const { answers, asItStands, tried, runs } = found;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    proposal.value = answers.find(({ holds }) => holds)?.scenario ?? null;
    // The form that had the focus has gone.
    if (document.activeElement === document.body) heading.current?.focus();
    return () => {
      proposal.value = null;
    };
  }, [found]);
  return (
    <div class="stack">
      <h2 ref={heading} tabIndex={-1}>
        {goalWords(found.goal)}
      </h2>
      <p class="muted">
        {counted(tried)} set-ups were tried. These figures are from {counted(runs)} fresh runs, which the
        search never saw.
      </p>
      <Bar
        finding={{ ...asItStands, key: found.goal.aim, label: 'As it stands', of: runs }}
        onWatch={watchRun}
      />
      {!answers.some(({ holds }) => holds) && (
        <p class="card">Nothing that was tried is surely better. Let more change, or draw a wider area.</p>
      )}
      {answers.map((answer, i) => (
        <AnswerCard key={answer} answer={answer} place={i + 1} found={found} />
      ))}
      <button type="button" onClick={() => search.clear()}>
        {answers.length > 0 ? 'Discard the answers' : 'Change the goal'}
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
  if (result) return <Answers found={result} />;
  return (
    <>
      <fieldset class="stack tune-form" disabled={state === 'running'}>
        <h2>What do you want?</h2>
        <Choice
          label="The goal"
          value={goal.value.aim}
          options={aimsOf(scenario).map((aim) => [aim, AIM_WORDS[aim]])}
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
        {state === 'idle' && (
          <button type="button" class="primary" onClick={start}>
            Search
          </button>
        )}
      </fieldset>
      <JobStatus job={search} doing="Searching" stopped="Nothing was changed." again={start} />
    </>
  );
}
