import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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
  const written = band.map((chance) => String(Math.round(100 * chance)));
  // What she is typing is kept, since the panel is drawn afresh as the odds come in.
  const [typed, setTyped] = useState(written);
  const change = (end: number, input: HTMLInputElement): void => {
    const ends = typed.with(end, input.value);
    const [a, b] = ends.map((text) => Number(text) / 100);
    setTyped(ends);
    if (input.validity.valid) wantBand([Math.min(a, b), Math.max(a, b)]);
  };
  return (
    <div class="even">
      {['At least, in % of runs', 'At most, in % of runs'].map((caption, end) => (
        <label key={caption} class="field">
          {caption}
          <input
            type="number"
            required
            min={0}
            max={100}
            value={typed[end]}
            onInput={({ currentTarget }) => change(end, currentTarget)}
            onBlur={({ currentTarget }) => currentTarget.validity.valid || setTyped(written)}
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
