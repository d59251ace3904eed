import { DOOR_STATES } from '../board/layout.ts';
import {
  readAscending,
  readChance,
  readFeet,
  readNumber,
  readRate,
  readRoll,
  readShare,
} from '../dice/notation.ts';
import { type Fields, formFor, isFields, itemOf, keysOf, type Shape } from './forms.ts';
import { spelled, squash } from './spelling.ts';

/** Aliases can make a small file stand for a vast one. */
const MOST_VALUES = 1_500_000;
const IN_FEET = /feet$|^(darkvision|blindsense|light|range|radius|within)$/i;
const TRUTHS: ReadonlyMap<string, boolean> = new Map([
  ['true', true],
  ['yes', true],
  ['on', true],
  ['false', false],
  ['no', false],
  ['off', false],
]);

const DICE_KEYS = ['hp', 'damage', 'heals'];

/** What a book's way of writing a number means under this key. */
function numberIn(text: string, shape: Shape, key: string): number | undefined {
  if (IN_FEET.test(key)) return readFeet(text);
  if (key === 'armourClass' || key === 'attack') return readAscending(text);
  if (key === 'retreatAt') return readShare(text);
  if (key !== 'move') return shape.minimum === 0 && shape.maximum === 6 ? readChance(text) : readNumber(text);
  const rate = readRate(text);
  return readNumber(text) ?? (rate === undefined ? undefined : Math.round(rate));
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
  if (DICE_KEYS.includes(key)) return readRoll(text) ?? trimmed;
  if (shape.type === 'number' || shape.type === 'integer') return numberIn(text, shape, key) ?? text;
  if (shape.enum) return spelled(text, shape.enum.map(String)) ?? text;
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
export class Tidier {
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
