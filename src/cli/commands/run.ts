import type { Command } from 'commander';
import { reportRun } from '../../encounter/report.ts';
import { recordRun } from '../../encounter/run.ts';
import type { PointOfView } from '../../knowledge/view.ts';
import { AIMS, type Aim } from '../../lab/aims.ts';
import { USUAL_FORKS } from '../../lab/chances.ts';
import { scenarioWithout } from '../../lab/things.ts';
import { setUp } from '../../scenario/setup.ts';
import { chancesOf, printChances } from '../chances.ts';
import { blaming, WrongCall } from '../failure.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, oneOf, seedOption } from '../options.ts';
import { type Batch, runsOption, workersOption } from '../pool.ts';
import { aimIn } from '../settings.ts';
import { fullOption, printRun, viewOption } from '../story.ts';
import { printJson } from '../terminal.ts';

interface Options extends Batch {
  readonly chances?: boolean;
  readonly aim?: Aim;
  readonly view: PointOfView;
  readonly without?: string;
  readonly full?: boolean;
  readonly json?: boolean;
}

async function run(file: string, options: Options, command: Command): Promise<void> {
  const { seed, view, without, full, json } = options;
  const stray = ['aim', 'runs', 'workers'].find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray && !options.chances)
    throw new WrongCall(`--${stray} goes with --chances. Add that, or use "hotfoot odds".`);
  const whole = openEncounter(file);
  const scenario =
    without === undefined ? whole : blaming(file, () => scenarioWithout(whole, setUp(whole), without));
  const setup = setUp(scenario);
  const chances = options.chances && (await chancesOf(scenario, aimIn([scenario], options.aim), options));
  if (json) {
    printJson({ ...reportRun(setup, seed, view), ...chances });
    return;
  }
  const { outcome, events } = recordRun(setup, seed, view);
  printRun(
    `${scenario.name ?? file}${without === undefined ? '' : ` without ${without}`}, seed ${seed}`,
    view,
    events,
    outcome,
    full ? null : { board: setup.board, scenery: scenario.map.sightFeet },
  );
  if (chances) printChances(chances, scenario);
}

export function register(program: Command): void {
  program
    .command('run')
    .description('play one run, and tell it as a referee would')
    .argument('<file>', FILE_HELP)
    .option('--without <thing>', 'take away a thing that "hotfoot matters" lists, such as trap:Pit')
    .option('--chances', 'add the chance of the aim after each half round, and the turning points')
    .option('--aim <name>', 'what the chances are of, such as escaped or party-loss', oneOf(AIMS))
    .addOption(runsOption('forks for each of the chances', USUAL_FORKS))
    .addOption(workersOption())
    .addOption(seedOption())
    .addOption(viewOption())
    .addOption(fullOption())
    .addOption(jsonOption())
    .action(run);
}
