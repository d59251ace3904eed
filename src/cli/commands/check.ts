import type { Command } from 'commander';
import { counted } from '../../scenario/problem.ts';
import { summarise } from '../../scenario/summary.ts';
import { FILE_HELP, openFile } from '../open.ts';
import { jsonOption } from '../options.ts';
import { oneLine, print, printJson, table } from '../terminal.ts';

function check(file: string, { json }: { json?: boolean }): void {
  const { scenario, warnings } = openFile(file);
  const summary = summarise(scenario);
  if (json) {
    printJson({ ...summary, warnings });
    return;
  }
  const { width, height, floor, doors, lights, exits, figures, traps, levers, orders } = summary;
  print(oneLine(scenario.name ?? file), 'bold');
  const prepared = Object.entries({ traps, levers, orders }).filter(([, count]) => count > 0);
  const counts = [...Object.entries({ floor, doors, lights, exits, figures }), ...prepared];
  print(table([['size', `${width} x ${height}`], ...counts.map(([name, count]) => [name, counted(count)])]));
  print();
  for (const warning of warnings) print(`Warning: ${oneLine(warning)}`, 'yellow');
  if (warnings.length === 0) print('Nothing is wrong.', 'green');
}

export function register(program: Command): void {
  program
    .command('check')
    .description('look for mistakes in a scenario or map')
    .argument('<file>', FILE_HELP)
    .addOption(jsonOption())
    .action(check);
}
