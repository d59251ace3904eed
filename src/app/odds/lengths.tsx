import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Finding, mostFirst } from '../../lab/findings.ts';
import { readingOf } from './bars.tsx';
import { watchRun } from './state.ts';

export function Lengths({ lengths, mean }: { lengths: readonly Finding[]; mean: number }): JSX.Element {
  const [pointed, setPointed] = useState<string | null>(null);
  const tallest = Math.max(...lengths.map(({ high }) => high));
  const height = (chance: number): string => `${(100 * chance) / tallest}%`;
  const told = lengths.find(({ key }) => key === pointed) ?? mostFirst(lengths)[0];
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
