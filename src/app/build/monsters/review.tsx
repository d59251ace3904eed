import type { JSX } from 'preact';
import type { Finding, Key, StatBlock } from '../../../monsters/sheet.ts';
import { bandName, type Kind } from '../../../scenario/bestiary.ts';
import { FIGURE_DEFAULTS, GROUP_DEFAULTS } from '../../../scenario/defaults.ts';
import type { Path } from '../../../scenario/problem.ts';
import { FORMAT } from '../../../scenario/schema.ts';
import { acceptDraft } from '../../keeping/drafts.ts';
import { Field } from '../inspector/field.tsx';
import { keysAt, shapeAt, valueAt, withValueAt, wordsOf } from '../inspector/shapes.ts';

const GROUP: Path = ['groups', 0];
const FIGURE: Path = [...GROUP, 'figures', 0];
const INNER_KEYS: Partial<Record<Key, readonly string[]>> = {
  missile: ['range', 'damage'],
  onHit: ['damage'],
};

/** A scenario of one figure, so that a correction is read and refused as it would be in a file. */
function sceneOf({ figure, group }: Kind): object {
  return {
    hotfoot: FORMAT,
    map: { rows: '.' },
    groups: [{ ...group, figures: [{ ...figure, at: [0, 0] }] }],
  };
}

function corrected(kind: Kind, path: Path, value: unknown): Kind {
  const [{ figures, ...group }] = acceptDraft(withValueAt(sceneOf(kind), path, value)).groups ?? [];
  const { at, ...figure } = figures[0];
  return { figure, group: { ...group, name: bandName(figure.name) } };
}

interface ReviewProps {
  readonly block: StatBlock;
  readonly onChange: (kind: Kind) => void;
}

function Row({
  finding: { key, basis },
  block: { kind },
  onChange,
}: ReviewProps & { finding: Finding }): JSX.Element {
  const own = [...(keysAt(FIGURE).includes(key) ? FIGURE : GROUP), key];
  const inner = INNER_KEYS[key];
  return (
    <li>
      <div class="finding-fields">
        {(inner ?? ['']).map((part, i) => {
          const path = part ? [...own, part] : own;
          return (
            <Field
              key={part}
              name={`${key}${wordsOf(part)}`}
              shape={shapeAt(path)}
              required={key === 'name'}
              mixed={false}
              value={valueAt(sceneOf(kind), path)}
              fallback={part ? undefined : valueAt({ ...GROUP_DEFAULTS, ...FIGURE_DEFAULTS }, [key])}
              onChange={(value) =>
                onChange(corrected(kind, i === 0 && value === undefined ? own : path, value))
              }
            />
          );
        })}
      </div>
      <p class="muted">{basis}</p>
    </li>
  );
}

/** What was read beside what was guessed, each value with its source and open to correction. */
export function Review(props: ReviewProps): JSX.Element {
  return (
    <div class="readings">
      {['Read from the block', 'Guessed: please check'].map((title, column) => (
        <section key={title} aria-label={title} class={column ? 'guessed' : undefined}>
          <h3>{title}</h3>
          <ul>
            {props.block.findings
              .filter(({ guessed }) => Number(guessed) === column)
              .map((finding) => (
                <Row key={finding.key} finding={finding} {...props} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
