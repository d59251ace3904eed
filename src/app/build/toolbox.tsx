import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadKinds } from '../keeping/library.ts';
import { dialog } from './dialog-state.ts';
import { type Draft, edit, NOTHING } from './draft.ts';
import { changed } from './edits/changed.ts';
import { ImportReportCard } from './import/report-card.tsx';
import { KindPicker } from './monsters/kind-picker.tsx';
import { stage } from './staging.ts';
import { ToolButton } from './tool-button.tsx';
import { erase } from './tools/erase.ts';
import { LAIR_TOOLS } from './tools/lair-tools.ts';
import { MAP_TOOLS } from './tools/map-tools.ts';
import { ORDER_TOOLS } from './tools/order-tools.ts';
import { ruler } from './tools/ruler.ts';
import { box, select } from './tools/select.ts';
import { bandOf } from './tools/stamps.ts';
import type { Tool } from './tools/tool.ts';
import { TYPICAL_PARTY } from './usual-kinds.ts';

const HAND_TOOLS = [select, box, erase, ruler];
const PARTY = { ...bandOf('Party', TYPICAL_PARTY), key: 'y' };
export const KEYED_TOOLS = [...HAND_TOOLS, ...MAP_TOOLS, PARTY, ...ORDER_TOOLS].filter(({ key }) => key);

function Tools({ tools }: { tools: readonly Tool[] }): JSX.Element {
  return (
    <div class="tool-grid">
      {tools.map((each) => (
        <ToolButton key={each.name} of={each} />
      ))}
    </div>
  );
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
      <KindPicker>
        <ToolButton of={PARTY} />
      </KindPicker>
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
