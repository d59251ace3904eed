import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FigureFates, Findings } from '../../lab/findings.ts';
import { percent } from '../../rules/percent.ts';
import { Portrait } from '../figure-list.tsx';
import { Bar } from './bars.tsx';

const FIGURES_AT_FIRST = 12;

function FigureRow({ figure }: { figure: FigureFates }): JSX.Element {
  const { likeliest } = figure;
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

export function Fates({ figures }: Pick<Findings, 'figures'>): JSX.Element {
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
        <FigureRow key={figure.name} figure={figure} />
      ))}
      {shown.length < figures.length && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          Show all {figures.length}
        </button>
      )}
    </section>
  );
}
