import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Terms } from '../../play/terms.ts';
import { again, seedOf } from './challenges.ts';
import { begin } from './saves.ts';

interface SeedInputProps {
  readonly value: string;
  readonly onInput: (seed: string) => void;
}

export function SeedInput({ value, onInput }: SeedInputProps): JSX.Element {
  return (
    <label class="game-seed">
      <span class="muted">Seed</span>
      <input
        value={value}
        placeholder="any"
        maxLength={100}
        autoComplete="off"
        autoCapitalize="none"
        spellcheck={false}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

/** Shows a game's seed. Another starts another game, and this one stays among the saved games. */
export function SeedForm({ terms }: { terms: Terms }): JSX.Element {
  const [typed, setTyped] = useState(seedOf(terms));
  const other = typed.trim() !== seedOf(terms) && typed.trim();
  if (terms.challenge?.kind === 'daily') return <p class="muted">Seed {terms.seed}</p>;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (other) begin(again(terms, other));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <SeedInput value={typed} onInput={setTyped} />
      {other && <button type="submit">New game with this seed</button>}
    </form>
  );
}
