import type { JSX } from 'preact';
import type { Game } from '../../play/game.ts';
import type { Throw } from '../../play/real-dice.ts';
import { address, changeAddress } from '../address.ts';
import { nameOf } from './dice-prompt.tsx';
import type { Session } from './session.ts';

const ASKING = {
  none: 'Hotfoot rolls them all',
  players: 'Ask for the players’ rolls',
  all: 'Ask for every roll',
};
/** The GM rolls these behind her screen. */
const SECRET = ['listen', 'spot', 'sneak', 'hide', 'search'];

function isThePlayers({ encounter: { world } }: Game, { owner, purpose }: Throw): boolean {
  const owners = world.figures
    .filter(({ side }) => side === 'party')
    .flatMap(({ name, orders }) => [name, orders.name]);
  return !SECRET.includes(purpose) && (owner === 'party' || owners.includes(owner));
}

/** The choice lives in the address, so that a reload does not quietly take the dice from the players. */
export function wantedFromTheTable(game: Game): Session['asks'] {
  const { dice } = address.value;
  return dice === 'all' ? () => true : dice === 'players' ? (thrown) => isThePlayers(game, thrown) : null;
}

export function Rolls({ session }: { session: Session }): JSX.Element {
  const retype = (thrown: Throw): void => {
    session.question.value = {
      thrown,
      answer: (faces) => {
        session.question.value = null;
        if (faces) session.revise((game) => game.retype(thrown, faces));
      },
    };
  };
  // The game is no signal, so this is what has the list drawn again.
  session.changes.value;
  const { throws } = session.game;
  return (
    <div class="stack rolls">
      <label class="field">
        Real dice
        <select
          value={address.value.dice ?? 'none'}
          onChange={({ currentTarget }) => changeAddress({ dice: currentTarget.value }, 'replace')}
        >
          {Object.entries(ASKING).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {throws.length > 0 && (
        <details>
          <summary>Retype one of the last rolls</summary>
          {throws.map((thrown, i) => (
            <button key={i} type="button" class="quiet" onClick={() => retype(thrown)}>
              {nameOf(thrown)} <b>{thrown.faces.join(' ')}</b>
            </button>
          ))}
        </details>
      )}
    </div>
  );
}
