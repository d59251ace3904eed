import type { JSX } from 'preact';
import { ordersGiven } from '../../play/orders.ts';
import type { Session } from './session.ts';

export function Orders({ session }: { session: Session }): JSX.Element | null {
  // The game is no signal, so this is what has the list drawn again.
  session.turn.value;
  const orders = ordersGiven(session.game.match);
  if (orders.length === 0) return null;
  return (
    <details class="standing-orders" open>
      <summary>Standing orders</summary>
      <ul>
        {orders.map(({ words, standing }, i) => (
          <li key={i}>
            {words}. <span class={standing === 'under way' ? 'warning' : 'muted'}>({standing})</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
