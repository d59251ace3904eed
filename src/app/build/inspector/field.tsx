import { signal } from '@preact/signals';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Shape } from '../../../scenario/forms.ts';
import { holdTyping } from '../../keeping/typing.ts';
import { messageOf } from '../../notices.tsx';
import { redo, undo } from '../draft.ts';
import { formsOf, textOf, valueTyped, wordsOf } from './shapes.ts';

/** The description of the field in focus or under the pointer. */
export const explained = signal('');

export interface FieldProps {
  readonly name: string;
  /** In place of the key's usual words. */
  readonly caption?: string;
  readonly shape: Shape;
  readonly required: boolean;
  readonly value: unknown;
  /** Several things are selected, and they differ in this. */
  readonly mixed: boolean;
  /** What leaving it out means. */
  readonly fallback: unknown;
  readonly suggestions?: readonly string[];
  /** It throws if the file could not say that. */
  readonly onChange: (value: unknown) => void;
}

const LONG_TEXT = ['notes', 'rows'];
/** Notes are saved after this long a pause. Half of any other value would be a wrong one. */
const PAUSE_MS = 700;

/** One key of the scenario file, with the control that its shape calls for. */
export function Field({
  name,
  caption,
  shape,
  required,
  value,
  mixed,
  fallback,
  suggestions,
  onChange,
}: FieldProps): JSX.Element {
  const id = useId();
  const stated = mixed ? '' : textOf(value);
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState('');
  /** Text that was saved while she was still in the field, and must not be tidied under her fingers. */
  const taken = useRef<string | null>(null);
  const settle = (): void => {
    taken.current = null;
    setTyped(null);
    setProblem('');
  };
  useLayoutEffect(() => {
    if (taken.current?.trim() !== stated.trim()) settle();
  }, [stated]);
  useEffect(
    () => void document.getElementById(`${id}-problem`)?.scrollIntoView({ block: 'nearest' }),
    [problem],
  );
  const commit = (read: () => unknown): void => {
    try {
      onChange(read());
      settle();
    } catch (cause) {
      setProblem(messageOf(cause));
    }
  };
  const latestChange = useRef(onChange);
  latestChange.current = onChange;
  useLayoutEffect(() => {
    if (typed === null) return undefined;
    const take = (): void => {
      letGo();
      try {
        taken.current = typed;
        latestChange.current(valueTyped(typed, shape));
      } catch (cause) {
        taken.current = null;
        setProblem(messageOf(cause));
      }
    };
    const release = holdTyping(take);
    const pause = name === 'notes' ? setTimeout(take, PAUSE_MS) : undefined;
    const letGo = (): void => {
      release();
      clearTimeout(pause);
    };
    return letGo;
  }, [typed]);
  const label = caption ?? wordsOf(name);
  const explain = (): void => {
    const { description = '' } = shape;
    explained.value =
      !description || description.startsWith(label) ? description : `${label}: ${description}`;
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement & { value: string }>): void => {
    if (event.key === 'Escape') {
      // With its old text back, leaving the field commits nothing.
      if (typed !== null) event.currentTarget.value = stated;
      settle();
      event.currentTarget.blur();
    } else if (typed === null && (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z') {
      event.preventDefault();
      (event.shiftKey ? redo : undo)();
    }
  };
  const shared = {
    id,
    'aria-description': shape.description,
    'aria-invalid': problem !== '',
    'aria-errormessage': problem ? `${id}-problem` : undefined,
    onFocus: explain,
    onKeyDown,
    onPointerEnter: explain,
  };
  const complaint = problem && (
    <p id={`${id}-problem`} class="field-problem" role="alert">
      {problem}
    </p>
  );

  if (shape.type === 'boolean' && typeof fallback === 'boolean') {
    const toggle = (on: boolean): void => commit(() => (on === fallback ? undefined : on));
    return (
      <label class="check">
        <input
          {...shared}
          type="checkbox"
          checked={Boolean(value ?? fallback)}
          indeterminate={mixed}
          onChange={(event) => toggle(event.currentTarget.checked)}
        />
        {label}
      </label>
    );
  }

  const choices = shape.type === 'boolean' ? [true, false] : shape.enum;
  const long = LONG_TEXT.includes(name) || (shape.type === 'array' && !shape.prefixItems);
  const words = suggestions ?? formsOf(shape).flatMap((form) => form.enum?.map(String) ?? []);
  const typing = {
    ...shared,
    value: typed ?? stated,
    placeholder: mixed ? 'mixed' : textOf(fallback),
    spellcheck: name === 'notes',
    // Text that was typed and taken out again is no change.
    onBlur: (): void => setTyped((text) => (text === stated ? null : text)),
    onInput: (event: { currentTarget: { value: string } }): void => setTyped(event.currentTarget.value),
    onChange: ({ currentTarget }: { currentTarget: { value: string } }): void => {
      // Chromium also says this as the field is removed, when another scenario may be open.
      if (currentTarget.value === taken.current) settle();
      else commit(() => valueTyped(currentTarget.value, shape));
    },
  };
  return (
    <>
      <div class={`field ${long || name === 'name' ? 'whole' : ''}`}>
        <label for={id}>{label}</label>
        {choices ? (
          <select
            {...shared}
            value={mixed ? '' : textOf(value ?? fallback)}
            onChange={({ currentTarget }) =>
              commit(() => choices.find((choice) => String(choice) === currentTarget.value))
            }
          >
            {(mixed || (!required && fallback === undefined)) && (
              <option value="">{mixed ? 'mixed' : name === 'noise' ? 'none' : 'automatic'}</option>
            )}
            {choices.map((choice) => (
              <option key={choice} value={String(choice)}>
                {choice === true ? 'yes' : choice === false ? 'no' : choice}
              </option>
            ))}
          </select>
        ) : long ? (
          <textarea
            {...typing}
            class={name === 'notes' ? undefined : 'as-written'}
            rows={name === 'rows' ? 10 : 2}
          />
        ) : (
          <input
            {...typing}
            list={words.length > 0 ? `${id}-words` : undefined}
            inputMode={shape.type === 'integer' && (shape.minimum ?? -1) >= 0 ? 'numeric' : undefined}
            autocomplete="off"
          />
        )}
        {!choices && words.length > 0 && (
          <datalist id={`${id}-words`}>
            {words.map((word) => (
              <option key={word} value={word} />
            ))}
          </datalist>
        )}
      </div>
      {complaint}
    </>
  );
}
