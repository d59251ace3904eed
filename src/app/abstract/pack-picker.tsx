import type { JSX } from 'preact';
import { packsOf, type Runner } from '../../abstract/runners.ts';
import { packName } from '../../abstract/words.ts';
import { Stepper } from './stepper.tsx';

interface PackPickerProps {
  readonly legend: string;
  readonly runners: readonly Runner[];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
  readonly note?: (runner: Runner) => string;
}

/** Picks some of a side: a tick for one who is alone, and a number for a pack. */
export function PackPicker({ legend, runners, chosen, onChange, note }: PackPickerProps): JSX.Element {
  return (
    <fieldset class="table-picker">
      <legend>{legend}</legend>
      {packsOf(runners).map((pack) => {
        const names = pack.map(({ name }) => name);
        const count = names.filter((name) => chosen.includes(name)).length;
        const pick = (many: number): void =>
          onChange([
            ...chosen.filter((name) => !names.includes(name)),
            ...names.slice(Math.max(0, names.length - many)),
          ]);
        const caption = (
          <span>
            {packName(pack)} <span class="muted">{note?.(pack[0]) ?? `rate ${pack[0].rate}`}</span>
          </span>
        );
        return pack.length === 1 ? (
          <label key={names[0]} class="table-ends">
            {caption}
            <input type="checkbox" checked={count === 1} onChange={() => pick(1 - count)} />
          </label>
        ) : (
          <div key={names[0]} class="table-ends">
            {caption}
            <Stepper
              label={`${legend}: ${packName(pack)}`}
              value={String(count)}
              most={pack.length}
              onChange={(typed) => pick(Number.parseInt(typed, 10) || 0)}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
