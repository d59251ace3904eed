import { csvFormatRow } from 'd3-dsv';
import { playOut } from '../encounter/run.ts';
import type { Setup } from '../scenario/setup.ts';
import { type Stretch, seedOfRun } from './batch.ts';

const COLUMNS = ['run', 'seed', 'opening', 'result', 'rounds', 'fled', 'caught', 'first caught', 'alarm'];

/** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
function asText(text: string): string {
  return /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r\n]/.test(text) ? `'${text}` : text;
}

function lineOf(cells: readonly (string | number)[]): string {
  return `${csvFormatRow(cells.map((cell) => asText(String(cell))))}\r\n`;
}

/** One line for each run. The stretch that begins a batch has the heading too. */
export function listStretch(setup: Setup, { seed, from, to }: Stretch): string {
  const names = setup.groups.flatMap((group) => group.members.map(({ name }) => name));
  // The byte-order mark tells Excel that the names are in UTF-8.
  let lines = from === 0 ? `\ufeff${lineOf([...COLUMNS, ...names.map((name) => `fate of ${name}`)])}` : '';
  for (let index = from; index < to; index++) {
    const { opening, result, rounds, quarry, caught, alarm, figures } = playOut(
      setup,
      seedOfRun(seed, index),
    );
    lines += lineOf([
      index,
      // A spreadsheet would take 1/17 for a date.
      /^[\d\s./-]*$/.test(seed) ? `'${seedOfRun(seed, index)}` : seedOfRun(seed, index),
      opening ?? '',
      result,
      rounds,
      quarry ?? '',
      caught.length,
      caught[0] ?? '',
      alarm?.cause ?? '',
      ...figures.map(({ fate }) => fate),
    ]);
  }
  return lines;
}
