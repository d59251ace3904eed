import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Aim, aimsToShow, chiefAim } from '../../../lab/aims.ts';
import type { Estimate } from '../../../lab/turning.ts';
import { aimWords, estimateWords } from '../../../lab/words.ts';
import { percent } from '../../../rules/percent.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import type { Progress } from '../../odds/job.ts';
import './chances.css';

const chosen = signal<{ readonly scenario: Scenario; readonly aim: Aim } | null>(null);

/** What the chances are of: the scene's own aim, unless another has been chosen for it. */
export function aimFor(scenario: Scenario): Aim {
  return chosen.value?.scenario === scenario ? chosen.value.aim : chiefAim(scenario);
}

export function AimChoice({ scenario }: { scenario: Scenario }): JSX.Element {
  return (
    <label class="field">
      The chance that
      <select
        value={aimFor(scenario)}
        onChange={({ currentTarget }) => {
          chosen.value = { scenario, aim: currentTarget.value as Aim };
        }}
      >
        {[...new Set([chiefAim(scenario), ...aimsToShow(scenario)])].map((aim) => (
          <option key={aim} value={aim}>
            {aimWords(aim, scenario)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ChanceFigure({
  label,
  progress,
}: {
  label: string;
  progress: Progress<Estimate>;
}): JSX.Element {
  const { state, result, failure } = progress;
  return (
    <p class="chance-figure" aria-busy={state === 'running'}>
      <span>{label}</span> <strong>{result ? percent(result.chance, 0) : '…'}</strong>{' '}
      <span class="muted">{failure ?? (result ? estimateWords(result) : 'working it out')}</span>
    </p>
  );
}
