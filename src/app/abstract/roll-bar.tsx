import type { JSX } from 'preact';
import { LURKING_CHECKS } from '../../abstract/aftermath.ts';
import type { Chase } from '../../abstract/chase.ts';
import { diceDue, isCheckDue, type Part, prospectOf } from '../../abstract/part.ts';
import { readDice } from '../../abstract/terms.ts';
import { signed } from '../../abstract/words.ts';
import { plural } from '../../rules/wording.ts';
import { useKeys } from '../keys.tsx';
import { Die } from './die.tsx';
import { change, redo, refusal, sitting, take, typeDice, typedDice, undo } from './sitting.ts';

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
  if (!isCheckDue(part)) return null;
  return { type: 'lurk', dice: 1, label: `Check ${part.lurking.length + 1} of ${LURKING_CHECKS}` };
}

/** One tap rolls. Real dice are tapped in face by face, or typed. */
export function RollBar({ chase, part }: { chase: Chase; part: Part }): JSX.Element {
  const typed = typedDice.value;
  const due = dueFrom(chase, part);
  const waiting = chase.parts.find(({ ending }) => ending === null);
  const roll = (dice: string): void => {
    if (!due) return;
    typeDice(dice);
    take(() => (dice.trim() ? { type: due.type, dice: readDice(dice) } : { type: due.type }));
  };
  const add = (face: string): void => {
    const dice = [...typedDice.peek().replace(/\D/g, ''), face];
    if (due && dice.length >= due.dice) roll(dice.join(' '));
    else if (due) typeDice(dice.join(' '));
  };
  // A die tapped by mistake goes first, and the round before it stays.
  const back = (): void => (typed ? typeDice('') : undo());
  const moveOn = (): void => change({ shown: waiting?.id ?? null });
  useKeys('The chase by the table', [
    { keys: ['Space', 'r'], does: 'Roll', run: () => roll(typed) },
    { keys: FACES.map(String), does: 'Enter a real die', run: ({ key }) => add(key) },
    { keys: ['Ctrl+z'], does: 'Undo', run: back },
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
            onInput={(event) => typeDice(event.currentTarget.value)}
          />
        </div>
      )}
      <div class="table-buttons">
        <button type="button" disabled={chase.log.length === 0 && !typed} onClick={back}>
          Undo
        </button>
        {sitting.value.game?.undone.length !== 0 && (
          <button type="button" onClick={redo}>
            Redo
          </button>
        )}
        <button type="submit" class="primary" data-once>
          {due ? (typed.trim() ? 'Use these dice' : due.label) : waiting ? 'On to the others' : 'New chase'}
        </button>
      </div>
    </form>
  );
}
