import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { AIMS } from '../../lab/aims.ts';
import { causesOf } from '../../lab/causes.ts';
import { type Crew, shareOut } from '../../lab/crew.ts';
import { type Finding, type Findings, findingsOf } from '../../lab/findings.ts';
import { type Odds, oddsOf } from '../../lab/odds.ts';
import { emptyTally, mergeTally, type Tally } from '../../lab/tally.ts';
import { intervalWords } from '../../lab/words.ts';
import { percent } from '../../rules/percent.ts';
import { counted } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { setUp } from '../../scenario/setup.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, seedOption } from '../options.ts';
import { type Batch, runsOption, withCrew, workersOption } from '../pool.ts';
import { bar, oneLine, print, printJson, table, withProgress } from '../terminal.ts';

function rowsOf(heading: string, findings: readonly Finding[]): string[][] {
  const rows = findings.map((found) => [
    found.label,
    AIMS.find((aim) => aim === found.key) ?? '',
    counted(found.count),
    percent(found.chance),
    intervalWords(found),
    found.example ?? '',
    bar(found.chance, 12),
  ]);
  return rows.length > 0 ? [[], [heading, '', 'Runs', 'Chance', '95% interval', 'Example'], ...rows] : [];
}

function printOdds(title: string, odds: Odds, findings: Findings, causes: readonly string[]): void {
  const { runs, seed, meanLost, meanRounds } = odds;
  const rows = [
    ...rowsOf('The cost', findings.cost),
    ...rowsOf('Opening', findings.openings),
    ...rowsOf('Result', findings.results),
    ...rowsOf('The fight', findings.fight),
  ];
  print(oneLine(`${title}: ${counted(runs)} ${runs === 1 ? 'run' : 'runs'}, seed ${seed}`), 'bold');
  print(table(rows, 'llrrr'));
  print(
    `\nOn average a run lasts ${meanRounds.toFixed(1)} rounds; the party loses ${meanLost.party.toFixed(2)}, and the foes ${meanLost.foes.toFixed(2)}.`,
  );
  for (const cause of causes) print(oneLine(cause));
  print('To watch an example, give it to "hotfoot run" as --seed.', 'dim');
}

function count(crew: Crew, scenario: Scenario, { seed, runs }: Batch): Promise<Tally> {
  return withProgress(async (show) => {
    const total = emptyTally();
    await shareOut(
      crew,
      { seed, from: 0, to: runs },
      (stretch) => crew.play('tally', scenario, stretch),
      (part) => {
        mergeTally(total, part);
        show(total.runs, runs);
      },
    );
    return total;
  });
}

function list(crew: Crew, scenario: Scenario, { seed, runs }: Batch): Promise<void> {
  const { stdout } = process;
  return shareOut(
    crew,
    { seed, from: 0, to: runs },
    async (stretch) => {
      if (stdout.writableNeedDrain) await once(stdout, 'drain');
      return crew.play('list', scenario, stretch);
    },
    (lines) => stdout.write(lines),
  );
}

async function odds(file: string, options: Batch & { json?: boolean; csv?: boolean }): Promise<void> {
  const scenario = openEncounter(file);
  if (options.csv) return withCrew([scenario], options, (crew) => list(crew, scenario, options));
  const tally = await withCrew([scenario], options, (crew) => count(crew, scenario, options));
  const report = oddsOf(tally, scenario, options.seed);
  if (options.json) return printJson(report);
  const findings = findingsOf(tally, scenario, setUp(scenario), options.seed);
  printOdds(scenario.name ?? file, report, findings, causesOf(findings, scenario));
}

export function register(program: Command): void {
  program
    .command('odds')
    .description('play many runs, and count how they open and end')
    .argument('<file>', FILE_HELP)
    .addOption(runsOption('how many runs', 1000))
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(new Option('--csv', 'print a line for each run, for a spreadsheet').conflicts('json'))
    .addOption(jsonOption())
    .action(odds);
}
