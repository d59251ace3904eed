import type { JSX } from 'preact';
import { useUnconfirmed } from './keeping/unconfirmed.ts';
import './seed-form.css';

interface SeedInputProps {
  readonly value: string;
  readonly onInput: (seed: string) => void;
}

export function SeedInput({ value, onInput }: SeedInputProps): JSX.Element {
  return (
    <label class="seed-input">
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

interface SeedFormProps {
  readonly seed: string;
  /** What the button says, which appears once another seed is typed. */
  readonly does: string;
  readonly onSeed: (seed: string) => void;
}

/** Shows the seed of something that is being played. Another takes a press, since it starts afresh. */
export function SeedForm({ seed, does, onSeed }: SeedFormProps): JSX.Element {
  const [typed, setTyped] = useUnconfirmed(`seed after ${seed}`, seed);
  const other = typed.trim() !== seed && typed.trim();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (other) onSeed(other);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <SeedInput value={typed} onInput={setTyped} />
      {other && <button type="submit">{does}</button>}
    </form>
  );
}
