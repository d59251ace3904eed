import type { Command } from 'commander';
import { readDraft } from '../../scenario/read.ts';
import { BUNDLED } from '../bundled.ts';
import { jsonOption } from '../options.ts';
import { print, printJson, table } from '../terminal.ts';

function list({ json }: { json?: boolean }): void {
  const entries = [...BUNDLED].map(([name, text]) => {
    const { name: title = name, notes = '' } = readDraft(text);
    return { name, title, notes: notes.trim() };
  });
  if (json) {
    printJson(entries);
    return;
  }
  print(table(entries.map(({ name, title }) => [name, title])));
  print('\nPlay one with "hotfoot run NAME".', 'dim');
}

export function register(program: Command): void {
  program.command('list').description('list the bundled scenarios').addOption(jsonOption()).action(list);
}
