import type { JSX } from 'preact';
import { PIPS } from '../../view/ink/pieces.ts';

/** A picture only: whatever shows it must also say the number. */
export function Die({ face, dropped }: { face: number; dropped?: boolean }): JSX.Element {
  return (
    <svg class={dropped ? 'table-die dropped' : 'table-die'} viewBox="0 0 40 40" aria-hidden="true">
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {PIPS[face - 1].map((pip) => (
        <circle key={pip} cx={11 + (pip % 3) * 9} cy={11 + Math.floor(pip / 3) * 9} r="3.6" />
      ))}
    </svg>
  );
}
