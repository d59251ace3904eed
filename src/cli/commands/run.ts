import type { Command } from 'commander';
import { reportRun } from '../../encounter/report.ts';
import { recordRun } from '../../encounter/run.ts';
import type { PointOfView } from '../../knowledge/view.ts';
import { scenarioWithout } from '../../lab/things.ts';
import { setUp } from '../../scenario/setup.ts';
import { blaming } from '../failure.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, seedOption } from '../options.ts';
import { printRun, viewOption } from '../story.ts';
import { printJson } from '../terminal.ts';

interface Options {
  readonly seed: string;
  readonly view: PointOfView;
  readonly without?: string;
  readonly json?: boolean;
}

function run(file: string, { seed, view, without, json }: Options): void {
  const whole = openEncounter(file);
  const scenario =
    without === undefined ? whole : blaming(file, () => scenarioWithout(whole, setUp(whole), without));
  const setup = setUp(scenario);
  if (json) {
    printJson(reportRun(setup, seed, view));
    return;
  }
  const { outcome, events } = recordRun(setup, seed, view);
  printRun(
    `${scenario.name ?? file}${without === undefined ? '' : ` without ${without}`}, seed ${seed}`,
    view,
    events,
    outcome,
  );
}

export function register(program: Command): void {
  program
    .command('run')
    .description('play one run, and tell it as a referee would')
    .argument('<file>', FILE_HELP)
    .option('--without <thing>', 'take away a thing that "hotfoot matters" lists, such as trap:Pit')
    .addOption(seedOption())
    .addOption(viewOption())
    .addOption(jsonOption())
    .action(run);
}
