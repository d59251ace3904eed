import { type Command, InvalidArgumentError } from 'commander';
import type { Point } from '../../board/layout.ts';
import { cellName } from '../../scenario/problem.ts';
import { rulerOf } from '../../scenario/summary.ts';
import { blaming } from '../failure.ts';
import { FILE_HELP, openFile } from '../open.ts';
import { jsonOption } from '../options.ts';
import { print, printJson, table } from '../terminal.ts';

type Pair = readonly [Point, Point];

function addPair(text: string, pairs: Pair[] = []): Pair[] {
  const found = /^(-?\d+),(-?\d+):(-?\d+),(-?\d+)$/.exec(text.replace(/[\s[\]]/g, ''));
  if (!found) throw new InvalidArgumentError('Write two cells as x,y:x,y, such as 1,1:9,3.');
  const [x1, y1, x2, y2] = found.slice(1).map(Number);
  pairs.push([
    [x1, y1],
    [x2, y2],
  ]);
  return pairs;
}

function measure(file: string, pairs: Pair[], { json, small }: { json?: boolean; small?: boolean }): void {
  const ruler = rulerOf(openFile(file).scenario, small);
  const spans = blaming(file, () => pairs.map(([from, to]) => ruler(from, to)));
  if (json) {
    printJson(spans);
    return;
  }
  const rows = spans.map(({ from, to, line, cost, feet }) => [
    cellName(from),
    cellName(to),
    line ? 'yes' : 'no',
    String(Math.round(feet)),
    String(cost ?? 'no way'),
  ]);
  print(table([['From', 'To', 'Line', 'Feet', 'Points'], ...rows], 'lllrr'));
}

export function register(program: Command): void {
  program
    .command('measure')
    .description('the ruler: is there a line between two cells, and what does the way cost?')
    .argument('<file>', FILE_HELP)
    .argument('<pairs...>', 'two cells each, such as 1,1:9,3', addPair)
    .option('--small', 'for a figure that fits through crawlways')
    .addOption(jsonOption())
    .action(measure);
}
