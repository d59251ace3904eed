import type { JSX } from 'preact';
import { nameOf } from '../../../play/typed-faces.ts';
import { ASKS, type Asks } from '../asking.ts';
import type { Session } from '../session.ts';

const ASKING: Record<Asks, string> = {
  none: 'Hotfoot rolls them all',
  players: 'Ask for the players’ rolls',
  all: 'Ask for every roll',
};

export function Rolls({ session }: { session: Session }): JSX.Element {
  // The game is no signal, so this is what has the list drawn again.
  session.changes.value;
  const { throws } = session.game;
  return (
    <div class="stack rolls">
      <label class="field">
        Real dice
        <select
          value={session.open.asking.value.asks}
          onChange={({ currentTarget }) => session.askFor(ASKS[currentTarget.selectedIndex])}
        >
          {ASKS.map((asks) => (
            <option key={asks} value={asks}>
              {ASKING[asks]}
            </option>
          ))}
        </select>
      </label>
      {throws.length > 0 && (
        <details>
          <summary>Retype one of the last rolls</summary>
          {throws.map((thrown, i) => (
            <button key={i} type="button" class="quiet" onClick={() => session.ask({ retype: i })}>
              {nameOf(thrown)} <b>{thrown.faces.join(' ')}</b>
            </button>
          ))}
        </details>
      )}
    </div>
  );
}
