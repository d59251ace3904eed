import type { Command } from 'commander';
import { type Chance, type Odds, oddsOf } from '../../lab/odds.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { counted } from '../../scenario/problem.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, seedOption, wholeNumber } from '../options.ts';
import { type Batch, playBatch } from '../pool.ts';
import { bar, oneLine, percent, print, printJson, table, withProgress } from '../terminal.ts';

const MOST_WORKERS = 64;

function rowsOf(heading: string, chances: Record<string, Chance>): string[][] {
  const rows = Object.entries(chances).map(([name, { count, chance, low, high, example }]) => [
    name,
    counted(count),
    percent(chance),
    `${percent(low)} to ${percent(high)}`,
    example ?? '',
    bar(chance, 20),
  ]);
  return [[], [heading, 'Runs', 'Chance', '95% interval', 'Example'], ...rows];
}

function printOdds(title: string, { runs, seed, results, openings, meanCaught, meanRounds }: Odds): void {
  const met = Object.values(openings).some(({ count }) => count > 0);
  print(oneLine(`${title}: ${counted(runs)} ${runs === 1 ? 'run' : 'runs'}, seed ${seed}`), 'bold');
  print(table([...(met ? rowsOf('Opening', openings) : []), ...rowsOf('Result', results)], 'lrrr'));
  print(
    `\nOn average a run lasts ${meanRounds.toFixed(1)} rounds, and ${meanCaught.toFixed(2)} fugitives are caught.`,
  );
  print('To watch an example, give it to "hotfoot run" as --seed.', 'dim');
}

async function odds(file: string, options: Batch & { json?: boolean }): Promise<void> {
  const scenario = openEncounter(file);
  const tally = await withProgress((show) => playBatch(scenario, options, show));
  const report = oddsOf(tally, scenario, options.seed);
  if (options.json) printJson(report);
  else printOdds(scenario.name ?? file, report);
}

export function register(program: Command): void {
  program
    .command('odds')
    .description('play many runs, and count how they open and end')
    .argument('<file>', FILE_HELP)
    .option('-n, --runs <count>', 'how many runs', wholeNumber(1, LIMITS.runs), 1000)
    .addOption(seedOption())
    .option('-w, --workers <count>', 'threads to use; it never changes a count', wholeNumber(1, MOST_WORKERS))
    .addOption(jsonOption())
    .action(odds);
}
