import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Pair,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { quoted } from '../rules/wording.ts';
import { type Bulk, liftBulk, withPlainLineEnds } from './bulk.ts';
import { unfenced } from './fence.ts';
import { LIMITS, requireFileSize } from './limits.ts';
import { counted, InputError, type Path } from './problem.ts';
import { squash } from './spelling.ts';

/** A file's plain data, and where in the file each value stands. */
export interface Source {
  readonly data: unknown;
  /** The line of the value, or of the nearest one above it. An index under `rows` is a row of the map. */
  lineOf(path: Path): number | undefined;
}

/** Several times what the largest scenario holds besides its picture and walls, yet quick to parse. */
const MOST_CHARACTERS = 3_000_000;
const MOST_TOKENS = 200_000;
const MOST_ALIASES = 2000;
const TEXT_KEYS = ['name', 'notes', 'scout', 'icon'];

/** A line that shows a scenario to have begun. A greeting such as "Hotfoot: a chase" does not. */
export const SCENARIO_START =
  /(?:^\s{0,40}|[{,] ?)["']?(?:hotfoot["']? ?: *["']?\d|notes["']? ?: *[|>]|rows["']? ?:)/i;

export const ROWS_FIX = 'Write "rows: |" and indent every row equally below it.';

function refuseIfHuge(text: string): void {
  let tokens = 0;
  if (text.length <= MOST_CHARACTERS) {
    for (const _ of new Lexer().lex(text)) if (++tokens > MOST_TOKENS) break;
    if (tokens <= MOST_TOKENS) return;
  }
  const { mapSide, wallSegments, figures } = LIMITS;
  throw new InputError(
    'The file holds far more than a scenario can.',
    `The limits are ${mapSide} x ${mapSide} cells, ${counted(wallSegments)} wall segments and ${figures} figures.`,
  );
}

function adviceOn({ code, message }: YAMLError, line: string): string {
  if (line.startsWith('```')) return 'Remove the ``` lines around the scenario.';
  if (line.includes('\u00a0')) return 'This line has a no-break space: retype its spaces.';
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces.';
  if (code === 'MULTIPLE_DOCS') return 'Keep one scenario in a file.';
  if (code === 'MULTILINE_IMPLICIT_KEY') return 'Write "key: value", or start a remark with #.';
  if (code === 'BLOCK_AS_IMPLICIT_KEY') return 'Check the indentation, and put text with a colon in quotes.';
  if (/end with a [\]}]|closing|Missing ,/.test(message))
    return 'Check the brackets, quotes and commas here and just above.';
  return 'Check the indentation and punctuation here and just above.';
}

function keyOf({ key }: Pair): string {
  return squash(String(isScalar(key) ? key.value : key));
}

/** Keeps text as typed, puts lifted values back, and refuses what YAML would silently misread. */
function amend(document: Document, bulk: Bulk, lineAt: (node: unknown) => number | undefined): number {
  let restored = 0;
  let aliases = 0;
  visit(document, {
    Alias(_, alias) {
      if (++aliases <= MOST_ALIASES) return;
      throw new InputError(
        `The file has over ${counted(MOST_ALIASES)} aliases.`,
        'Write the values out.',
        lineAt(alias),
      );
    },
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const pair of items) {
        if (!isScalar(pair.key))
          throw new InputError('A key must be a plain word.', 'Write "key: value".', lineAt(pair.key));
        const key = keyOf(pair);
        if (seen.has(key)) {
          const cause = `The key ${quoted(String(pair.key.value))} is given twice.`;
          throw new InputError(cause, 'Remove one, or start a new entry with "- ".', lineAt(pair.key));
        }
        seen.add(key);
      }
    },
    Pair(_, pair) {
      const { value } = pair;
      if (!isScalar(value) || value.value === null) return;
      const key = keyOf(pair);
      if (
        key === 'rows' &&
        (value.type === 'BLOCK_FOLDED' || (value.type === 'PLAIN' && /\s/.test(String(value.value))))
      ) {
        throw new InputError(
          'Written this way, the rows of the map run together.',
          ROWS_FIX,
          lineAt(pair.key),
        );
      }
      if (TEXT_KEYS.includes(key) && typeof value.value !== 'string') value.value = value.source;
      if ((key === 'src' || key === 'walls') && bulk.values.has(String(value.value))) {
        value.value = bulk.values.get(String(value.value));
        restored++;
      }
    },
  });
  return restored;
}

function findLine(
  document: Document,
  path: Path,
  lineAt: (node: unknown) => number | undefined,
): number | undefined {
  let node: unknown = document.contents;
  let line: number | undefined;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    if (isMap(node)) {
      const pair = node.items.find((item) => keyOf(item) === squash(String(step)));
      line = lineAt(pair?.key) ?? line;
      node = pair?.value;
    } else if (isSeq(node)) {
      node = node.items[Number(step)];
      line = lineAt(node) ?? line;
    } else if (isScalar(node) && node.type === 'BLOCK_LITERAL' && typeof step === 'number') {
      return (lineAt(node) ?? 0) + 1 + step;
    }
  }
  return line;
}

function dataOf(document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (thrown) {
    const cause = thrown instanceof Error ? thrown.message : String(thrown);
    throw new InputError(
      `The file's aliases (* and &) cannot be followed: ${cause.slice(0, 100)}.`,
      'Write the values out, and put text that starts with * in quotes.',
    );
  }
}

function parse(bulk: Bulk): Source | null {
  refuseIfHuge(bulk.text);
  const lineCounter = new LineCounter();
  const lineOfOffset = (offset: number): number => bulk.lineInFile(lineCounter.linePos(offset).line);
  const lineAt = (node: unknown): number | undefined =>
    isNode(node) && node.range ? lineOfOffset(node.range[0]) : undefined;
  const document = parseDocument(bulk.text, {
    lineCounter,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
  });
  const [mistake] = document.errors;
  if (mistake) {
    const detail =
      mistake.code === 'MULTIPLE_DOCS'
        ? 'it holds several documents'
        : mistake.message.split('\n')[0].slice(0, 100);
    throw new InputError(
      `This is not valid YAML or JSON (${detail}).`,
      adviceOn(mistake, bulk.text.slice(mistake.pos[0]).split('\n', 1)[0]),
      lineOfOffset(mistake.pos[0]),
    );
  }
  if (amend(document, bulk, lineAt) < bulk.values.size) return null;
  return { data: dataOf(document), lineOf: (path) => findLine(document, path, lineAt) };
}

export function readSource(file: string): Source {
  requireFileSize(file.length);
  const text = unfenced(file.replace(/^\uFEFF/, ''), SCENARIO_START);
  // What looked like a picture or walls may have been part of the notes. Then nothing is lifted.
  const whole = (): Bulk => ({
    text: withPlainLineEnds(text),
    values: new Map(),
    lineInFile: (line) => line,
  });
  return parse(liftBulk(text)) ?? (parse(whole()) as Source);
}
