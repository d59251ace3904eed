import type { JSX } from 'preact';
import { STOCK } from '../../../play/lairs/pieces.ts';
import { TokenIcon } from '../../build/token-icon.tsx';
import { ToolGlyph } from '../../build/tool-glyph.tsx';
import { IconButton } from '../../icon-button.tsx';
import { useKeys } from '../../keys.tsx';
import type { Digging, Holding } from './digging.ts';

function Picture({ of }: { of: Holding }): JSX.Element {
  const goods = of === 'Order' ? null : STOCK[of];
  if (!goods || 'trap' in goods) return <ToolGlyph name={of} />;
  return <TokenIcon name={of} icon={goods.kobold.figure.icon ?? null} side="foes" />;
}

/** What she has to place, what to do next, and the way to a score. */
export function Tray({ digging, letIn }: { digging: Digging; letIn: () => void }): JSX.Element {
  const { wares, budget } = digging.site.level;
  const holdings: Holding[] = [...wares, ...(budget.orders > 0 ? ['Order' as const] : [])];
  const [lifted, slip] = [digging.lifted.value, digging.slip.value];
  useKeys('Your stock', [
    ...holdings.map((each, i) => ({ keys: [`${i + 1}`], does: each, run: () => digging.hold(each) })),
    { keys: ['Ctrl+z'], does: 'Undo', run: () => digging.undo() },
    { keys: ['r'], does: 'Let them in', run: letIn },
  ]);
  return (
    <div class="tray">
      <p class="hint" role="status">
        {slip ? <em>{slip}</em> : digging.hint()}
      </p>
      <fieldset class="stock" aria-label="Your stock">
        {holdings.map((each, i) => {
          const count = digging.left(each);
          return (
            <button
              key={each}
              type="button"
              class={count > 0 ? undefined : 'spent'}
              aria-pressed={each === digging.holding.value}
              aria-keyshortcuts={`${i + 1}`}
              onClick={() => digging.hold(each)}
            >
              <Picture of={each} />
              {each} <small>{count} left</small>
            </button>
          );
        })}
      </fieldset>
      <div class="row">
        <IconButton
          label="Undo"
          shortcut="Ctrl+Z"
          disabled={digging.past.value.length === 0}
          onClick={() => digging.undo()}
        >
          <ToolGlyph name="Undo" />
        </IconButton>
        {lifted && (
          <button type="button" onClick={() => digging.takeBack(lifted)}>
            Take back
          </button>
        )}
        {lifted?.order && (
          <button type="button" onClick={() => digging.cancelOrder(lifted)}>
            No order
          </button>
        )}
        <button type="button" class="primary" aria-keyshortcuts="R" onClick={letIn}>
          Let them in
        </button>
      </div>
      {digging.furnished.value.orders.map(
        (words) =>
          words && (
            <p key={words} class="order">
              {words}.
            </p>
          ),
      )}
    </div>
  );
}
