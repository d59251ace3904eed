import type { JSX } from 'preact';
import { capitalised } from '../../../rules/wording.ts';
import { cellsInWords, effectsInWords } from '../../../scenario/order-words.ts';
import { type Draft, edit } from '../draft.ts';
import { changeDevice, type Device, devicesOf } from '../edits/devices.ts';
import { pickCells } from '../picking.ts';
import { removeSelected } from '../tools/erase.ts';
import { EFFECT_KEYS, EffectFields } from './effects.tsx';
import { Fields, otherKeys } from './form.tsx';
import { SceneDetails } from './scene.tsx';

export function DeviceDetails({ draft, device }: { draft: Draft; device: Device }): JSX.Element {
  const { scenario, board } = draft;
  const spec = devicesOf(scenario.map, device.kind)[device.index];
  if (!spec) return <SceneDetails draft={draft} />;
  const path = ['map', `${device.kind}s`, device.index];
  const change = (key: string, value: unknown): void =>
    edit(changeDevice(scenario, device, { [key]: value }));
  const subject = { scenario, paths: [path], defaults: { owner: 'foes', rearms: false }, change };
  return (
    <div class="stack" key={path.join()}>
      <h2>A {device.kind}</h2>
      <p class="muted">{capitalised(effectsInWords(spec))}.</p>
      <Fields subject={subject} keys={['name']} />
      <EffectFields board={board} subject={subject} />
      <Fields subject={subject} keys={otherKeys(path, ['name', 'area'], EFFECT_KEYS)} />
      <div class="sentence">
        It strikes
        <button
          type="button"
          title="Choose its area on the map"
          onClick={() => pickCells('Its area', (area) => change('area', area))}
        >
          {spec.area
            ? cellsInWords(spec.area).replace('any of ', '').replace(' or ', ' and ')
            : 'where it is'}
        </button>
        {spec.area && (
          <button type="button" class="quiet" onClick={() => change('area', undefined)}>
            Clear the area
          </button>
        )}
      </div>
      <button type="button" class="danger" onClick={() => removeSelected(draft)}>
        Remove
      </button>
    </div>
  );
}
