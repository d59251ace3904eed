import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DEEPEST, kindAt, leaveStairs, offersOn } from '../../../play/delve/delve.ts';
import { FLOORS } from '../../../play/delve/floors.ts';
import { FIRST_KIT, kitWords, type WareId, wareOf, wornNames } from '../../../play/delve/kit.ts';
import type { DelveFloor } from '../../../record/terms.ts';
import { plural } from '../../../rules/wording.ts';
import { type OpenGame, replaceGame } from '../saves.ts';
import { Cast } from './cast.tsx';
import './delve.css';

/** Between two floors of a delve: what lies below, and the pedlar's offers. */
export function Stairs({ open, floor }: { open: OpenGame; floor: DelveFloor }): JSX.Element {
  const { delve, depth, banked, kit = FIRST_KIT } = floor;
  const { title, threat, counter } = FLOORS[kindAt(delve, depth)];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const goDown = (bought: WareId | null): void => replaceGame(open, leaveStairs(floor, bought));
  const offers = offersOn(floor).map((id) => ({ id, ...wareOf(id) }));
  return (
    <div class="between-floors stack">
      <ol class="depths" aria-label="The floors of this delve">
        {Array.from({ length: DEEPEST }, (_, i) => i + 1).map((each) => (
          <li key={each} class={each < depth ? 'passed' : undefined} aria-current={each === depth && 'step'}>
            {each}
          </li>
        ))}
      </ol>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p>{threat}</p>
      <p class="counter">{counter}</p>
      <Cast game={open.game} />
      <section class="card stack" aria-labelledby="pedlar">
        <h3 id="pedlar">A pedlar on the stairs will sell you one thing</h3>
        <p class="muted">
          You have <b>{plural(kit.purse, 'sack')}</b> to spend, and what you keep weighs nothing.
        </p>
        <div class="offers">
          {offers.map(({ id, name, does, price }) => (
            <button key={id} type="button" disabled={price > kit.purse} onClick={() => goDown(id)}>
              <strong>{name}</strong>
              <span>{does}</span>
              <b>{plural(price, 'sack')}</b>
            </button>
          ))}
        </div>
      </section>
      <button type="button" class="primary" onClick={() => goDown(null)}>
        {offers.some(({ price }) => price <= kit.purse) ? 'Buy nothing, and go down' : 'Go down'}
      </button>
      <p class="muted">{[`Score ${banked}`, ...kitWords(kit), ...wornNames(kit)].join(' · ')}</p>
    </div>
  );
}
