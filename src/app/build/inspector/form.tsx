import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Path } from '../../../scenario/problem.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { acceptDraft } from '../../keeping/drafts.ts';
import { edit } from '../draft.ts';
import { withOwnNames } from '../edits/figures.ts';
import { Field } from './field.tsx';
import { formsOf, keyedForm, keysAt, shapeAt, valueAt, withValueAt, wordsOf } from './shapes.ts';

/** One part of the file, or several of one shape that are edited together. */
export interface Subject {
  readonly scenario: Scenario;
  readonly paths: readonly Path[];
  readonly defaults?: object;
  readonly captions?: Readonly<Record<string, string>>;
  readonly suggestions?: Readonly<Record<string, readonly string[]>>;
  /** Makes a change that has been checked. If left out, the value is put in its place. */
  readonly change?: (key: string, value: unknown) => void;
}

/** Reads a typed value as the file's reader would in that place, so both take and refuse the same things. */
function commit({ scenario, paths, change }: Subject, key: string, typed: unknown): void {
  const path = [...paths[0], key];
  const value = valueAt(acceptDraft(withValueAt(scenario, path, typed)), path);
  const stated = JSON.stringify(value);
  if (paths.every((each) => JSON.stringify(valueAt(scenario, [...each, key])) === stated)) return;
  if (change) change(key, value);
  else edit(withOwnNames(scenario, withValueAt(scenario, path, value)));
}

function sharedBy(values: readonly unknown[]): { value: unknown; mixed: boolean } {
  const mixed = values.slice(1).some((value) => JSON.stringify(value) !== JSON.stringify(values[0]));
  return { value: mixed ? undefined : values[0], mixed };
}

/** A key with keys of its own. A bare number stands for the first, and clearing the first clears it all. */
function Nested({ subject, name }: { subject: Subject; name: string }): JSX.Element {
  const path = [...subject.paths[0], name];
  const keys = keysAt(path);
  const wholes = subject.paths.map((each) => {
    const value = valueAt(subject.scenario, [...each, name]);
    return typeof value === 'number' ? { [keys[0]]: value } : value;
  });
  return (
    <>
      {keys.map((key) => (
        <Field
          key={key}
          name={`${name}${wordsOf(key)}`}
          shape={{ description: shapeAt(path).description, ...shapeAt([...path, key]) }}
          required={false}
          fallback={undefined}
          {...sharedBy(wholes.map((whole) => valueAt(whole, [key])))}
          onChange={(value) =>
            commit(
              subject,
              name,
              key === keys[0] && value === undefined ? undefined : withValueAt(wholes[0], [key], value),
            )
          }
        />
      ))}
    </>
  );
}

const BY_OPENING = 'by the opening';

/** A group's `then`: one plan, or one for each way that the opening may go. */
function AfterContact({ subject }: { subject: Subject }): JSX.Element {
  const path = [...subject.paths[0], 'then'];
  const shape = shapeAt(path);
  const value = valueAt(subject.scenario, path);
  const plans = valueAt(subject.defaults, ['afterContact']);
  const isSplit = typeof value === 'object';
  const choices = [...formsOf(shape).flatMap((form) => form.enum ?? []), BY_OPENING];
  return (
    <>
      <Field
        name="then"
        shape={{ description: shape.description, enum: choices }}
        required={false}
        mixed={false}
        fallback={undefined}
        value={isSplit ? BY_OPENING : value}
        onChange={(choice) => commit(subject, 'then', choice === BY_OPENING ? plans : choice)}
      />
      {isSplit &&
        keysAt(path).map((key) => (
          <Field
            key={key}
            name={key}
            shape={shapeAt([...path, key])}
            required={false}
            mixed={false}
            fallback={valueAt(plans, [key])}
            value={valueAt(value, [key])}
            onChange={(plan) => commit(subject, 'then', withValueAt(value, [key], plan))}
          />
        ))}
    </>
  );
}

export function Fields({ subject, keys }: { subject: Subject; keys: readonly string[] }): JSX.Element {
  const { scenario, paths, defaults, suggestions } = subject;
  const required = shapeAt(paths[0]).required ?? [];
  return (
    <div class="field-pairs">
      {keys.map((key) => {
        const shape = shapeAt([...paths[0], key]);
        if (key === 'then') return <AfterContact key={key} subject={subject} />;
        if (keyedForm(shape)) return <Nested key={key} subject={subject} name={key} />;
        return (
          <Field
            key={key}
            name={key}
            shape={shape}
            required={required.includes(key)}
            fallback={valueAt(defaults, [key])}
            caption={subject.captions?.[key]}
            suggestions={suggestions?.[key]}
            {...sharedBy(paths.map((path) => valueAt(scenario, [...path, key])))}
            onChange={(value) => commit(subject, key, value)}
          />
        );
      })}
    </div>
  );
}

/** Folds stay as she left them, from one figure to the next. */
const unfolded = new Set<string>();

/** Its content is made only while it is open, as a map's walls can run to megabytes. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(unfolded.has(title));
  return (
    <details
      class="fold"
      open={open}
      onToggle={({ currentTarget }) => {
        unfolded[currentTarget.open ? 'add' : 'delete'](title);
        setOpen(currentTarget.open);
      }}
    >
      <summary>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

/** The keys at a path that no list has taken, so that nothing in the file is out of reach. */
export function otherKeys(path: Path, ...taken: (readonly string[])[]): string[] {
  return keysAt(path).filter((key) => !taken.flat().includes(key));
}
