import { distance } from 'fastest-levenshtein';
import { quoted } from '../rules/wording.ts';
import { CHASE_LIMITS, ChaseRefusal } from './refusal.ts';

export const OFFERS = ['hide', 'obstacle'] as const;
export type Offer = (typeof OFFERS)[number];

/** Something that the chase passes. `hide` and `obstacle` say how, where it offers them. */
export interface Sight {
  text: string;
  hide?: string;
  obstacle?: string;
}

/** One branch of a fork: what can be told of it from the fork, and the place that it leads to. */
export interface Way extends Sight {
  sign: string;
}

export interface Place extends Sight {
  ways?: Way[];
}

export interface Scenery {
  readonly name: string;
  readonly places: readonly Place[];
  readonly encounters: readonly string[];
}

const FORMAT = 1;
const KEYS = ['scenery', 'name', 'hide', 'obstacle', 'way', 'then', 'encounter'];
/** Tables are often pasted in with their bullets or die numbers. */
const BULLET = /^(?:[-*•–]|\d+(?:[-–]\d+)?[.):]) /;

interface Line {
  readonly number: number;
  readonly text: string;
  /** The one word before a colon, in lower case. */
  readonly key: string;
  readonly value: string;
}

function linesOf(file: string): Line[] {
  return file
    .split(/\r\n?|\n/)
    .map((typed, i) => {
      const text = typed
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .replace(BULLET, '');
      const [, key = '', value = ''] = /^(\p{L}+) ?: ?(.*)$/u.exec(text) ?? [];
      return { number: i + 1, text, key: key.toLowerCase(), value };
    })
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
}

function refuse(line: Line, cause: string): never {
  throw new ChaseRefusal(`Line ${line.number}: ${cause}`);
}

/** The lines after `scenery: 1`. Anything above it is a title. */
function bodyOf(file: string): Line[] {
  if (file.length > CHASE_LIMITS.sceneryCharacters) {
    throw new ChaseRefusal(`A scenery table can have at most ${CHASE_LIMITS.sceneryCharacters} characters.`);
  }
  const lines = linesOf(file);
  const start = lines.findIndex(({ key }) => key === 'scenery');
  if (start < 0) {
    throw new ChaseRefusal(
      `There is no "scenery: ${FORMAT}" line. Put one above the first place, and save the table as plain UTF-8 text.`,
    );
  }
  const format = Number(lines[start].value.replace(/["']/g, ''));
  if (format > FORMAT)
    refuse(lines[start], `format ${format} is from a newer Hotfoot. Update Hotfoot to read it.`);
  if (format !== FORMAT) refuse(lines[start], `it should read "scenery: ${FORMAT}".`);
  return lines.slice(start + 1);
}

/** Gives a `hide`, `obstacle`, `way` or `then` line to the place, or the way, above it. */
function attach(line: Line, place: Place | undefined): void {
  const { key, value } = line;
  if (!place) refuse(line, `"${key}:" belongs under a place, and there is none above it.`);
  const way = place.ways?.at(-1);
  if (key === 'way') place.ways = [...(place.ways ?? []), { sign: value, text: value }];
  else if (key === 'hide' || key === 'obstacle') {
    if ((way ?? place)[key]) refuse(line, `the place above already has a "${key}:" line. Keep one.`);
    (way ?? place)[key] = value;
  } else if (way) way.text = value;
  else refuse(line, '"then:" belongs under a "way:" line.');
}

/** Reads a scenery table: one place a line, each followed by what it offers. */
export function readScenery(file: string): Scenery {
  let name = 'Your own table';
  const places = new Map<Line, Place>();
  const encounters: string[] = [];
  let last: Place | undefined;
  for (const line of bodyOf(file)) {
    const { key, value, text } = line;
    if (!KEYS.includes(key)) {
      const near = KEYS.find((known) => distance(known, key) <= known.length / 2.5);
      if (near) refuse(line, `${quoted(`${key}:`)} is unknown. Write "${near}:", or reword the place.`);
      last = { text };
      places.set(line, last);
    } else if (value === '') refuse(line, `"${key}:" needs some words after it.`);
    else if (key === 'scenery') refuse(line, 'a second table starts here. Keep one table in a file.');
    else if (key === 'name') name = value;
    else if (key === 'encounter') encounters.push(value);
    else attach(line, last);
  }
  for (const [line, { ways }] of places) {
    if (ways?.length === 1) refuse(line, 'this fork has one "way:" line, and needs two or more.');
  }
  if (places.size === 0) throw new ChaseRefusal('The table has no places. Write one on each line.');
  if (places.size > CHASE_LIMITS.places) {
    throw new ChaseRefusal(
      `The table has ${places.size} places, and can have at most ${CHASE_LIMITS.places}.`,
    );
  }
  return { name, places: [...places.values()], encounters };
}
