import type { JSX } from 'preact';
import type { Board } from '../../../board/board.ts';
import { leavesAt } from '../../../scenario/lair.ts';
import { type EffectsSpec, effects } from '../../../scenario/lair-schema.ts';
import { cellName } from '../../../scenario/problem.ts';
import type { Link } from '../edits/links.ts';
import { pickDoor } from '../picking.ts';
import { Fields, type Subject } from './form.tsx';
import { valueAt } from './shapes.ts';

const TYPED = ['damage', 'holds', 'save', 'burns', 'heals', 'noise', 'sleeps', 'douses'];
export const EFFECT_KEYS = Object.keys(effects.shape);

const DEEDS = { shut: 'Shuts', open: 'Opens', stuck: 'Jams', locked: 'Locks' } as const;

interface EffectsProps {
  readonly board: Board;
  readonly subject: Subject & Required<Pick<Subject, 'change'>>;
}

function DoorLink({ board, subject }: EffectsProps): JSX.Element {
  const { door } = (valueAt(subject.scenario, subject.paths[0]) ?? {}) as EffectsSpec;
  const link = (value: Link | undefined): void => subject.change('door', value);
  if (!door) {
    return (
      <button type="button" onClick={() => pickDoor(link)}>
        Make it work a door
      </button>
    );
  }
  const kind = leavesAt(board, door.at)[0]?.kind ?? 'door';
  const deeds = kind === 'portcullis' ? { shut: 'Drops', open: 'Raises' } : DEEDS;
  return (
    <div class="sentence">
      <select
        aria-label="What it does to the door"
        value={door.state ?? 'shut'}
        onChange={({ currentTarget: { value } }) =>
          link(value ? { ...door, state: value as Link['state'] } : undefined)
        }
      >
        {Object.entries({ ...deeds, '': 'Lets be' }).map(([state, deed]) => (
          <option key={state} value={state}>
            {deed}
          </option>
        ))}
      </select>
      <button type="button" title="Choose another on the map" onClick={() => pickDoor(link)}>
        the {kind} at {cellName(door.at)}
      </button>
    </div>
  );
}

/** What a trap, a lever, a power or a hit does. */
export function EffectFields({ board, subject }: EffectsProps): JSX.Element {
  const defaults = { ...subject.defaults, sleeps: false, douses: false };
  return (
    <>
      <DoorLink board={board} subject={subject} />
      <Fields subject={{ ...subject, defaults }} keys={TYPED} />
    </>
  );
}
