import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BESTIARY, type Kind } from '../../../scenario/bestiary.ts';
import { namesFor } from '../../../scenario/kinds.ts';
import { squash } from '../../../scenario/spelling.ts';
import { discardKind, keepKind, ownKinds } from '../../keeping/library.ts';
import { notify } from '../../notices.tsx';
import { dialog } from '../dialog-state.ts';
import { take, tool } from '../hand.ts';
import { TokenIcon } from '../token-icon.tsx';
import { ToolButton } from '../tool-button.tsx';
import { select } from '../tools/select.ts';
import { MONSTERS, TYPICAL_PARTY } from '../usual-kinds.ts';
import { stampFor } from './stamp-for.ts';

interface Choice {
  readonly kind: Kind;
  /** Its key in the library, if it is one of hers. */
  readonly ownKey?: string;
}

function StampButton({ kind, ownKey }: Choice): JSX.Element {
  const stamp = stampFor(kind);
  const forget = async (key: string): Promise<void> => {
    take(select);
    await discardKind(key);
    notify(`${kind.figure.name} is no longer among your kinds.`, {
      label: 'Undo',
      run: () => keepKind(kind),
    });
  };
  return (
    <>
      <ToolButton of={stamp}>
        <TokenIcon name={kind.figure.name} icon={kind.figure.icon ?? null} side={kind.group.side} />
      </ToolButton>
      {ownKey && tool.value === stamp && (
        <button type="button" class="tool danger" onClick={() => forget(ownKey)}>
          <span>Forget this kind</span>
        </button>
      )}
    </>
  );
}

/** Whole names come first, and then names that start so. */
function matching(choices: readonly Choice[], typed: string): Choice[] {
  const sought = squash(typed);
  const tests = [
    (name: string) => name === sought,
    (name: string) => name.startsWith(sought),
    (name: string) => name.includes(sought),
  ];
  return [...new Set(tests.flatMap((test) => choices.filter(({ kind }) => namesFor(kind).some(test))))];
}

function buttonsFor(choices: readonly Choice[]): JSX.Element[] {
  return choices.map((choice) => <StampButton key={choice.ownKey ?? choice.kind.figure.name} {...choice} />);
}

/** The usual kinds and her own, or whichever of all the kinds she looks for. `children` stand before the adventurers, and outlast a search. */
export function KindPicker({ children }: { children: ComponentChildren }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [all, setAll] = useState(false);
  const own = [...ownKinds.value].map(([ownKey, kind]) => ({ kind, ownKey }));
  const choicesOf = (kinds: readonly Kind[]): Choice[] => kinds.map((kind) => ({ kind }));
  const shown = all ? BESTIARY : [...MONSTERS, ...TYPICAL_PARTY];
  const ofSide = (side: string): JSX.Element[] =>
    buttonsFor(choicesOf(shown.filter(({ group }) => group.side === side)));
  const found = typed.trim() === '' ? null : matching([...own, ...choicesOf(BESTIARY)], typed);
  return (
    <>
      <input
        type="search"
        aria-label="Find a kind"
        placeholder="Find a kind: ogre, cleric…"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Enter' || !found?.length) return;
          take(stampFor(found[0].kind));
          currentTarget.blur();
        }}
      />
      <div class="tool-grid kinds">
        {found ? (
          <>
            {buttonsFor(found)}
            {children}
          </>
        ) : (
          <>
            {ofSide('foes')}
            {children}
            {ofSide('party')}
            {ofSide('neutral')}
            {buttonsFor(own)}
          </>
        )}
      </div>
      {found?.length === 0 && (
        <p class="muted" role="status">
          No kind has that name. Paste its stat block to make one.
        </p>
      )}
      <div class="openers">
        <button
          type="button"
          onClick={() => {
            setAll(!all || found !== null);
            setTyped('');
          }}
        >
          {all && !found ? 'Fewer kinds' : 'More kinds'}
        </button>
        <button
          type="button"
          onClick={() => {
            dialog.value = 'monster';
          }}
        >
          Stat block
        </button>
      </div>
    </>
  );
}
