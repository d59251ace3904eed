import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { stageChase } from '../../maps/stage.ts';
import type { Kind } from '../keeping/kind.ts';
import { discardKind, keepKind, loadKinds, ownKinds } from '../keeping/library.ts';
import { complain, notify } from '../notices.tsx';
import { MONSTERS, TYPICAL_PARTY } from './bestiary.ts';
import { dialog } from './dialog-state.ts';
import { type Draft, edit, NOTHING } from './draft.ts';
import { changed } from './edits/changed.ts';
import { take, tool } from './hand.ts';
import { ImportReportCard } from './import/report-card.tsx';
import { TokenIcon } from './token-icon.tsx';
import { ToolGlyph } from './tool-glyph.tsx';
import { erase } from './tools/erase.ts';
import { LAIR_TOOLS } from './tools/lair-tools.ts';
import { MAP_TOOLS } from './tools/map-tools.ts';
import { ORDER_TOOLS } from './tools/order-tools.ts';
import { ruler } from './tools/ruler.ts';
import { box, select } from './tools/select.ts';
import { bandOf, stampOf } from './tools/stamps.ts';
import type { Tool } from './tools/tool.ts';

const HAND_TOOLS = [select, box, erase, ruler];
const PARTY = { ...bandOf('Party', TYPICAL_PARTY), key: 'y' };
export const KEYED_TOOLS = [...HAND_TOOLS, ...MAP_TOOLS, PARTY, ...ORDER_TOOLS].filter(({ key }) => key);

function ToolButton({ of, children }: { of: Tool; children?: ComponentChildren }): JSX.Element {
  const held = tool.value === of;
  return (
    <button
      type="button"
      class="tool"
      aria-pressed={held}
      aria-keyshortcuts={of.key}
      title={of.key && `${of.name} (${of.key.toUpperCase()})`}
      onClick={() => take(of)}
    >
      {children ?? <ToolGlyph name={of.name} />}
      <span>{of.name}</span>
    </button>
  );
}

function Tools({ tools }: { tools: readonly Tool[] }): JSX.Element {
  return (
    <div class="tool-grid">
      {tools.map((each) => (
        <ToolButton key={each.name} of={each} />
      ))}
    </div>
  );
}

function StampButton({ kind, ownKey }: { kind: Kind; ownKey?: string }): JSX.Element {
  const stamp = useMemo(() => stampOf(kind), [ownKey]);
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

export function stage({ scenario }: Draft): void {
  try {
    const staged = stageChase(scenario);
    edit(staged.scenario, NOTHING);
    notify(staged.notes.join(' '));
  } catch (cause) {
    complain('No chase could be staged on this map.', cause);
  }
}

const OPENERS = { import: 'Import', new: 'New', library: 'Library' } as const;

export function Openers({ exports }: { exports?: boolean }): JSX.Element {
  return (
    <div class="openers">
      {Object.entries({ ...OPENERS, ...(exports && { export: 'Export' }) }).map(([name, label]) => (
        <button
          key={name}
          type="button"
          onClick={() => {
            dialog.value = name as typeof dialog.value;
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** The tools, in the order in which a scene is made. */
export function Toolbox({ draft }: { draft: Draft }): JSX.Element {
  useEffect(() => void loadKinds(), []);
  return (
    <div class="toolbox">
      <ImportReportCard draft={draft} />
      <Tools tools={HAND_TOOLS} />
      <h2>
        <b>1</b> The map
      </h2>
      <Openers exports />
      <Tools tools={MAP_TOOLS} />
      <h2>
        <b>2</b> Figures
      </h2>
      <div class="tool-grid">
        {MONSTERS.map((kind) => (
          <StampButton key={kind.figure.name} kind={kind} />
        ))}
        <ToolButton of={PARTY} />
        {TYPICAL_PARTY.map((kind) => (
          <StampButton key={kind.figure.name} kind={kind} />
        ))}
        {[...ownKinds.value].map(([key, kind]) => (
          <StampButton key={key} kind={kind} ownKey={key} />
        ))}
      </div>
      {draft.setup.groups.length === 0 ? (
        <button type="button" onClick={() => stage(draft)}>
          Or stage a chase for me
        </button>
      ) : (
        <button
          type="button"
          class="quiet"
          onClick={() => edit(changed(draft.scenario, { groups: undefined }), NOTHING)}
        >
          Remove all figures
        </button>
      )}
      <h2>
        <b>3</b> The lair
      </h2>
      <Tools tools={LAIR_TOOLS} />
      <h2>
        <b>4</b> Orders
      </h2>
      <Tools tools={ORDER_TOOLS} />
    </div>
  );
}
