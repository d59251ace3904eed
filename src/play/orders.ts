import type { Figure } from '../encounter/figure.ts';
import type { Match } from '../record/match.ts';
import { isErrand } from '../rules/lair.ts';

/** A standing order, and how far it has got. */
export interface OrderGiven {
  readonly words: string;
  readonly standing: 'waiting' | 'under way' | 'taken up' | 'done';
}

/** The standing orders of the player's side, or at the table of both. */
export function ordersGiven({ encounter: { world }, terms: { seat } }: Match): OrderGiven[] {
  return world.groups
    .filter(({ orders }) => seat === 'table' || orders.side === seat)
    .flatMap(({ orders, members }) =>
      orders.standing.map(({ words, task }, id): OrderGiven => {
        const takers = members.filter(({ state }) => state.bidding.taken.includes(id));
        if (takers.length === 0) return { words, standing: 'waiting' };
        const owing = takers.filter(({ state }) => state.bidding.errands.includes(id));
        if (owing.some(({ fate }) => fate === null)) return { words, standing: 'under way' };
        return { words, standing: isErrand(task) && owing.length === 0 ? 'done' : 'taken up' };
      }),
    );
}

/** The order behind a figure's next errand. */
export function errandText({ state, orders }: Figure): string | null {
  return orders.standing[state.bidding.errands[0]]?.words ?? null;
}
