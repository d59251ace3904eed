import type { Command } from 'commander';
import { AIMS, type Aim } from '../../lab/aims.ts';
import { type Matters, whatMatters } from '../../lab/matters.ts';
import { inventoryOf, THING_KINDS, type ThingKind } from '../../lab/things.ts';
import { aimWords, intervalWords, leftOutWords, rangeWords, worthWords } from '../../lab/words.ts';
import { percent } from '../../rules/percent.ts';
import { plural } from '../../rules/wording.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { setUp } from '../../scenario/setup.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, oneOf, seedOption, someOf } from '../options.ts';
import { type Batch, HEAT_STRIDE, runsOption, withCrew, workersOption } from '../pool.ts';
import { aimIn } from '../settings.ts';
import { unlessStopped } from '../stopping.ts';
import { oneLine, print, printJson, table, withProgress } from '../terminal.ts';

interface Options extends Batch {
  readonly aim?: Aim;
  readonly only?: ThingKind[];
  readonly json?: boolean;
}

function printMatters({ aim, seed, runs, asItStands, rows, leftOut }: Matters, scenario: Scenario): void {
  print(
    oneLine(`${aimWords(aim, scenario)}: ${percent(asItStands.chance)} (${intervalWords(asItStands)})`),
    'bold',
  );
  if (rows.length === 0) {
    print('There is nothing here to take away.');
    return;
  }
  const fewest = Math.min(runs, ...rows.map((row) => row.runs));
  print(
    oneLine(
      `What each thing adds to that, over ${plural(fewest, 'pair')} of runs on the same dice, seed ${seed}.`,
    ),
  );
  const lines = rows.map(({ key, label, note, worth, example }) => [
    key,
    worthWords(worth),
    rangeWords(worth),
    example?.seed ?? '',
    [key.endsWith(`:${label}`) ? null : label, note && `(${note})`].filter(Boolean).join(' '),
  ]);
  print(`\n${table([['Taken away', 'Worth', 'Interval', 'Example'], ...lines], 'llr')}\n`);
  const untried = leftOutWords(leftOut);
  if (untried) print(untried);
  print(
    'The intervals all hold together 95 times in 100. Things that stand in for each other may each seem idle.',
    'dim',
  );
  print(
    'To watch a pair, give "hotfoot run" the example as --seed, and then add --without and the first column.',
    'dim',
  );
}

async function run(file: string, options: Options): Promise<void> {
  const scenario = openEncounter(file);
  const question = { aim: aimIn([scenario], options.aim), seed: options.seed, runs: options.runs };
  const inventory = inventoryOf(scenario, setUp(scenario), options.only);
  const scenarios = [scenario, ...inventory.things.map(({ without }) => without)];
  let soFar = (): Matters | null => null;
  const { result } = await withCrew(scenarios, { ...options, stride: HEAT_STRIDE }, (crew) =>
    withProgress((show) =>
      unlessStopped(
        whatMatters(crew, scenario, inventory, question, (share, latest) => {
          soFar = latest;
          show(Math.floor(100 * share), 100);
        }),
        () => soFar(),
      ),
    ),
  );
  if (result && options.json) printJson(result);
  else if (result) printMatters(result, scenario);
}

export function register(program: Command): void {
  program
    .command('matters')
    .description('take each trap, lever, order, barrier and figure away, and rank them by worth')
    .argument('<file>', FILE_HELP)
    .option('--aim <name>', 'what they are worth for, such as party-loss or foes-surprise', oneOf(AIMS))
    .option('--only <kinds>', `some of ${THING_KINDS.join(',')}`, someOf(THING_KINDS))
    .addOption(runsOption('pairs of runs for each thing', 1000))
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(run);
}
