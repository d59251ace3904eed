/**
 * The YAML parser reads about a megabyte a second, and a picture or an imported map's walls may be many
 * megabytes. So those two values are lifted out of the text first, and a marker stands in for each.
 */

import { LIMITS } from './limits.ts';

export interface Bulk {
  /** The text that is left to parse. */
  readonly text: string;
  /** The lifted values, by their markers. */
  readonly values: ReadonlyMap<string, unknown>;
  /** Turns a line of `text` into that line of the file. */
  lineInFile(line: number): number;
}

const WORTH_LIFTING = 20_000;
/** No map within the limits needs more text than this. More is left as it is, for the reader to refuse. */
const LONGEST = 24_000_000;
/** A segment takes four at most. With many more, the walls are left too, since reading them would take seconds. */
const MOST_NUMBERS = 6 * LIMITS.wallSegments;
const PICTURE = 'hotfoot-lifted-picture';
const WALLS = 'hotfoot-lifted-walls';

function liftPicture(text: string, values: Map<string, unknown>): string {
  return text.replace(/data:image\/[a-z]+;base64,[A-Za-z0-9+/=]*/, (url) => {
    if (url.length < WORTH_LIFTING) return url;
    values.set(PICTURE, url);
    return PICTURE;
  });
}

/** Reads `[[1, 2], [3, 4]]`, and the same with either list or both written with dashes. */
function readLists(written: string): unknown {
  const bare = written.replace(/#.*/g, '').trim();
  let json = bare;
  if (/^-\s+\[/.test(bare)) json = `[${bare.replace(/-\s+\[/g, ',[').slice(1)}]`;
  else if (/^-\s+-\s/.test(bare))
    json = `[${bare
      .replace(/-\s+-\s/g, '],[')
      .replace(/-\s/g, ',')
      .slice(2)}]]`;
  try {
    return JSON.parse(json.replace(/,\s*\]/g, ']'));
  } catch {
    return undefined;
  }
}

/** Where the numbers, brackets and comments that start at `start` end. */
function endOfNumbers(text: string, start: number): number {
  const piece = /([-\d.[\]]+(?:e[-+]?\d+)?)|[\s,]+|#.*/y;
  let end = start;
  let numbers = 0;
  piece.lastIndex = start;
  for (let found = piece.exec(text); found; found = piece.exec(text)) {
    if (found[1]) end = piece.lastIndex;
    if (found[1] && /\d/.test(found[1])) numbers++;
    if (end - start > LONGEST || numbers > MOST_NUMBERS) return start;
  }
  return end;
}

export function withPlainLineEnds(text: string): string {
  return text.length > LONGEST ? text : text.replace(/\r\n?/g, '\n');
}

export function liftBulk(file: string): Bulk {
  const values = new Map<string, unknown>();
  const text = withPlainLineEnds(liftPicture(file, values));
  const key = /\bwalls["']? *:/i.exec(text.slice(0, 4_000_000));
  const start = key ? key.index + key[0].length : 0;
  const written = key ? text.slice(start, endOfNumbers(text, start)) : '';
  const walls = written.length < WORTH_LIFTING ? undefined : readLists(written);
  if (walls === undefined) return { text, values, lineInFile: (line) => line };
  values.set(WALLS, walls);
  const before = text.slice(0, start);
  const keyLine = before.split('\n').length;
  const lifted = written.split('\n').length - 1;
  return {
    text: `${before} ${WALLS}${text.slice(start + written.length)}`,
    values,
    lineInFile: (line) => (line > keyLine ? line + lifted : line),
  };
}
