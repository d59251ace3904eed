import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { aimsOf, chiefAim } from '../../lab/aims.ts';
import { Pairing } from '../../lab/compare.ts';
import type { FigureFates, Finding, Findings } from '../../lab/findings.ts';
import { AIM_WORDS, intervalWords, percent } from '../../lab/words.ts';
import { counted } from '../../scenario/problem.ts';
import { Portrait } from '../figure-list.tsx';
import { Bar, Chart, readingOf, Verdict } from './bars.tsx';
import type { Ledger } from './live-odds.ts';
import { watchRun } from './state.ts';

const FIGURES_AT_FIRST = 12;

/** The last change, seed by seed. It costs no runs, since both batches have the same dice. */
function Change({ before, ledger }: { before: Ledger; ledger: Ledger }): JSX.Element {
  const paired = Math.min(before.marks.length, ledger.marks.length);
  const { chief, other } = useMemo(() => {
    const aim = chiefAim(ledger.scenario);
    const all = aimsOf(ledger.scenario).map((each) => ({
      aim: each,
      difference: new Pairing(each).add(before.marks, ledger.marks).difference(),
    }));
    const real = all.filter((each) => !each.difference.mayBeChance);
    const [largest] = real.sort((a, b) => Math.abs(b.difference.change) - Math.abs(a.difference.change));
    const own = all.filter((each) => each.aim === aim);
    return { chief: own, other: own[0].difference.mayBeChance && largest ? [largest] : [] };
  }, [before, ledger, paired]);
  return (
    <section class="change" aria-label="Since your last change">
      <p class="muted">Since your last change, on the same {counted(paired)} runs</p>
      {[...chief, ...other].map(({ aim, difference }) => (
        <p key={aim}>
          {AIM_WORDS[aim]} <Verdict difference={difference} />
        </p>
      ))}
    </section>
  );
}

function Fates({ figure }: { figure: FigureFates }): JSX.Element {
  const [likeliest] = figure.fates.toSorted((a, b) => b.count - a.count);
  return (
    <details class="fates">
      <summary>
        <Portrait figure={figure} />
        <span class="bar-label">{figure.name}</span>
        <span class="bar-count">
          {likeliest.label} {percent(likeliest.chance, 0)}
        </span>
        <span class="bar-track">
          {figure.fates.map(({ key, chance }) => (
            <span key={key} class="bar-fill" data-key={key} style={{ width: `${100 * chance}%` }} />
          ))}
        </span>
      </summary>
      {figure.fates.map((fate) => (
        <Bar key={fate.key} finding={fate} />
      ))}
    </details>
  );
}

function Figures({ figures }: Pick<Findings, 'figures'>): JSX.Element {
  const [all, setAll] = useState(false);
  const shown = all ? figures : figures.slice(0, FIGURES_AT_FIRST);
  const fates = new Map(shown.flatMap((figure) => figure.fates.map(({ key, label }) => [key, label])));
  return (
    <section class="chart" aria-label="Each figure's fate">
      <h2>Each figure's fate</h2>
      <p class="fate-key muted">
        {[...fates].map(([key, label]) => (
          <span key={key} data-key={key}>
            {label}
          </span>
        ))}
      </p>
      {shown.map((figure) => (
        <Fates key={figure.name} figure={figure} />
      ))}
      {shown.length < figures.length && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          Show all {figures.length}
        </button>
      )}
    </section>
  );
}

function Lengths({ lengths, mean }: { lengths: readonly Finding[]; mean: number }): JSX.Element {
  const [pointed, setPointed] = useState<string | null>(null);
  const tallest = Math.max(...lengths.map(({ high }) => high));
  const height = (chance: number): string => `${(100 * chance) / tallest}%`;
  const told = lengths.find(({ key }) => key === pointed) ?? lengths.toSorted((a, b) => b.count - a.count)[0];
  return (
    <section class="chart" aria-label="How long it lasts">
      <h2>How long it lasts</h2>
      <p class="muted">{mean.toFixed(1)} rounds on average.</p>
      <div class="columns">
        {lengths.map((band) => (
          <button
            key={band.key}
            type="button"
            aria-label={`${band.label} rounds: ${readingOf(band)}`}
            aria-disabled={band.example === null}
            onPointerEnter={() => setPointed(band.key)}
            onFocus={() => setPointed(band.key)}
            onClick={() => band.example && watchRun(band.example)}
          >
            <span class="column">
              <span class="bar-fill" style={{ height: height(band.chance) }} />
              <span
                class="bar-interval"
                style={{ bottom: height(band.low), height: height(band.high - band.low) }}
              />
            </span>
            {band.label.split('–')[0]}
          </button>
        ))}
      </div>
      <p class="bar-count">
        {told.label} {told.label === '1' ? 'round' : 'rounds'}: {readingOf(told)}
      </p>
    </section>
  );
}

interface ChancesProps {
  readonly findings: Findings;
  readonly ledger: Ledger;
  /** The same batch before her last change. */
  readonly before: Ledger | undefined;
}

export function Chances({ findings, ledger, before }: ChancesProps): JSX.Element {
  const { openings, results, fight, figures, lengths } = findings;
  const aim = chiefAim(ledger.scenario);
  const chief = [...openings, ...results, ...fight].find(({ key }) => key === aim) ?? results[0];
  return (
    <>
      <div class="headline">
        <b>{percent(chief.chance, 0)}</b>
        <p>
          <span>{chief.label}</span>
          <span class="muted">
            {counted(chief.count)} of {counted(chief.of)} runs · 95% interval {intervalWords(chief)}
          </span>
        </p>
      </div>
      {before && before !== ledger && before.marks.length > 0 && <Change before={before} ledger={ledger} />}
      <Chart title="How it opens" findings={openings} />
      <Chart title="What the fight costs" findings={fight} />
      <Chart title="How it ends" findings={results} />
      <Figures figures={figures} />
      <Lengths lengths={lengths} mean={ledger.tally.rounds / ledger.tally.runs} />
    </>
  );
}
