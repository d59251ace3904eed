import * as z from 'zod';
import { DOOR_STATES } from '../board/layout.ts';
import { LIMITS } from './limits.ts';
import { counted, error, type Path, type Problem, quoted } from './problem.ts';
import { FORMAT, type Scenario, scenarioSchema } from './schema.ts';
import { ROWS_FIX } from './source.ts';
import { either, nearest, spelled, squash } from './spelling.ts';

/** The JSON Schema of the file. It also guides the tidying below, so neither can drift from the validator. */
export const jsonSchema = z.toJSONSchema(scenarioSchema);

type Shape = z.core.JSONSchema.JSONSchema;
type Fields = Record<string, unknown>;

/** Aliases can make a small file stand for a vast one. */
const MOST_VALUES = 1_500_000;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
const IN_FEET = /feet$|^(darkvision|blindsense|light|range)$/i;
const TRUTHS: ReadonlyMap<string, boolean> = new Map([
  ['true', true],
  ['yes', true],
  ['on', true],
  ['false', false],
  ['no', false],
  ['off', false],
]);

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function keysOf(shape: Shape): string[] {
  return Object.keys(shape.properties ?? {});
}

function itemOf(shape: Shape): Shape {
  return (shape.prefixItems?.[0] ?? shape.items) as Shape;
}

/** The form of a value that may take several. */
function formFor(value: unknown, shape: Shape): Shape {
  const forms = shape.anyOf;
  if (!forms) return shape;
  if (isFields(value)) return forms.find((form) => form.type === 'object') ?? forms[0];
  if (Array.isArray(value) && typeof value[0] === 'object')
    return forms.findLast((form) => form.type === 'array') ?? forms[0];
  const wordy = typeof value === 'string' && !/^\s*[-+]?[\d.]+\s*(ft\.?|feet|')?\s*$/i.test(value);
  return (wordy && forms.find((form) => form.type === 'string')) || forms[0];
}

function tidyText(text: string, shape: Shape, key: string): unknown {
  const trimmed = text.trim();
  if (key === 'notes') return text;
  // Spaces after a row are rock either way, and must not widen the map.
  if (key === 'rows')
    return (
      text
        .split('\n')
        .map((row) => row.trimEnd())
        .join('\n')
        .trimEnd() + (text.endsWith('\n') ? '\n' : '')
    );
  if (shape.type === 'boolean') return TRUTHS.get(squash(text)) ?? text;
  if (shape.type === 'number' || shape.type === 'integer') {
    const digits = IN_FEET.test(key) ? trimmed.replace(/(ft\.?|feet|')$/i, '').trimEnd() : trimmed;
    return NUMBER.test(digits) ? Number(digits) : text;
  }
  if (shape.enum) return spelled(text, shape.enum.map(String)) ?? text;
  if (key === 'hp' || key === 'damage') return trimmed.toLowerCase().replace(/\s+/g, '');
  return trimmed;
}

/** People call a door's state, or its being secret, its kind. */
function tidyDoor(door: Fields): Fields {
  const { kind, ...rest } = door;
  if (typeof kind !== 'string') return door;
  const state = spelled(kind, DOOR_STATES);
  if (state && (rest.state ?? 'shut') === 'shut') return { ...rest, state };
  if (state && rest.state === state) return rest;
  if (squash(kind) === 'secret' && rest.secret !== false) return { ...rest, secret: true };
  return squash(kind) === 'plain' ? { ...rest, kind: 'door' } : door;
}

/** Brings each value to the spelling and type that the validator wants, where its meaning is plain. */
class Tidier {
  private values = 0;

  get overrun(): boolean {
    return this.values > MOST_VALUES;
  }

  tidy(value: unknown, stated: Shape, key: string): unknown {
    this.values += typeof value === 'string' && key !== 'src' ? 1 + value.length / 20 : 1;
    if (this.overrun) return undefined;
    const shape = formFor(value, stated);
    if (key === 'rows' && Array.isArray(value) && value.every((row) => typeof row === 'string')) {
      return this.tidy(`${value.join('\n')}\n`, shape, key);
    }
    if (shape.type === 'array' && typeof value === 'string' && /^[-\d\s.]+,[-\d\s.,]+$/.test(value)) {
      return this.tidy(value.split(','), shape, key);
    }
    if (typeof value === 'string') return tidyText(value, shape, key);
    if (shape.type === 'array' && Array.isArray(value))
      return value.map((item) => this.tidy(item, itemOf(shape), key));
    if (shape.type === 'object' && isFields(value)) return this.tidyFields(value, shape, key);
    return value;
  }

  private tidyFields(fields: Fields, shape: Shape, parent: string): Fields {
    const known = keysOf(shape);
    const entries = Object.entries(fields).flatMap(([written, value]): [string, unknown][] => {
      const key = known.includes(written) ? written : spelled(written, known);
      this.values += 4;
      if (key === undefined) return [[written, null]];
      // A key with nothing after it says nothing.
      if (value === null || value === undefined) return [];
      return [[key, this.tidy(value, shape.properties?.[key] as Shape, key)]];
    });
    const tidied = Object.fromEntries(entries);
    return parent === 'doors' ? tidyDoor(tidied) : tidied;
  }
}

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
  for (const [child, stated] of Object.entries(shape.properties ?? {}) as [string, Shape][]) {
    const inner = stated.type === 'array' ? itemOf(stated) : stated;
    const home = homeOf(key, inner, ENTRY_NAMES[child] ? `on a ${ENTRY_NAMES[child]}` : `under "${child}"`);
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

function explain(issue: z.core.$ZodIssue, data: unknown): Problem {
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

function formatProblem(data: unknown): Problem | null {
  const start = `A scenario starts with "hotfoot: ${FORMAT}" and has a "map" with "rows".`;
  if (data === null || data === undefined) return error([], 'The file is empty.', start);
  if (!isFields(data)) return error([], 'This is not a scenario.', start);
  const key = Object.keys(data).find((written) => squash(written) === 'hotfoot');
  const format = key && typeof data[key] !== 'object' ? Number(data[key]) : Number.NaN;
  if (!(format > FORMAT)) return null;
  const cause = `This scenario is in format ${format}, and this Hotfoot reads format ${FORMAT}.`;
  return error(['hotfoot'], cause, 'Open it with a newer Hotfoot.');
}

/** Plain data as a scenario, or the first thing that stops it being one. */
export function shapeScenario(data: unknown): { scenario: Scenario } | { problem: Problem } {
  const problem = formatProblem(data);
  if (problem) return { problem };
  const tidier = new Tidier();
  const tidied = tidier.tidy(data, jsonSchema, '');
  if (tidier.overrun) {
    const limits = `The limits are ${LIMITS.mapSide} x ${LIMITS.mapSide} cells, ${counted(LIMITS.wallSegments)} wall segments and ${LIMITS.figures} figures.`;
    return { problem: error([], 'The file holds far more than a scenario can.', limits) };
  }
  const parsed = scenarioSchema.safeParse(tidied);
  if (parsed.success) return { scenario: parsed.data };
  // A misspelt key also leaves the right one missing, and the misspelling is the cause.
  const { issues } = parsed.error;
  return { problem: explain(issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0], tidied) };
}
