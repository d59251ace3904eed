import type * as z from 'zod';
import { either, quoted } from '../rules/wording.ts';
import { type Fields, formFor, isFields, itemOf, jsonSchema, keysOf, type Shape } from './forms.ts';
import { counted, error, type Path, type Problem } from './problem.ts';
import { ROWS_FIX } from './source.ts';
import { nearest, spelled } from './spelling.ts';

function whole(shape: Shape): string {
  const kind = shape.type === 'integer' ? 'a whole number' : 'a number';
  const least = shape.minimum ?? shape.exclusiveMinimum;
  if (typeof least !== 'number' || least < -1e9) return kind;
  return `${kind} from ${counted(least)} to ${counted(shape.maximum ?? 0)}`;
}

/** What a value of this shape looks like, to finish "Write ...". */
function wanted(shape: Shape, key: string): string {
  if (shape.anyOf) return shape.anyOf.map((form) => wanted(form, key)).join(', or ');
  if (shape.enum) return either(shape.enum);
  if (shape.const !== undefined) return String(shape.const);
  if (shape.type === 'integer' || shape.type === 'number') return whole(shape);
  if (shape.type === 'boolean') return 'true or false';
  if (shape.type === 'object') return `its keys, such as "${shape.required?.[0] ?? keysOf(shape)[0]}: ..."`;
  if (shape.prefixItems)
    return shape.prefixItems.length === 2 ? 'a cell as [x, y]' : 'its ends as [x1, y1, x2, y2]';
  if (shape.type === 'array') {
    if (key === 'walls') return 'each wall as [x1, y1, x2, y2, ...], in a list';
    if (!itemOf(shape).prefixItems) return 'a list of one or more entries, each starting with "- "';
    return `a list of ${shape.maxItems ? `up to ${counted(shape.maxItems)} ` : ''}cells, as [[x, y], [x, y]]`;
  }
  if (key === 'src') return 'a base64 data: URL of a PNG, JPEG or WebP picture';
  return shape.pattern ? 'dice such as 1d6+1' : `text of up to ${counted(shape.maxLength ?? 0)} characters`;
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (!Array.isArray(value)) return isFields(value) ? 'a set of keys' : String(value);
  const flat = value.length <= 6 && value.every((item) => typeof item === 'number');
  return flat ? `[${value.join(', ')}]` : 'this list';
}

const ENTRY_NAMES: Readonly<Record<string, string>> = {
  groups: 'group',
  figures: 'figure',
  doors: 'door',
  lights: 'light',
  walls: 'wall',
  traps: 'trap',
  levers: 'lever',
  orders: 'order',
  powers: 'power',
};

interface Place {
  readonly value: unknown;
  readonly shape: Shape;
  /** The last key on the way. */
  readonly key: string;
  /** The figure, group or section that the value belongs to. */
  readonly owner: string;
}

function placeOf(data: unknown, path: Path): Place {
  let place: Place = { value: data, shape: jsonSchema, key: '', owner: 'the scenario' };
  for (const step of path) {
    const form = formFor(place.value, place.shape);
    const value = (place.value as Fields | undefined)?.[step];
    if (typeof step === 'string') {
      const section = ['map', 'rules', 'picture'].includes(place.key);
      const owner = section ? `the ${place.key}` : place.owner;
      place = { value, shape: form.properties?.[step] as Shape, key: step, owner };
      continue;
    }
    const entry = typeof place.shape.items === 'object' && ENTRY_NAMES[place.key];
    const named = isFields(value) && typeof value.name === 'string' && value.name;
    const label =
      entry && itemOf(form).type !== 'number' ? `${entry} ${named ? quoted(named) : step + 1}` : place.owner;
    place = { ...place, value, shape: itemOf(form), owner: label };
  }
  return place;
}

function homeOf(key: string, shape: Shape, name: string): string | undefined {
  if (spelled(key, keysOf(shape))) return name;
  // A key that a figure shares with a trap is more likely the figure's.
  const children = Object.entries(shape.properties ?? {}) as [string, Shape][];
  for (const [child, stated] of children.toSorted(([a], [b]) => Number(a === 'map') - Number(b === 'map'))) {
    const inner = stated.type === 'array' ? itemOf(stated) : stated;
    const home = homeOf(
      key,
      inner,
      ENTRY_NAMES[child] ? `on ${child === 'orders' ? 'an' : 'a'} ${ENTRY_NAMES[child]}` : `under "${child}"`,
    );
    if (home) return home;
  }
  return undefined;
}

function unknownKey(written: string, path: Path, { value, shape, key, owner }: Place): Problem {
  const home = homeOf(written, jsonSchema, 'at the top of the file');
  const near = quoted(nearest(written, keysOf(formFor(value, shape))));
  const where = ['map', 'rules', 'picture'].includes(key) ? `the ${key}` : owner;
  const fix = home ? `It belongs ${home}; the nearest key here is ${near}.` : `Did you mean ${near}?`;
  return error([...path, written], `Unknown key ${quoted(written)} in ${where}.`, fix);
}

export function explain(issue: z.core.$ZodIssue, data: unknown): Problem {
  const path = issue.path as Path;
  const place = placeOf(data, path);
  if (issue.code === 'unrecognized_keys') return unknownKey(issue.keys[0], path, place);
  const { value, shape, key, owner } = place;
  if (key === 'rows') {
    return error(
      path,
      'The map has no rows to read: YAML takes a bare # for the start of a remark.',
      ROWS_FIX,
    );
  }
  const write = `Write ${wanted(shape, key)}.`;
  if (value === undefined && typeof path.at(-1) === 'string') {
    return error(
      path,
      `"${key}" is missing from ${owner}.`,
      key === 'map' ? 'Add "map:" with its "rows".' : write,
    );
  }
  if (value === undefined) return explain({ ...issue, path: issue.path.slice(0, -1) }, data);
  const limit =
    issue.code === 'too_big' &&
    typeof value === 'number' &&
    shape.maximum !== undefined &&
    shape.maximum < 1e9;
  const over = limit
    ? `, which is over the limit of ${counted(shape.maximum ?? 0)}${key === 'count' ? ' figures' : ''}`
    : '';
  return error(path, `In ${owner}, "${key}" cannot be ${shown(value)}${over}.`, write);
}
