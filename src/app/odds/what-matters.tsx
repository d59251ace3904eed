import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Aim, aimsToShow, chiefAim } from '../../lab/aims.ts';
import { type Matters, type Worth, whatMatters } from '../../lab/matters.ts';
import { inventoryOf, type Thing } from '../../lab/things.ts';
import { aimWords, intervalWords, leftOutWords, rangeWords, worthWords } from '../../lab/words.ts';
import { percent } from '../../rules/percent.ts';
import { capitalised } from '../../rules/wording.ts';
import { counted } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { Glyph } from '../glyph.tsx';
import { openings } from '../scene.ts';
import { Choice } from './choice.tsx';
import { Job } from './job.ts';
import { JobStatus } from './job-status.tsx';
import './what-matters.css';
import { batchSeed, pointedAt, rehearsal, rehearse, runs } from './state.ts';

const asked = signal<Aim | null>(null);
const job = new Job<Matters>();
/** What the job's result answers. It is kept while she looks at another tab. */
let answered: readonly unknown[] = [];

effect(() => {
  openings.value;
  asked.value = null;
});

interface RowProps {
  readonly row: Worth;
  readonly thing: Thing;
  readonly scenario: Scenario;
  /** The worth at either end of the track. */
  readonly reach: number;
}

function Row({ row, thing, scenario, reach }: RowProps): JSX.Element {
  const { key, kind, label, at, note, worth, example } = row;
  const place = (change: number): number => 50 + (50 * change) / reach;
  const span = (a: number, b: number): { left: string; width: string } => ({
    left: `${place(Math.min(a, b))}%`,
    width: `${Math.abs(place(b) - place(a))}%`,
  });
  const pointAt = (point: Worth['at']) => (): void => {
    pointedAt.value = point;
  };
  const watch = (side: 'with' | 'without'): JSX.Element | null => {
    if (!example) return null;
    const named = kind === 'order' ? `the order “${label}”` : label;
    const run = {
      label: `${capitalised(side)} ${named}`,
      scenario: side === 'with' ? scenario : thing.without,
      seed: example.seed,
    };
    return (
      <button
        type="button"
        class="quiet"
        aria-label={`Watch: ${run.label}`}
        aria-pressed={rehearsal.value?.label === run.label}
        title={`Seed ${example.seed}, on which it ${example.met === side ? 'happens' : 'does not happen'}`}
        onClick={() => rehearse(run)}
        onFocus={pointAt(at)}
        onBlur={pointAt(null)}
      >
        <Glyph name="play" /> {capitalised(side)}
      </button>
    );
  };
  return (
    <li
      class={`worth ${worth.mayBeChance ? '' : 'real'}`}
      data-thing={key}
      onPointerEnter={pointAt(at)}
      onPointerLeave={pointAt(null)}
    >
      <span class="bar-label">{label}</span>
      {!worth.mayBeChance && <b>{worthWords(worth)}</b>}
      <span class="bar-track">
        <span class="bar-fill" style={span(0, worth.change)} />
        <span class="bar-interval" style={span(worth.low, worth.high)} />
      </span>
      <span class="bar-count">
        {capitalised(kind)} · {rangeWords(worth)}
        {!example && ' · no pair of runs differed'}
        {note && ` · taking it away ${note}`}
      </span>
      <span class="pair">
        {watch('with')}
        {watch('without')}
      </span>
    </li>
  );
}

function Ranking({
  found,
  things,
  scenario,
}: {
  found: Matters;
  things: readonly Thing[];
  scenario: Scenario;
}): JSX.Element {
  const { asItStands, rows, leftOut } = found;
  const reach = Math.max(0.05, ...rows.flatMap(({ worth }) => [-worth.low, worth.high]));
  const pairs = Math.min(found.runs, ...rows.map((row) => row.runs));
  const list = (title: string, some: readonly Worth[]): JSX.Element | false =>
    some.length > 0 && (
      <section class="chart" aria-label={title}>
        <h2>{title}</h2>
        <ol class="worths">
          {some.map((row) => {
            const thing = things.find(({ key }) => key === row.key);
            return thing && <Row key={row.key} row={row} thing={thing} scenario={scenario} reach={reach} />;
          })}
        </ol>
      </section>
    );
  return (
    <>
      <p class="muted">
        As it stands, <b>{percent(asItStands.chance, 0)}</b> ({intervalWords(asItStands)}). Each row is what
        one thing adds to that, over {counted(pairs)} pairs of runs on the same dice, with it and without.
        {rows.length < things.length && ` ${rows.length} of ${things.length} things have been tried so far.`}
      </p>
      {list(
        'What matters',
        rows.filter(({ worth }) => !worth.mayBeChance),
      )}
      {list(
        `Nothing that we can measure${pairs < runs.value ? ' yet' : ''}`,
        rows.filter(({ worth }) => worth.mayBeChance),
      )}
      <p class="muted">
        The intervals all hold together 95 times in 100. Things that stand in for each other may each seem
        idle. {leftOutWords(leftOut)}
      </p>
    </>
  );
}

export function WhatMatters({ scenario, setup }: { scenario: Scenario; setup: Setup }): JSX.Element {
  const inventory = useMemo(() => inventoryOf(scenario, setup), [scenario]);
  const aims = aimsToShow(scenario);
  const aim = asked.value && aims.includes(asked.value) ? asked.value : chiefAim(scenario);
  const question = { aim, seed: batchSeed.value, runs: runs.value };
  const terms = [scenario, aim, question.seed, question.runs];
  const isAnswered = terms.every((term, i) => term === answered[i]);
  const start = (): Promise<void> => {
    answered = terms;
    return job.start((crew, show) => whatMatters(crew, scenario, inventory, question, show));
  };
  useLayoutEffect(() => {
    if (inventory.things.length > 0 && !(isAnswered && job.progress.peek().state === 'done')) void start();
    return () => job.stop();
  }, terms);
  const { result } = job.progress.value;
  if (inventory.things.length === 0)
    return <p class="empty">There is nothing to take away. Add traps, orders or more figures in Build.</p>;
  return (
    <>
      <Choice
        label="What each thing is worth to the chance that"
        value={aim}
        options={aims.map((each) => [each, aimWords(each, scenario)])}
        onChoose={(each) => {
          asked.value = each;
        }}
      />
      <JobStatus job={job} doing="Weighing" stopped="Any figures are from the runs so far." again={start} />
      {result && isAnswered && <Ranking found={result} things={inventory.things} scenario={scenario} />}
    </>
  );
}
