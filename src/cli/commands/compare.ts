import type { Command } from 'commander';
import { AIMS, type Aim, aimsToShow } from '../../lab/aims.ts';
import { type Compared, type Comparison, compare, type Variant } from '../../lab/compare.ts';
import { sweep } from '../../lab/sweep.ts';
import { aimWords, differenceWords, intervalWords, verdictOf } from '../../lab/words.ts';
import { percent } from '../../rules/percent.ts';
import { FIGHT_RESULTS, OPENINGS, RESULTS } from '../../rules/terms.ts';
import { counted } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { setUp } from '../../scenario/setup.ts';
import { WrongCall } from '../failure.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, oneOf, seedOption } from '../options.ts';
import { type Batch, runsOption, withCrew, workersOption } from '../pool.ts';
import { aimIn, gathered, settingsIn } from '../settings.ts';
import { oneLine, print, printJson, table, withProgress } from '../terminal.ts';

interface Options extends Batch {
  readonly sweep?: string[];
  readonly aim?: Aim;
  readonly json?: boolean;
}

const DIFFERENCE = 'Difference (95% interval)';

function differenceCells({ difference }: Compared): string[] {
  return difference ? [differenceWords(difference), verdictOf(difference)] : [];
}

function pairTable({ setups: [a, b] }: Comparison, aims: readonly Aim[], scenario: Scenario): string {
  const rows = aims.map((aim) => [
    aimWords(aim, scenario),
    aim,
    ...[a, b].flatMap(({ chances }) => [counted(chances[aim].count), percent(chances[aim].chance)]),
    ...differenceCells(b.chances[aim]),
  ]);
  const heading = ['', '', 'Runs', 'A', 'Runs', 'B', 'B less A (95% interval)'];
  return `A is ${oneLine(a.label)}, and B is ${oneLine(b.label)}.\n\n${table([heading, ...rows], 'llrrrr')}`;
}

/** The aim and its kin side by side, and then the aim alone with its intervals. */
function sweepTables({ setups }: Comparison, aim: Aim, shown: readonly Aim[]): string {
  const families: (readonly string[])[] = [OPENINGS, [...RESULTS, ...FIGHT_RESULTS]];
  const familyOf = (each: string): number => families.findIndex((family) => family.includes(each));
  const kin = [...new Set([...shown, aim])].filter((other) => familyOf(other) === familyOf(aim));
  const overview = setups.map(({ label, chances }) => [
    label,
    ...kin.map((each) => percent(chances[each].chance)),
  ]);
  const details = setups.map(({ label, chances: { [aim]: found } }) => [
    label,
    counted(found.count),
    percent(found.chance),
    intervalWords(found),
    ...differenceCells(found),
  ]);
  return [
    table([['', ...kin], ...overview], `l${'r'.repeat(kin.length)}`),
    table([[aim, 'Runs', 'Chance', '95% interval', DIFFERENCE], ...details], 'lrrr'),
  ].join('\n\n');
}

function variantsOf(a: string, b: string | undefined, swept: readonly string[] | undefined): Variant[] {
  if (b !== undefined && !swept)
    return [a, b].map((file) => ({ label: file, scenario: openEncounter(file) }));
  if (b !== undefined || !swept) throw new WrongCall('Name two files, or one file and a setting to --sweep.');
  const scenario = openEncounter(a);
  const setup = setUp(scenario);
  return sweep(scenario, setup.board, settingsIn(scenario, setup, swept));
}

async function run(a: string, b: string | undefined, options: Options): Promise<void> {
  const variants = variantsOf(a, b, options.sweep);
  const scenarios = variants.map(({ scenario }) => scenario);
  const aim = aimIn(scenarios, options.aim);
  const comparison = await withCrew(scenarios, options, (crew) =>
    withProgress((show) => compare(crew, variants, options, (done) => show(done, options.runs))),
  );
  if (options.json) return printJson(comparison);
  print(oneLine(`${counted(options.runs)} runs of each on the same dice, seed ${options.seed}`), 'bold');
  const shown = aimsToShow(...scenarios);
  const tables = options.sweep
    ? sweepTables(comparison, aim, shown)
    : pairTable(comparison, options.aim ? [aim] : shown, scenarios[0]);
  print(`\n${tables}\n`);
  print('Where nothing really differs, about one row in twenty will still be called real.', 'dim');
}

export function register(program: Command): void {
  program
    .command('compare')
    .description('play two set-ups, or each value of a setting, on the same dice')
    .argument('<a>', FILE_HELP)
    .argument('[b]', 'the set-up to compare with it')
    .option(
      '--sweep <setting>',
      'such as pace, passThrough=0,3 or Kobolds.count=2..8; may be repeated',
      gathered,
    )
    .option('--aim <name>', 'what to show the difference in, such as foes-surprise or escaped', oneOf(AIMS))
    .addOption(runsOption('how many runs of each', 1000))
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(run);
}
