import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LURKING_CHECKS } from '../../abstract/aftermath.ts';
import type { Chase } from '../../abstract/chase.ts';
import { diceDue, type Part, prospectOf } from '../../abstract/part.ts';
import { readDice } from '../../abstract/terms.ts';
import { signed } from '../../abstract/words.ts';
import { plural } from '../../rules/wording.ts';
import { useKeys } from '../keys.tsx';
import { Die } from './die.tsx';
import { change, redo, refusal, take, undo, undone } from './sitting.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** The roll that the part is waiting for, if any. */
function dueFrom(
  { terms }: Chase,
  part: Part,
): { type: 'roll' | 'lurk'; dice: number; label: string } | null {
  if (part.ending === null) {
    const { modifier, bonus } = prospectOf(terms, part);
    const dice = diceDue(part);
    return {
      type: 'roll',
      dice,
      label: `Roll ${dice}d6${modifier + bonus ? ` ${signed(modifier + bonus)}` : ''}`,
    };
  }
  if (part.ending !== 'still-lurking' || part.lurking.length === LURKING_CHECKS) return null;
  return { type: 'lurk', dice: 1, label: `Check ${part.lurking.length + 1} of ${LURKING_CHECKS}` };
}

/** One tap rolls. Real dice are tapped in face by face, or typed. */
export function RollBar({ chase, part }: { chase: Chase; part: Part }): JSX.Element {
  const [typed, setTyped] = useState('');
  useEffect(() => setTyped(''), [part.id, chase]);
  const due = dueFrom(chase, part);
  const waiting = chase.parts.find(({ ending }) => ending === null);
  const roll = (dice: string): void => {
    if (!due) return;
    const done = take(() => (dice.trim() ? { type: due.type, dice: readDice(dice) } : { type: due.type }));
    setTyped(done ? '' : dice);
  };
  const add = (face: string): void => {
    const dice = [...typed.replace(/\D/g, ''), face];
    if (due && dice.length >= due.dice) roll(dice.join(' '));
    else if (due) setTyped(dice.join(' '));
  };
  const moveOn = (): void => change({ shown: waiting?.id ?? null });
  useKeys('The chase by the table', [
    { keys: ['Space', 'r'], does: 'Roll', run: () => roll(typed) },
    { keys: FACES.map(String), does: 'Enter a real die', run: ({ key }) => add(key) },
    { keys: ['Ctrl+z'], does: 'Undo', run: () => undo() },
    { keys: ['Ctrl+Shift+z', 'Ctrl+y'], does: 'Redo', run: redo },
  ]);
  return (
    <form
      class="table-bar"
      onSubmit={(event) => {
        event.preventDefault();
        if (due) roll(typed);
        else moveOn();
      }}
    >
      {refusal.value && (
        <p class="table-refusal" role="alert">
          {refusal.value}
        </p>
      )}
      {due && (
        <div class="table-faces">
          {FACES.map((face) => (
            <button
              key={face}
              type="button"
              class="quiet"
              aria-label={`Real die: ${face}`}
              onClick={() => add(String(face))}
            >
              <Die face={face} />
            </button>
          ))}
          <input
            aria-label="Real dice"
            aria-invalid={refusal.value !== null && typed !== ''}
            inputMode="numeric"
            autocomplete="off"
            placeholder={plural(due.dice, 'real die', 'real dice')}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </div>
      )}
      <div class="table-buttons">
        <button type="button" disabled={chase.log.length === 0} onClick={() => undo()}>
          Undo
        </button>
        {undone.value.length > 0 && (
          <button type="button" onClick={redo}>
            Redo
          </button>
        )}
        <button type="submit" class="primary">
          {due ? (typed.trim() ? 'Use these dice' : due.label) : waiting ? 'On to the others' : 'New chase'}
        </button>
      </div>
    </form>
  );
}
