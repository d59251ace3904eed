import { LEGEND } from '../board/layout.ts';
import { sizeProblems } from '../scenario/check-map.ts';
import { LIMITS } from '../scenario/limits.ts';
import { InputError } from '../scenario/problem.ts';
import type { Imported } from './report.ts';
import { scenarioOf } from './source.ts';

/** The letters of the legend in their other case. */
const RECASED: Readonly<Record<string, string>> = { H: 'h', l: 'L', O: 'o', s: 'S' };

const MOST_CHARACTERS = 8 * LIMITS.mapSide * LIMITS.mapSide;

/** A row with a slip in it is still mostly map, while a title or a key is mostly words. */
function isRow(line: string): boolean {
  const marks = [...line.replaceAll(' ', '')];
  const known = marks.filter((mark) => Object.hasOwn(LEGEND, RECASED[mark] ?? mark)).length;
  const unbroken = !/\s/.test(line.trim()) && /[#.]{2}|^#.*#$/.test(line.trim());
  const wordy = known < marks.length && !unbroken && /\p{L}{3}/u.test(line);
  return (
    marks.length > 0 && !wordy && (unbroken || 2 * known >= marks.length) && !/^(=+|\*+)$/.test(line.trim())
  );
}

/** Notes and spreadsheets also have lines of dots, stars or commas. A map is rows that stand together, and has floor. */
function isDrawing(block: readonly string[], amongWords: boolean): boolean {
  const lines = block.map((line) => line.trim()).filter(Boolean);
  const rows = lines.filter(isRow);
  if (2 * rows.length <= lines.length) return false;
  const bounded = rows.some((row) => /^\S*(#[#.>]|[.#]>|\.#|>\.)\S*$/.test(row));
  const wide = rows.some((row) => row.split('.').length > 4);
  if (rows.length >= 3) return bounded || wide;
  return amongWords ? bounded && wide : bounded || wide;
}

/** Rows in the legend of a scenario. Words above them become the name and notes, and words below, notes. */
export function importText(text: string): Imported {
  if (text.length > MOST_CHARACTERS) {
    throw new InputError(
      `The file is too long for a text map, whose limit is ${LIMITS.mapSide} x ${LIMITS.mapSide} cells.`,
      'Crop it.',
    );
  }
  const lines = text.split(/\r\n?|\n/).map((line) => line.replaceAll('\u00a0', ' ').trimEnd());
  const first = lines.findIndex(isRow);
  const end = lines.findLastIndex(isRow) + 1;
  const block = lines.slice(Math.max(first, 0), end);
  const wordsIn = (part: string[]): string[] =>
    part.map((line) => line.replace(/^\s*(#+ |```.*|[=*-]+$)/, '').trim()).filter(Boolean);
  const [name, ...above] = wordsIn(lines.slice(0, first));
  const below = wordsIn(lines.slice(end));
  if (!isDrawing(block, name !== undefined || below.length > 0)) {
    throw new InputError(
      'This is neither a scenario nor a map that Hotfoot knows.',
      'Give a scenario (it starts with "hotfoot: 1"), a Watabou, donjon, Foundry or Universal VTT export, or rows of # and .',
    );
  }
  const spacing = block.length > 3 && block.every((line, i) => (line === '') === (i % 2 === 1)) ? 2 : 1;
  const drawn = block.filter((_, i) => i % spacing === 0);
  const gap = drawn.indexOf('');
  if (gap >= 0) {
    throw new InputError(
      'There is a blank line among the rows of the map.',
      'Remove it, or write a row of # if it is rock.',
      first + gap + 1,
    );
  }
  if (drawn.every((row) => /^\S(,\S){2,}$/.test(row.trim())) && drawn.some((row) => row.includes('#,#'))) {
    throw new InputError(
      'The cells of the map have commas between them, and a comma is rough ground.',
      'Remove the commas.',
      first + 1,
    );
  }
  const indent = drawn.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const rows = drawn.map((row) => row.slice(indent).replace(/[HlOs]/g, (letter) => RECASED[letter]));
  const notes = [...above, ...below].join('\n');
  const scenario = scenarioOf({ rows: `${rows.join('\n')}\n` }, name, notes);
  const [problem] = sizeProblems(scenario);
  if (problem?.cell) throw new InputError(problem.cause, problem.fix, first + spacing * problem.cell[1] + 1);
  return {
    scenario,
    guessed: [
      indent > 0 && 'Took the spaces before every row for indentation, not rock.',
      notes !== '' && 'Kept the words around the map as notes.',
    ].filter((line) => line !== false),
    warnings: [],
  };
}
