import type { Command } from 'commander';
import { reportRun } from '../../encounter/report.ts';
import { recordRun } from '../../encounter/run.ts';
import type { PointOfView } from '../../knowledge/view.ts';
import { setUp } from '../../scenario/setup.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, seedOption } from '../options.ts';
import { printRun, viewOption } from '../story.ts';
import { printJson } from '../terminal.ts';

interface Options {
  readonly seed: string;
  readonly view: PointOfView;
  readonly json?: boolean;
}

function run(file: string, { seed, view, json }: Options): void {
  const scenario = openEncounter(file);
  const setup = setUp(scenario);
  if (json) {
    printJson(reportRun(setup, seed, view));
    return;
  }
  const { outcome, events } = recordRun(setup, seed, view);
  printRun(`${scenario.name ?? file}, seed ${seed}`, view, events, outcome);
}

export function register(program: Command): void {
  program
    .command('run')
    .description('play one run, and tell it as a referee would')
    .argument('<file>', FILE_HELP)
    .addOption(seedOption())
    .addOption(viewOption())
    .addOption(jsonOption())
    .action(run);
}
