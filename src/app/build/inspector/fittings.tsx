import type { JSX } from 'preact';
import { BARRIERS, DOOR_KINDS, swings } from '../../../board/barriers.ts';
import { LEGEND, PLAIN_DOOR, TORCH_FEET } from '../../../board/layout.ts';
import { capitalised } from '../../../rules/wording.ts';
import { type Draft, edit } from '../draft.ts';
import { paint } from '../edits/ground.ts';
import { hungOnLine, symbolFor } from '../edits/openings.ts';
import { removeSelected } from '../tools/erase.ts';
import { DOOR_MAKES } from '../tools/map-tools.ts';
import { Fields, otherKeys } from './form.tsx';
import { SceneDetails } from './scene.tsx';

interface FittingProps {
  readonly draft: Draft;
  readonly kind: 'door' | 'light';
  readonly index: number;
}

const OF_SWINGING = ['state', 'secret', 'weight'];

export function FittingDetails({ draft, kind, index }: FittingProps): JSX.Element {
  const { scenario } = draft;
  const path = ['map', `${kind}s`, index];
  if (!scenario.map[`${kind}s`]?.[index]) return <SceneDetails draft={draft} />;
  const door = kind === 'door' ? scenario.map.doors?.[index] : undefined;
  const make = { ...PLAIN_DOOR, ...door };
  const { name, cover } = BARRIERS[make.kind];
  const defaults = door ? { ...PLAIN_DOOR, cover } : { feet: TORCH_FEET };
  const idle = swings(make) ? [] : OF_SWINGING;
  return (
    <div class="stack" key={path.join()}>
      <h2>A {door ? name : 'light'}</h2>
      <Fields subject={{ scenario, paths: [path], defaults }} keys={otherKeys(path, idle)} />
      <button type="button" class="danger" onClick={() => removeSelected(draft)}>
        Remove
      </button>
    </div>
  );
}

/** Each name, with the character that fills a cell with it. */
const CELL_MAKES = [
  ...Object.entries(DOOR_MAKES).map(([name, { symbol }]) => [name, symbol]),
  ...DOOR_KINDS.filter((kind) => !swings({ kind })).map((kind) => [
    capitalised(BARRIERS[kind].name),
    symbolFor(kind),
  ]),
].filter(([, symbol]) => symbol);

/** A door or light that is a character of the rows, and so has no keys of its own. */
export function CellDetails({ draft, cell }: { draft: Draft; cell: number }): JSX.Element {
  const { scenario, board } = draft;
  const [x, y] = board.pointOf(cell);
  const held = board.layout.rows[y]?.[x];
  const door = LEGEND[held]?.door;
  if (!door && held !== '*') return <SceneDetails draft={draft} />;
  const hang = (): void => {
    const hung = hungOnLine(scenario, board, [x, y]);
    edit(hung, { kind: 'door', index: (hung.map.doors?.length ?? 0) - 1 });
  };
  return (
    <div class="stack">
      <h2>A {door ? BARRIERS[door.kind].name : `light of ${TORCH_FEET} feet`}</h2>
      {door && (
        <>
          <label class="field">
            Kind
            <select
              value={held}
              onChange={(event) => edit(paint(scenario, [[x, y]], event.currentTarget.value))}
            >
              {CELL_MAKES.map(([name, symbol]) => (
                <option key={name} value={symbol}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <button type="button" onClick={hang}>
            Move it to the cell's edge, to set its cover
          </button>
        </>
      )}
      <button type="button" class="danger" onClick={() => removeSelected(draft)}>
        Remove
      </button>
    </div>
  );
}
