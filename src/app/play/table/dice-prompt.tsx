import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSummed, nameOf, readFaces } from '../../../play/typed-faces.ts';
import type { Throw } from '../../../record/steps.ts';
import { Dialog } from '../../dialog.tsx';
import { messageOf } from '../../notices.tsx';
import type { Session } from '../session.ts';

/** Asks for the roll that the game is waiting for. Closing it gives up the play that needed the roll. */
export function DicePrompt({ session, thrown }: { session: Session; thrown: Throw }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const { prompt } = session.open.asking.value;
  const text = prompt?.text ?? '';
  const ifEmpty = prompt && 'retype' in prompt.waiting ? 'to keep the roll' : "for Hotfoot's own roll";
  useLayoutEffect(() => {
    field.current?.focus();
    setProblem('');
  }, [thrown]);
  const submit = (event: Event): void => {
    event.preventDefault();
    let faces: number[] | null = null;
    try {
      if (text.trim()) faces = readFaces(text, thrown);
    } catch (cause) {
      setProblem(messageOf(cause));
      field.current?.select();
      return;
    }
    session.answer(faces);
  };
  const wanted =
    thrown.faces.length === 1 ? 'The die' : isSummed(thrown) ? 'The dice, or their total' : 'Each die';
  return (
    <Dialog
      title={`${nameOf(thrown)}, ${thrown.faces.length}d${thrown.sides}`}
      onClose={() => session.ask(null)}
    >
      <form class="stack dice-prompt" onSubmit={submit}>
        <label class="field">
          {wanted}. Leave it empty {ifEmpty}.
          <input
            ref={field}
            value={text}
            onInput={({ currentTarget }) => session.typeAnswer(currentTarget.value)}
            inputMode="numeric"
            autoComplete="off"
            aria-invalid={problem !== ''}
          />
        </label>
        {problem && (
          <p class="warning" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="primary" data-once>
          Use this roll
        </button>
      </form>
    </Dialog>
  );
}
