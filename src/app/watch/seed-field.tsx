import type { JSX, TargetedKeyboardEvent } from 'preact';
import { changeAddress } from '../address.ts';
import { Glyph } from '../glyph.tsx';
import { useKeys } from '../keys.tsx';
import { freshSeed, seed } from '../scene.ts';
import './seed-field.css';

function putInAddress(typed: string): void {
  changeAddress({ seed: typed || undefined });
}

export function rollNewSeed(): void {
  putInAddress(freshSeed());
}

interface SeedFieldProps {
  /** The seed of what is on the screen. These two are the address's, unless stated. */
  readonly value?: string;
  readonly onChange?: (seed: string) => void;
}

export function SeedField({ value = seed.value, onChange = putInAddress }: SeedFieldProps): JSX.Element {
  const roll = (): void => onChange(freshSeed());
  useKeys('The dice', [{ keys: ['n'], does: 'New seed', run: roll }]);
  const commit = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const typed = input.value.trim();
    // If what she typed comes to the same seed, nothing else would put the field right.
    input.value = value;
    onChange(typed);
  };
  const finish = ({ key, currentTarget: input }: TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (key === 'Escape') input.value = value;
    if (key === 'Enter') input.blur();
  };
  return (
    <>
      <label class="seed" title={value}>
        <span class="muted">Seed</span>
        <input
          key={value}
          defaultValue={value}
          maxLength={200}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onChange={commit}
          onKeyDown={finish}
        />
      </label>
      <button type="button" class="new-seed" aria-label="New seed" title="New seed (N)" onClick={roll}>
        <Glyph name="die" />
        <span class="wide-only">New seed</span>
      </button>
    </>
  );
}
