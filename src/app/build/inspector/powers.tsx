import type { JSX } from 'preact';
import type { Board } from '../../../board/board.ts';
import type { EffectsSpec, PowerSpec } from '../../../scenario/lair-schema.ts';
import { LIMITS } from '../../../scenario/limits.ts';
import { POWERS } from '../armoury.ts';
import { changed } from '../edits/changed.ts';
import { EFFECT_KEYS, EffectFields } from './effects.tsx';
import { Fields, Fold, otherKeys, type Subject } from './form.tsx';
import { valueAt } from './shapes.ts';

interface FiguresProps {
  readonly board: Board;
  /** The selected figures. A change gives them all what the first then has. */
  readonly subject: Subject;
}

export function OnHit({ board, subject: { scenario, paths, change } }: FiguresProps): JSX.Element {
  const hits = paths.map((path) => [...path, 'onHit']);
  const changeHit = (key: string, value: unknown): void => {
    const hit = changed((valueAt(scenario, hits[0]) ?? {}) as EffectsSpec, { [key]: value });
    change?.('onHit', Object.keys(hit).length > 0 ? hit : undefined);
  };
  return (
    <Fold title="What a hit also does">
      <EffectFields board={board} subject={{ scenario, paths: hits, change: changeHit }} />
    </Fold>
  );
}

export function Powers({ board, subject: { scenario, paths, change } }: FiguresProps): JSX.Element {
  const lists = paths.map((path) => (valueAt(scenario, [...path, 'powers']) ?? []) as PowerSpec[]);
  const [powers] = lists;
  if (lists.some((list) => JSON.stringify(list) !== JSON.stringify(powers))) {
    return (
      <Fold title="Powers">
        <p class="muted">Their powers differ. Select one figure to edit its own.</p>
      </Fold>
    );
  }
  return (
    <Fold title="Powers">
      {powers.map((power, index) => {
        const path = [...paths[0], 'powers', index];
        const subject = {
          scenario,
          paths: [path],
          defaults: { uses: 1 },
          change: (key: string, value: unknown) =>
            change?.('powers', powers.with(index, changed(power, { [key]: value }))),
        };
        return (
          <section key={path.join()} class="stack part" aria-label={`Power ${index + 1}`}>
            <Fields subject={subject} keys={otherKeys(path, EFFECT_KEYS)} />
            <EffectFields board={board} subject={subject} />
            <button
              type="button"
              class="danger"
              onClick={() => change?.('powers', powers.toSpliced(index, 1))}
            >
              Remove {power.name}
            </button>
          </section>
        );
      })}
      {powers.length < LIMITS.powers && (
        <div class="sentence">
          {POWERS.map((power) => (
            <button key={power.name} type="button" onClick={() => change?.('powers', [...powers, power])}>
              Add {power.name}
            </button>
          ))}
        </div>
      )}
    </Fold>
  );
}
