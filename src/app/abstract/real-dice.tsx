import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Chase } from '../../abstract/chase.ts';
import { type CheckDie, checkDiceOf } from '../../abstract/check-dice.ts';
import type { Part } from '../../abstract/part.ts';
import { CHECKS, type RealDice } from '../../abstract/real-dice.ts';
import { ChaseRefusal, orRefusal } from '../../abstract/refusal.ts';
import { quoted } from '../../rules/wording.ts';
import { Dialog } from '../dialog.tsx';
import { useUnconfirmed } from '../keeping/unconfirmed.ts';
import { retake } from './sitting.ts';

/** A field that is left empty keeps the die that it had. */
function realDiceIn(fields: Readonly<Record<number, string>>, dice: readonly CheckDie[]): RealDice {
  const typed = dice.map((_, i) => fields[i]?.trim() ?? '');
  const stray = typed.find((text) => !/^\d*$/.test(text));
  if (stray) throw new ChaseRefusal(`A die cannot show ${quoted(stray)}. Give a whole number.`);
  const facesFor = (wanted: string): number[] =>
    dice.flatMap(({ check, face }, i) => (check === wanted ? [Number(typed[i] || face)] : []));
  return Object.fromEntries(CHECKS.map((check) => [check, facesFor(check)]));
}

interface DiceFormProps {
  readonly chase: Chase;
  /** The entry of the log whose checks these are. */
  readonly index: number;
  readonly dice: readonly CheckDie[];
  readonly onClose: () => void;
}

function DiceForm({ chase, index, dice, onClose }: DiceFormProps): JSX.Element {
  const [typed, setTyped] = useUnconfirmed<Record<number, string>>('check dice', {});
  const [refused, setRefused] = useState<string | null>(null);
  return (
    <Dialog title="Real dice for the checks" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const done = orRefusal(() => retake(chase, index, realDiceIn(typed, dice)));
          if (typeof done === 'string') setRefused(done);
          else onClose();
        }}
      >
        <p class="muted">Type what was rolled at the table. An empty field keeps the die that it shows.</p>
        {dice.map(({ label, sides, face }, i) => (
          <label key={i} class="table-ends table-check-die">
            {label} (d{sides})
            <input
              inputMode="numeric"
              autocomplete="off"
              placeholder={String(face)}
              value={typed[i] ?? ''}
              onInput={({ currentTarget }) => setTyped({ ...typed, [i]: currentTarget.value })}
            />
          </label>
        ))}
        {refused && (
          <p class="table-refusal" role="alert">
            {refused}
          </p>
        )}
        <button type="submit" class="primary">
          Use these dice
        </button>
      </form>
    </Dialog>
  );
}

/** Hotfoot rolls the checks that a step calls for, so that a round stays one tap. This lets real dice stand instead. */
export function RealDiceButton({ chase, part }: { chase: Chase; part: Part }): JSX.Element | null {
  const [open, setOpen] = useUnconfirmed(`checks ${part.id} ${chase.log.length}`, false);
  const index = chase.log.findLastIndex(({ step }) => step.part === part.id);
  const dice = index < 0 ? [] : checkDiceOf(chase.log[index]);
  if (dice.length === 0) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Use real dice for {dice.length === 1 ? 'this check' : 'these checks'}…
      </button>
      {open && <DiceForm chase={chase} index={index} dice={dice} onClose={() => setOpen(false)} />}
    </>
  );
}
