import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { requireStatBlocks } from '../../../monsters/read.ts';
import type { StatBlock } from '../../../monsters/sheet.ts';
import { plural } from '../../../rules/wording.ts';
import { requireFileSize } from '../../../scenario/limits.ts';
import { Dialog } from '../../dialog.tsx';
import { type Kind, kindSchema } from '../../keeping/kind.ts';
import { addHoldings } from '../../keeping/library.ts';
import { useAskBeforeLeaving, useUnconfirmed } from '../../keeping/unconfirmed.ts';
import { complain, messageOf, notify } from '../../notices.tsx';
import { closeDialog } from '../dialog-state.ts';
import { take } from '../hand.ts';
import { TokenIcon } from '../token-icon.tsx';
import './monster-dialog.css';
import { offer, offered, shownIndex } from './offer.ts';
import { Review } from './review.tsx';
import { stampFor } from './stamp-for.ts';

const EXAMPLE = 'Tunnel Runt: AC 7 [12], HD 1 (4hp), Att 1 × spear (1d6), MV 90’ (30’), ML 6';

function Asking(): JSX.Element {
  const [text, setText] = useUnconfirmed('stat block', '');
  const [problem, setProblem] = useState('');
  const chooser = useRef<HTMLInputElement>(null);
  const read = async (given: string | File): Promise<void> => {
    try {
      if (typeof given !== 'string') requireFileSize(given.size);
      offer(requireStatBlocks(typeof given === 'string' ? given : await given.text()));
    } catch (cause) {
      setProblem(messageOf(cause));
    }
  };
  return (
    <div class="stack">
      <label class="field">
        Paste a stat block: fifth edition, old-school or Shadowdark
        <textarea
          rows={9}
          spellcheck={false}
          placeholder={EXAMPLE}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setProblem('');
          }}
        />
      </label>
      <p class="field-problem" role="alert">
        {problem}
      </p>
      <div class="row">
        <button type="button" class="primary" disabled={text.trim() === ''} onClick={() => read(text)}>
          Read it
        </button>
        <button type="button" onClick={() => chooser.current?.click()}>
          Choose a file or Foundry actor
        </button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            input.value = '';
            if (file) void read(file);
          }}
        />
      </div>
    </div>
  );
}

/** The shown kind is put in her hand, even if the browser cannot store it. */
async function keep(all: boolean): Promise<void> {
  const blocks = offered.peek();
  const shown = blocks[shownIndex.peek()];
  const kept = all ? blocks : [shown];
  take(stampFor(shown.kind));
  closeDialog();
  offered.value = blocks.filter((block) => !kept.includes(block));
  shownIndex.value = 0;
  const { name } = shown.kind.figure;
  const { refused } = await addHoldings({
    scenarios: [],
    kinds: kept.map(({ kind }) => kindSchema.parse(kind)),
  });
  if (refused.kinds.length > 0)
    complain(`${plural(refused.kinds.length, 'kind')} could not be saved for another day.`);
  else
    notify(
      `${all ? `${plural(kept.length, 'kind')} are` : `${name} is`} now among your stamps, under Figures.`,
    );
}

function Checking({ blocks }: { blocks: readonly StatBlock[] }): JSX.Element {
  const index = shownIndex.value;
  const block = blocks[index];
  const { figure, group } = block.kind;
  const correct = (kind: Kind): void => {
    offered.value = offered.peek().map((each) => (each === block ? { ...block, kind } : each));
  };
  return (
    <div class="stack">
      <div class="row monster-title">
        <TokenIcon name={figure.name} icon={figure.icon ?? null} side={group.side} />
        {blocks.length === 1 ? (
          <b>{figure.name}</b>
        ) : (
          <select
            aria-label="Stat block"
            value={index}
            onChange={({ currentTarget }) => {
              shownIndex.value = Number(currentTarget.value);
            }}
          >
            {blocks.map(({ kind }, i) => (
              <option key={i} value={i}>
                {kind.figure.name} ({i + 1} of {blocks.length})
              </option>
            ))}
          </select>
        )}
        <span class="muted">Layout: {block.layout}. Spells and special abilities are left out.</span>
      </div>
      <Review key={index} block={block} onChange={correct} />
      <div class="row monster-choices">
        <button type="button" class="primary" onClick={() => keep(false)}>
          Keep and place
        </button>
        {blocks.length > 1 && (
          <button type="button" onClick={() => keep(true)}>
            Keep all {blocks.length}
          </button>
        )}
        <button
          type="button"
          class="quiet"
          onClick={() => {
            offered.value = [];
          }}
        >
          Read another
        </button>
      </div>
    </div>
  );
}

export function MonsterDialog(): JSX.Element {
  const blocks = offered.value;
  useAskBeforeLeaving(blocks.length > 0);
  return (
    <Dialog title="A figure from a stat block" wide={blocks.length > 0} onClose={closeDialog}>
      {blocks.length > 0 ? <Checking blocks={blocks} /> : <Asking />}
    </Dialog>
  );
}
