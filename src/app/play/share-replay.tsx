import type { JSX } from 'preact';
import { share } from '../keeping/share.tsx';

export function ShareReplay(): JSX.Element {
  return (
    <button type="button" onClick={share}>
      Share the replay
    </button>
  );
}
