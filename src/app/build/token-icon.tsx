import iconPaths from 'virtual:icon-paths';
import type { JSX } from 'preact';
import { iconOf, type Likeness } from '../../view/icon-names.ts';

export function TokenIcon({ name, icon, side }: Likeness): JSX.Element {
  return (
    <svg class={`token-icon ${side}`} viewBox="0 0 512 512" aria-hidden="true">
      <path d={iconPaths[iconOf({ name, icon, side })]} fill="currentColor" />
    </svg>
  );
}
