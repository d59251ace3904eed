import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { bundledScenery, SCENERY_FILES } from '../../abstract/places/bundled.ts';
import { CHASE_LIMITS } from '../../abstract/refusal.ts';
import { readScenery } from '../../abstract/scenery.ts';
import { plural } from '../../rules/wording.ts';
import { download } from '../keeping/download.ts';
import { messageOf } from '../notices.tsx';
import { changeForm, sitting } from './sitting.ts';

/** Enough bytes that a table past the limit is still past it, however large the file. */
const MOST_BYTES = CHASE_LIMITS.sceneryCharacters * 4;

export function SceneryPicker(): JSX.Element {
  const { scenery: own, setting } = sitting.value.form;
  const scenery = own ?? bundledScenery(setting);
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const read = readScenery(await file.slice(0, MOST_BYTES).text());
      changeForm({ scenery: { ...read, places: [...read.places], encounters: [...read.encounters] } });
      setProblem(null);
    } catch (cause) {
      setProblem(`${file.name} was not used. ${messageOf(cause)}`);
    }
    input.value = '';
  };
  return (
    <section class="card stack" aria-label="Scenery">
      <h2>Scenery</h2>
      <p>
        {scenery.name} <span class="muted">· {plural(scenery.places.length, 'place')}</span>
      </p>
      <div class="row">
        <button type="button" onClick={() => chooser.current?.click()}>
          Use my own table…
        </button>
        {own ? (
          <button type="button" class="quiet" onClick={() => changeForm({ scenery: null })}>
            Use Hotfoot’s
          </button>
        ) : (
          <button
            type="button"
            class="quiet"
            onClick={() =>
              download(`${setting}-scenery.txt`, new Blob([SCENERY_FILES[setting]], { type: 'text/plain' }))
            }
          >
            Save this one to edit
          </button>
        )}
        <input
          ref={chooser}
          type="file"
          hidden
          aria-label="Scenery file"
          onChange={(event) => open(event.currentTarget)}
        />
      </div>
      {problem && (
        <p class="table-refusal" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}
