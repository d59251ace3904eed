import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { BARRIERS } from '../../../board/barriers.ts';
import { DOOR_STATES, type DoorState } from '../../../board/layout.ts';
import type { Branch } from '../../../play/branch.ts';
import { nameOf, readFaces } from '../../../play/typed-faces.ts';
import { capitalised } from '../../../rules/wording.ts';

/** Makes a change to the branch, or says why it cannot be made. */
export type Change = (make: () => void) => void;

interface FormProps {
  readonly branch: Branch;
  readonly change: Change;
}

function submitting(change: Change, make: (field: (name: string) => string) => void) {
  return (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    change(() => make((name) => String(fields.get(name))));
  };
}

export function DiceForm({ branch, change }: FormProps): JSX.Element | null {
  const { rolls } = branch;
  if (rolls.length === 0) return null;
  const submit = submitting(change, (field) => {
    const roll = rolls[Number(field('roll'))];
    branch.reroll(roll, readFaces(field('faces'), roll.thrown));
  });
  return (
    <form key={branch.game.steps.length} class="row" onSubmit={submit}>
      <label class="field">
        Change a die
        <select name="roll">
          {rolls.map(({ thrown, round }, i) => (
            <option key={i} value={i}>
              {nameOf(thrown)}, {thrown.faces.join(' ')} (round {round})
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        New roll
        <input name="faces" inputMode="decimal" autocomplete="off" />
      </label>
      <button type="submit">Change it</button>
    </form>
  );
}

interface FigureFormProps extends FormProps {
  readonly held: number | null;
  readonly onHold: (figure: number) => void;
}

export function FigureForm({ branch, change, held, onHold }: FigureFormProps): JSX.Element | null {
  const { figures, board } = branch.game.encounter.world;
  const inPlay = figures.filter(({ fate }) => fate === null);
  const [last, setLast] = useState(held);
  const figure = inPlay.find(({ id }) => id === (held ?? last)) ?? inPlay.at(0);
  if (!figure) return null;
  const submit = submitting(change, (field) => {
    setLast(figure.id);
    branch.put(figure.id, [Number(field('Column')), Number(field('Row'))]);
  });
  return (
    <form class="row" onSubmit={submit}>
      <label class="field">
        Move a figure
        <select value={figure.id} onChange={({ currentTarget }) => onHold(Number(currentTarget.value))}>
          {inPlay.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <span class="row">
        {['Column', 'Row'].map((name, i) => (
          <label key={`${name} ${figure.at}`} class="field">
            {name}
            <input name={name} type="number" required min={0} defaultValue={board.pointOf(figure.at)[i]} />
          </label>
        ))}
      </span>
      <button type="submit">Move it</button>
    </form>
  );
}

export function DoorForm({ branch, change }: FormProps): JSX.Element | null {
  const { board, doors: states } = branch.game.encounter.world;
  const { doors } = branch;
  const [chosen, setChosen] = useState(0);
  const door = doors.at(chosen);
  if (!door) return null;
  const submit = submitting(change, (field) => branch.setDoor(door, field('state') as DoorState));
  return (
    <form class="row" onSubmit={submit}>
      <label class="field">
        Change a door
        <select value={chosen} onChange={({ currentTarget }) => setChosen(currentTarget.selectedIndex)}>
          {doors.map(({ id, kind, cell }, i) => (
            <option key={id} value={i}>
              {capitalised(BARRIERS[kind].name)} at {board.pointOf(cell).join(', ')}: {states[id]}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        New state
        <select key={`${door.id} ${states[door.id]}`} name="state">
          {DOOR_STATES.filter((state) => state !== states[door.id]).map((state) => (
            <option key={state}>{state}</option>
          ))}
        </select>
      </label>
      <button type="submit">Set it</button>
    </form>
  );
}
