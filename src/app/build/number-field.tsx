import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number | 'any';
  /** It hears only of numbers within the bounds. The form refuses the others. */
  readonly onChange: (value: number) => void;
}

export function NumberField({ label, value, onChange, ...bounds }: NumberFieldProps): JSX.Element {
  const [typed, setTyped] = useState({ text: '', over: Number.NaN });
  return (
    <label class="field">
      {label}
      <input
        {...bounds}
        type="number"
        required
        value={typed.over === value ? typed.text : Number(value.toFixed(2))}
        onInput={({ currentTarget: input }) => {
          setTyped({ text: input.value, over: input.validity.valid ? input.valueAsNumber : value });
          if (input.validity.valid) onChange(input.valueAsNumber);
        }}
      />
    </label>
  );
}
