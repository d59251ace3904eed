import type { JSX } from 'preact';
import { DEFAULT_RULES } from '../../../rules/settings.ts';
import { dialog } from '../dialog-state.ts';
import { type Draft, edit } from '../draft.ts';
import { withMap } from '../edits/ground.ts';
import { Fields, Fold, otherKeys, type Subject } from './form.tsx';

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
        <Fields subject={map} keys={otherKeys(['map'], MAP_FIRST, ['picture', 'traps', 'levers'])} />
      </Fold>
    </div>
  );
}
