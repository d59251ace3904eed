import { csvFormatRow } from 'd3-dsv';
import { playOut } from '../encounter/run.ts';
import { fleeingSide } from '../rules/quarry.ts';
import { SIDES } from '../rules/terms.ts';
import { harmless } from '../rules/wording.ts';
import type { Setup } from '../scenario/setup.ts';
import { type Stretch, seedOfRun } from './batch.ts';
import { caughtOf, hasFled } from './flights.ts';
import { lotOf } from './lots.ts';

const COLUMNS = ['run', 'seed', 'opening', 'result', 'rounds', 'fled', 'caught', 'first caught', 'alarm'];
const LAST_COLUMNS = ['party fled', 'foes fled', 'party lost', 'foes lost'];

/** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
function asText(text: string): string {
  return /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r\n]/.test(text) ? `'${text}` : text;
}

function lineOf(cells: readonly (string | number)[]): string {
  return `${csvFormatRow(cells.map((cell) => asText(harmless(String(cell)))))}\r\n`;
}

/** One line for each run. The stretch that begins a batch has the heading too. */
export function listStretch(setup: Setup, { seed, from, to }: Stretch): string {
  const names = setup.groups.flatMap((group) => group.members.map(({ name }) => name));
  // The byte-order mark tells Excel that the names are in UTF-8.
  let lines =
    from === 0
      ? `\ufeff${lineOf([...COLUMNS, ...names.map((name) => `fate of ${name}`), ...LAST_COLUMNS])}`
      : '';
  for (let index = from; index < to; index++) {
    const outcome = playOut(setup, seedOfRun(seed, index));
    const { opening, result, rounds, lost, alarm, figures } = outcome;
    const caught = caughtOf(outcome, fleeingSide(setup.groups));
    lines += lineOf([
      index,
      // A spreadsheet would take 1/17 for a date.
      /^[\d\s./-]*$/.test(seed) ? `'${seedOfRun(seed, index)}` : seedOfRun(seed, index),
      opening ?? '',
      result,
      rounds,
      SIDES.find((side) => hasFled(outcome, side)) ?? '',
      caught.length,
      caught[0] ?? '',
      alarm?.cause ?? '',
      ...figures.map(lotOf),
      ...SIDES.map((side) => Number(hasFled(outcome, side))),
      ...SIDES.map((side) => lost[side]),
    ]);
  }
  return lines;
}
