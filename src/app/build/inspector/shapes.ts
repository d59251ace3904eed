import { parse } from 'yaml';
import { capitalised } from '../../../rules/wording.ts';
import { jsonSchema, type Shape } from '../../../scenario/forms.ts';
import type { Path } from '../../../scenario/problem.ts';

export function formsOf(shape: Shape): Shape[] {
  return shape.anyOf ?? [shape];
}

/** The form of a value that has keys of its own, if it has such a form. */
export function keyedForm(shape: Shape): Shape | undefined {
  return formsOf(shape).find((form) => form.type === 'object');
}

export function shapeAt(path: Path): Shape {
  return path.reduce<Shape>(
    (shape, step) => (typeof step === 'number' ? shape.items : keyedForm(shape)?.properties?.[step]) as Shape,
    jsonSchema,
  );
}

export function keysAt(path: Path): string[] {
  return Object.keys(keyedForm(shapeAt(path))?.properties ?? {});
}

type Holder = Record<string | number, unknown>;

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Holder | undefined)?.[step], data);
}

/** A copy with one value replaced, or left out if it is undefined. */
export function withValueAt<Data>(data: Data, [step, ...rest]: Path, value: unknown): Data {
  const inner = rest.length > 0 ? withValueAt((data as Holder | undefined)?.[step], rest, value) : value;
  if (Array.isArray(data)) return data.with(Number(step), inner) as Data;
  const { [step]: _, ...others } = (data ?? {}) as Holder;
  return (inner === undefined ? others : { ...data, [step]: inner }) as Data;
}

const CAPTIONS: ReadonlyMap<string, string> = new Map([
  ['hp', 'Hit points'],
  ['then', 'After contact'],
  ['surprising', 'If it gains surprise'],
  ['surprised', 'If it is surprised'],
  ['even', 'If neither'],
  ['springFeet', 'Springs within, feet'],
  ['leash', 'Leash, feet'],
  ['bindRounds', 'Rounds to bind'],
  ['at', 'Cell'],
  ['halt', 'Halts, rounds'],
  ['slipBy', 'Slips by'],
  ['arrives', 'Arrives in round'],
  ['attacks', 'Attacks a round'],
  ['attackMove', 'Move when attacking'],
  ['holds', 'Holds, moves'],
  ['burns', 'Burns, rounds'],
  ['save', 'Escape, in 6'],
  ['sleeps', 'Puts to sleep'],
  ['douses', 'Puts out lights'],
]);

/** `armourClass` is "Armour class". */
export function wordsOf(key: string): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return CAPTIONS.get(key) ?? capitalised(words);
}

export function textOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  if (!Array.isArray(value)) return String(value);
  return value.map((item) => JSON.stringify(item).replace(/[,:]/g, '$& ').replaceAll('"', '')).join(', ');
}

/** Lists are typed as in the file, without the outer brackets. The file's own reader makes sense of the rest. */
export function valueTyped(text: string, shape: Shape): unknown {
  if (text.trim() === '') return undefined;
  if (!formsOf(shape).some((form) => form.type === 'array')) return text;
  try {
    const list = parse(`[${text}]`);
    return list.length === 1 && Array.isArray(list[0]) && (shape.prefixItems || Array.isArray(list[0][0]))
      ? list[0]
      : list;
  } catch {
    throw new Error('A bracket or comma is missing. Write a cell as 3, 4 and several as [3, 4], [5, 6].');
  }
}
