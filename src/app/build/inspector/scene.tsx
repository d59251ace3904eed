import type { JSX } from 'preact';
import { PLAIN_DOOR, TORCH_FEET } from '../../../board/layout.ts';
import { DEFAULT_RULES } from '../../../rules/settings.ts';
import { dialog } from '../dialog-state.ts';
import { type Draft, edit } from '../draft.ts';
import { paint, withMap } from '../edits/ground.ts';
import { removeSelected } from '../tools/erase.ts';
import { DOOR_MAKES } from '../tools/map-tools.ts';
import { Fields, Fold, otherKeys, type Subject } from './form.tsx';
import { valueAt } from './shapes.ts';

const MAP_FIRST = ['light', 'cellFeet', 'sightFeet'];
const RULES_FIRST = ['contact'];

export function SceneDetails({ draft: { scenario, board } }: { draft: Draft }): JSX.Element {
  const top: Subject = { scenario, paths: [[]] };
  const map: Subject = { scenario, paths: [['map']], defaults: { cellFeet: 5, light: 'lit' } };
  const rules: Subject = { scenario, paths: [['rules']], defaults: DEFAULT_RULES };
  const picture: Subject = { scenario, paths: [['map', 'picture']] };
  return (
    <div class="stack">
      <h2>The scene</h2>
      <Fields subject={top} keys={['name']} />
      <div class="field-pairs joined">
        <Fields subject={map} keys={MAP_FIRST} />
        <Fields subject={rules} keys={RULES_FIRST} />
      </div>
      <button
        type="button"
        onClick={() => {
          dialog.value = 'resize';
        }}
      >
        Resize the map ({board.width} × {board.height})
      </button>
      <Fold title="Notes">
        <Fields subject={top} keys={otherKeys([], ['hotfoot', 'name', 'map', 'rules', 'groups'])} />
      </Fold>
      <Fold title="Rules">
        <Fields subject={rules} keys={otherKeys(['rules'], RULES_FIRST)} />
      </Fold>
      {scenario.map.picture && (
        <Fold title="The picture">
          <Fields subject={picture} keys={otherKeys(['map', 'picture'], ['src'])} />
          <button
            type="button"
            class="danger"
            onClick={() => edit(withMap(scenario, { picture: undefined }))}
          >
            Remove the picture
          </button>
        </Fold>
      )}
      <Fold title="The map as text">
        <Fields subject={map} keys={otherKeys(['map'], MAP_FIRST, ['picture'])} />
      </Fold>
    </div>
  );
}

const FITTINGS = {
  door: { title: 'A door', list: 'doors', defaults: PLAIN_DOOR },
  light: { title: 'A light', list: 'lights', defaults: { feet: TORCH_FEET } },
};

interface FittingProps {
  readonly draft: Draft;
  readonly kind: keyof typeof FITTINGS;
  readonly index: number;
}

export function FittingDetails({ draft, kind, index }: FittingProps): JSX.Element {
  const { title, list, defaults } = FITTINGS[kind];
  const path = ['map', list, index];
  if (!valueAt(draft.scenario, path)) return <SceneDetails draft={draft} />;
  return (
    <div class="stack" key={path.join()}>
      <h2>{title}</h2>
      <Fields subject={{ scenario: draft.scenario, paths: [path], defaults }} keys={otherKeys(path)} />
      <button type="button" class="danger" onClick={() => removeSelected(draft)}>
        Remove
      </button>
    </div>
  );
}

/** A door or light that is a character of the rows, and so has no keys of its own. */
export function CellDetails({ draft, cell }: { draft: Draft; cell: number }): JSX.Element {
  const [x, y] = draft.board.pointOf(cell);
  const held = draft.board.layout.rows[y]?.[x];
  const makes = Object.entries(DOOR_MAKES).filter(([, { symbol }]) => symbol);
  const isDoor = makes.some(([, { symbol }]) => symbol === held);
  if (!isDoor && held !== '*') return <SceneDetails draft={draft} />;
  return (
    <div class="stack">
      <h2>{isDoor ? 'A door' : `A light of ${TORCH_FEET} feet`}</h2>
      {isDoor && (
        <label class="field">
          Kind
          <select
            value={held}
            onChange={(event) => edit(paint(draft.scenario, [[x, y]], event.currentTarget.value))}
          >
            {makes.map(([name, { symbol }]) => (
              <option key={name} value={symbol}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <button type="button" class="danger" onClick={() => removeSelected(draft)}>
        Remove
      </button>
    </div>
  );
}
