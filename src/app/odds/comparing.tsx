import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Aim, aimsToShow, chiefAim } from '../../lab/aims.ts';
import { type Comparison, compare, type Variant } from '../../lab/compare.ts';
import { sweep } from '../../lab/sweep.ts';
import { aimWords, legible } from '../../lab/words.ts';
import { capitalised } from '../../rules/wording.ts';
import { checkScenario } from '../../scenario/check.ts';
import { counted } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { past } from '../build/draft.ts';
import { titleOf } from '../keeping/drafts.ts';
import { Bar, Verdict } from './bars.tsx';
import { Choice } from './choice.tsx';
import { Job } from './job.ts';
import { JobStatus } from './job-status.tsx';
import { pin, pinned } from './pin.ts';
import { settings as openSettings } from './settings.ts';
import { batchSeed, rehearse, runs, watchRun } from './state.ts';

const AGAINST_PINNED = 'The pinned set-up, and now';

const question = signal(AGAINST_PINNED);
const asked = signal<Aim | null>(null);
const job = new Job<Comparison>();

/** The other set-ups that she has to hand, by what the list calls them. */
function rivalsOf(open: Scenario): Map<string, Variant> {
  const [put, last] = [pinned.value, past.value.at(-1)?.scenario];
  const rivals = new Map<string, Variant>();
  if (put) {
    const label = put.name === open.name ? 'Pinned' : `Pinned: ${legible(titleOf(put))}`;
    rivals.set(AGAINST_PINNED, { label, scenario: put });
  }
  if (last) rivals.set('Before and after your last change', { label: 'Before', scenario: last });
  return rivals;
}

export function Comparing({ scenario, setup }: { scenario: Scenario; setup: Setup }): JSX.Element {
  const settings = openSettings.value;
  const rivals = rivalsOf(scenario);
  const questions = [...rivals.keys(), ...settings.map(({ label }) => label)];
  const usual = (
    settings.find(({ key }) => key === 'pace') ?? settings.findLast(({ key }) => key === 'count')
  )?.label;
  const chosen = questions.includes(question.value) ? question.value : (usual ?? questions[0]);
  const rival = rivals.get(chosen);
  const variants = useMemo(() => {
    const swept = settings.filter(({ label }) => label === chosen);
    return rival ? [rival, { label: 'Now', scenario }] : sweep(scenario, setup.board, swept);
  }, [scenario, chosen, rival?.scenario]);
  const batch = { seed: batchSeed.value, runs: runs.value };
  const start = (): Promise<void> =>
    job.start(async (crew, show) => {
      const [problem] = rival ? checkScenario(rival.scenario) : [];
      if (problem?.severity === 'error') throw new Error(`The other set-up cannot run. ${problem.message}`);
      return compare(crew, variants, batch, (done, soFar) => show(done / batch.runs, soFar));
    });
  useLayoutEffect(() => {
    void start();
    return () => job.clear();
  }, [variants, batch.seed, batch.runs]);

  const aims = aimsToShow(...variants.map((variant) => variant.scenario));
  const aim = asked.value && aims.includes(asked.value) ? asked.value : chiefAim(scenario);
  const { result } = job.progress.value;
  const watch = (variant: Variant, seed: string): void => {
    if (variant.scenario === scenario) watchRun(seed);
    else rehearse({ ...variant, label: capitalised(variant.label), seed });
  };
  const pinThis = (): void => {
    pin(scenario);
    question.value = AGAINST_PINNED;
  };
  return (
    <>
      <div class="stack">
        <Choice
          label="What to compare"
          value={chosen}
          options={questions.map((each) => [each, each])}
          onChoose={(each) => {
            question.value = each;
          }}
        />
        <Choice
          label="The chance that"
          value={aim}
          options={aims.map((each) => [each, aimWords(each, scenario)])}
          onChoose={(each) => {
            asked.value = each;
          }}
        />
      </div>
      {result && (
        <section class="chart" aria-label="The comparison">
          <p class="muted">
            {counted(result.runs)} runs of each on the same dice. Differences are from the first.
          </p>
          {result.setups.map(({ label, chances: { [aim]: found } }, i) => {
            if (!found) return null;
            const finding = { ...found, key: aim, label: capitalised(label), of: result.runs };
            return (
              <Bar key={label} finding={finding} onWatch={(seed) => watch(variants[i], seed)}>
                {found.difference && <Verdict difference={found.difference} />}
              </Bar>
            );
          })}
        </section>
      )}
      <JobStatus
        job={job}
        doing="Comparing"
        stopped="Any figures above are from the runs so far."
        again={start}
      />
      <div class="stack card">
        <p class="muted">
          To compare any two set-ups, pin this one. Then change it, or open another scenario.
        </p>
        <div class="row">
          <button type="button" disabled={pinned.value === scenario} onClick={pinThis}>
            {pinned.value === scenario ? 'This set-up is pinned' : 'Pin this set-up'}
          </button>
          {pinned.value && (
            <button type="button" onClick={() => pin(null)}>
              Take the pin out
            </button>
          )}
        </div>
      </div>
    </>
  );
}
