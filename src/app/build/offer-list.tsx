import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { problems } from '../scene.ts';
import { ambushOffers } from './ambush-offers.ts';
import { type Draft, draft, edit, selection } from './draft.ts';
import { tool } from './hand.ts';
import { offersFor } from './offers.ts';
import { ORDER_TOOLS } from './tools/order-tools.ts';

const offers = computed(() => {
  if (!draft.value) return [];
  const needed = offersFor(draft.value, selection.value, problems.value);
  return needed.length === 0 && ORDER_TOOLS.includes(tool.value) ? ambushOffers(draft.value) : needed;
});

/** It lies on the board, so that it is seen whichever panel is open. */
export function OfferList({ draft: { scenario } }: { draft: Draft }): JSX.Element {
  const list = offers.value;
  return (
    <div class="offers" role="status">
      {[...new Set(list.map(({ lack }) => lack))].map((lack) => (
        <p key={lack} class="card">
          <span>{lack}</span>
          {list
            .filter((offer) => offer.lack === lack)
            .map(({ label, accept }) => (
              <button key={label} type="button" data-once onClick={() => edit(accept(scenario))}>
                {label}
              </button>
            ))}
        </p>
      ))}
    </div>
  );
}
