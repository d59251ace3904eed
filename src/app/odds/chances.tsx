import type { JSX } from 'preact';
import type { Finding, Findings } from '../../lab/findings.ts';
import { intervalWords } from '../../lab/words.ts';
import { percent } from '../../rules/percent.ts';
import { counted } from '../../scenario/problem.ts';
import { board, goTo, problems } from '../scene.ts';
import { Chart } from './bars.tsx';
import { Fates } from './fates.tsx';
import { LastChange } from './last-change.tsx';
import { Lengths } from './lengths.tsx';
import type { Ledger, LiveOdds } from './live-odds.ts';

const NO_EXIT = 'The map has no exit, so fugitives escape only by shaking off pursuit. Build can add one.';

export function Headline({ chief }: { chief: Finding }): JSX.Element {
  return (
    <div class="headline">
      <b>{percent(chief.chance, 0)}</b>
      <p>
        <span>{chief.label}</span>
        <span class="muted">
          {counted(chief.count)} of {counted(chief.of)} runs · 95% interval {intervalWords(chief)}
        </span>
      </p>
    </div>
  );
}

/** Odd odds often come of a slip in the set-up, which she would otherwise hear of only in Build. */
function Warning(): JSX.Element | null {
  // Floor that nobody can reach, which many imported maps have, changes no run.
  const [first, ...more] = problems.value.filter(({ path }) => path[1] !== 'rows');
  if (!first) return null;
  return (
    <div class="card warning">
      <p>
        {first.cause} {more.length > 0 && `Build has ${more.length} more to show you.`}
      </p>
      <button type="button" onClick={() => goTo('build')}>
        Fix it
      </button>
    </div>
  );
}

interface ChancesProps {
  readonly findings: Findings;
  readonly ledger: Ledger;
  /** The same batch before her last change. */
  readonly earlier: LiveOdds;
}

export function Chances({ findings, ledger, earlier }: ChancesProps): JSX.Element {
  const { chief, cost, openings, results, fight, figures, lengths } = findings;
  return (
    <>
      <Headline chief={chief} />
      <LastChange earlier={earlier} ledger={ledger} />
      <Warning />
      <Chart title="What the fight costs" findings={cost} />
      <Chart title="How it opens" findings={openings} />
      <Chart title="How it ends" note={board.value?.exits.length ? undefined : NO_EXIT} findings={results} />
      <Chart title="Along the way" findings={fight} />
      <Fates figures={figures} />
      <Lengths lengths={lengths} mean={ledger.tally.rounds / ledger.tally.runs} />
    </>
  );
}
