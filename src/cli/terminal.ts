import { styleText } from 'node:util';
import { harmless } from '../rules/wording.ts';
import { counted } from '../scenario/problem.ts';

export type Style = Parameters<typeof styleText>[0];

/** Users' text, fit for a terminal's columns. */
export function safe(text: string): string {
  return harmless(text).replaceAll('\t', ' ');
}

/** The same, kept to one line. */
export function oneLine(text: string): string {
  return safe(text).replaceAll('\n', ' ');
}

/** Writes lines for people on standard output. The style shows only on a terminal that wants colour. */
export function print(text = '', style?: Style): void {
  const coloured = style && process.stdout.isTTY && process.stdout.hasColors();
  process.stdout.write(`${coloured ? styleText(style, safe(text)) : safe(text)}\n`);
}

/** Writes one line on standard error, so that it never spoils `--json`. */
export function remark(text: string): void {
  // It takes the place of any progress bar.
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${oneLine(text)}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves these control characters bare, and some terminals obey them.
  const json = JSON.stringify(value).replace(
    /[\u007f-\u009f]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );
  process.stdout.write(`${json}\n`);
}

/** Rows in columns. `align` has an `l` or `r` for each column, and columns beyond it go left. */
export function table(rows: readonly (readonly string[])[], align = ''): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells)
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const padded = (cell: string, i: number): string =>
    align[i] === 'r' ? cell.padStart(widths[i]) : cell.padEnd(widths[i]);
  return cells.map((row) => row.map(padded).join('  ').trimEnd()).join('\n');
}

/** A bar for a share from 0 to 1. Anything above nothing shows. */
export function bar(share: number, width = 24): string {
  const eighths = Math.max(share > 0 ? 1 : 0, Math.round(share * width * 8));
  return '█'.repeat(Math.floor(eighths / 8)) + ' ▏▎▍▌▋▊▉'[eighths % 8].trim();
}

/** Runs `work` under a progress bar, which shows only on a terminal and is wiped afterwards. */
export async function withProgress<Result>(
  work: (show: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY) return work(() => {});
  try {
    return await work((done, total) => {
      stderr.write(`\r${bar(done / total, 30).padEnd(30, '·')} ${counted(done)} of ${counted(total)}`);
      stderr.clearLine(1);
    });
  } finally {
    stderr.cursorTo(0);
    stderr.clearLine(0);
  }
}
