import type { JSX } from 'preact';
import { changeAddress } from '../address.ts';
import { Glyph } from '../glyph.tsx';
import { useKeys } from '../keys.tsx';
import { freshSeed, seed } from '../scene.ts';

export function rollNewSeed(): void {
  changeAddress({ seed: freshSeed() });
}

export function SeedField(): JSX.Element {
  useKeys('The dice', [{ keys: ['n'], does: 'New seed', run: rollNewSeed }]);
  return (
    <>
      <label class="seed">
        <span class="muted">Seed</span>
        <input
          key={seed.value}
          defaultValue={seed.value}
          maxLength={200}
          onChange={(event) => changeAddress({ seed: event.currentTarget.value.trim() || undefined })}
        />
      </label>
      <button type="button" aria-label="New seed" title="New seed (N)" onClick={rollNewSeed}>
        <Glyph name="die" />
        <span class="wide-only">New seed</span>
      </button>
    </>
  );
}
