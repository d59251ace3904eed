import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Throw } from '../../play/real-dice.ts';
import { isSummed, readFaces } from '../../play/typed-faces.ts';
import { capitalised } from '../../rules/wording.ts';
import { Dialog } from '../dialog.tsx';
import { messageOf } from '../notices.tsx';

const PURPOSES: Record<string, string> = { hp: 'hit points', move: 'movement' };

export function nameOf({ owner, purpose }: Throw): string {
  return `${capitalised(owner)}: ${PURPOSES[purpose] ?? purpose}`;
}

interface DicePromptProps {
  readonly thrown: Throw;
  /** Null leaves the roll to Hotfoot. */
  readonly onAnswer: (faces: readonly number[] | null) => void;
  readonly onClose: () => void;
}

export function DicePrompt({ thrown, onAnswer, onClose }: DicePromptProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => {
    if (field.current) field.current.value = '';
    field.current?.focus();
    setProblem('');
  }, [thrown]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = field.current?.value.trim();
    let faces: number[] | null = null;
    try {
      if (text) faces = readFaces(text, thrown);
    } catch (cause) {
      setProblem(messageOf(cause));
      return;
    }
    onAnswer(faces);
  };
  const wanted =
    thrown.faces.length === 1 ? 'The die' : isSummed(thrown) ? 'The dice, or their total' : 'Each die';
  return (
    <Dialog title={`${nameOf(thrown)}, ${thrown.faces.length}d${thrown.sides}`} onClose={onClose}>
      <form class="stack dice-prompt" onSubmit={submit}>
        <label class="field">
          {wanted}. Leave it empty for Hotfoot's own roll.
          <input ref={field} inputMode="numeric" autoComplete="off" aria-invalid={problem !== ''} />
        </label>
        {problem && (
          <p class="warning" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="primary">
          Use this roll
        </button>
      </form>
    </Dialog>
  );
}
