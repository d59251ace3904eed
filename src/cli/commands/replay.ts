import type { Command } from 'commander';
import type { Encounter } from '../../encounter/encounter.ts';
import { joinLegs, standingFor } from '../../encounter/report.ts';
import type { PointOfView } from '../../knowledge/view.ts';
import { Match } from '../../record/match.ts';
import { readSave } from '../../record/migrate.ts';
import { type Save, standingOf } from '../../record/save.ts';
import { InputError } from '../../scenario/problem.ts';
import { BadInput } from '../failure.ts';
import { readText } from '../files.ts';
import { jsonOption } from '../options.ts';
import { fullOption, printRun, viewOption } from '../story.ts';
import { printJson } from '../terminal.ts';

interface Options {
  readonly view: PointOfView;
  readonly full?: boolean;
  readonly json?: boolean;
}

function open(file: string): { save: Save; encounter: Encounter } {
  try {
    const save = readSave(readText(file));
    const { setup, state } = standingOf(save);
    return { save, encounter: Match.resume(save, setup, state, save.steps).encounter };
  } catch (cause) {
    throw cause instanceof InputError ? new BadInput(`${file}: ${cause.message}`) : cause;
  }
}

function replay(file: string, { view, full, json }: Options): void {
  const { save, encounter } = open(file);
  const { over, round, scenario, seed } = save;
  const outcome = encounter.outcome();
  const events = encounter.events(view);
  if (json) {
    const { result, figures } = standingFor(view, outcome, events);
    printJson({ over, round, result, figures, events: joinLegs(events) });
    return;
  }
  const setting = full ? null : { board: encounter.world.board, scenery: scenario.map.sightFeet };
  printRun(`${scenario.name ?? file}, seed ${seed}`, view, events, outcome, setting, over);
}

export function register(program: Command): void {
  program
    .command('replay')
    .description('tell a saved game as it was played')
    .argument('<game>', 'a .game.json file that Play mode saved')
    .addOption(viewOption())
    .addOption(fullOption())
    .addOption(jsonOption())
    .action(replay);
}
