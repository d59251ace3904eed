import type { Command } from 'commander';
import { monsterOf, requireStatBlocks } from '../../monsters/read.ts';
import type { StatBlock } from '../../monsters/sheet.ts';
import { blaming } from '../failure.ts';
import { readText } from '../files.ts';
import { jsonOption } from '../options.ts';
import { oneLine, print, printJson, table } from '../terminal.ts';

/** As a scenario file would have it. */
function written(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const pairs = Object.entries(value).map(([key, inner]) => `${key}: ${inner}`);
  return `{${pairs.join(', ')}}`;
}

function show({ kind: { figure, group }, layout, findings }: StatBlock): void {
  const values = { ...group, ...figure };
  const rows = findings
    .filter(({ key, guessed }) => key !== 'name' || guessed)
    .toSorted((a, b) => Number(a.guessed) - Number(b.guessed))
    .map(({ key, guessed, basis }) => [key, written(values[key]), guessed ? 'guessed' : 'read', basis]);
  print(`${oneLine(figure.name)} (${layout})`, 'bold');
  print(table(rows));
}

function monster(file: string, { json }: { json?: boolean }): void {
  const blocks = blaming(file, () => requireStatBlocks(readText(file)));
  if (json) {
    printJson(blocks.map(monsterOf));
    return;
  }
  for (const [i, block] of blocks.entries()) {
    if (i > 0) print();
    show(block);
  }
}

export function register(program: Command): void {
  program
    .command('monster')
    .description('read stat blocks as figures, and say what was guessed')
    .argument('<file>', 'text with one or more stat blocks, or a Foundry actor')
    .addOption(jsonOption())
    .action(monster);
}
