import type { JSX } from 'preact';
import type { Band } from '../../lab/goal.ts';
import { Choice } from './choice.tsx';
import { wanted } from './tune-brief.ts';

const USUAL_BAND: Band = [0.2, 0.4];
const WANTS: readonly (readonly [string, string])[] = [
  ['1', 'As often as possible'],
  ['0.9', 'About 9 times in 10'],
  ['0.75', 'About 3 times in 4'],
  ['0.5', 'About half the time'],
  ['0.25', 'About 1 time in 4'],
  ['0.1', 'About 1 time in 10'],
  ['0', 'As seldom as possible'],
  ['band', 'Within a band'],
];

function wantBand([low, high]: Band): void {
  wanted.value = { chance: (low + high) / 2, band: [low, high] };
}

function BandFields({ band }: { band: Band }): JSX.Element {
  const [low, high] = band.map((chance) => Math.round(100 * chance));
  // Each end pushes the other along, so that the band is never empty.
  const change = (end: number, input: HTMLInputElement): void => {
    const value = input.valueAsNumber;
    if (!input.validity.valid) input.value = String([low, high][end]);
    else if (end === 0) wantBand([value / 100, Math.max(high, value + 1) / 100]);
    else wantBand([Math.min(low, value - 1) / 100, value / 100]);
  };
  return (
    <div class="even">
      {['At least, in % of runs', 'At most, in % of runs'].map((caption, end) => (
        <label key={caption} class="field">
          {caption}
          <input
            type="number"
            required
            min={end}
            max={99 + end}
            value={[low, high][end]}
            onChange={({ currentTarget }) => change(end, currentTarget)}
          />
        </label>
      ))}
    </div>
  );
}

export function HowOften(): JSX.Element {
  const { chance, band } = wanted.value;
  return (
    <>
      <Choice
        label="How often"
        value={band ? 'band' : String(chance)}
        options={WANTS}
        onChoose={(choice) => {
          if (choice === 'band') wantBand(USUAL_BAND);
          else wanted.value = { chance: Number(choice) };
        }}
      />
      {band && <BandFields band={band} />}
    </>
  );
}
