import type { JSX } from 'preact';
import { Glyph } from '../glyph.tsx';

interface StepperProps {
  readonly label: string;
  readonly value: string;
  readonly step?: number;
  readonly most?: number;
  /** Shown in place of 0, which is then left blank. */
  readonly none?: string;
  readonly onChange: (value: string) => void;
}

/** A number to tap up and down, or to type. */
export function Stepper({
  label,
  value,
  step = 1,
  most = Infinity,
  none,
  onChange,
}: StepperProps): JSX.Element {
  const move = (by: number): void => {
    const moved = Math.min(most, Math.max(0, (Number.parseFloat(value) || 0) + by));
    onChange(moved === 0 && none ? '' : String(moved));
  };
  return (
    <span class="table-stepper">
      <button type="button" class="icon" aria-label={`Less: ${label}`} onClick={() => move(-step)}>
        <Glyph name="minus" />
      </button>
      <input
        aria-label={label}
        inputMode="numeric"
        autocomplete="off"
        value={value}
        placeholder={none}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <button type="button" class="icon" aria-label={`More: ${label}`} onClick={() => move(step)}>
        <Glyph name="plus" />
      </button>
    </span>
  );
}
