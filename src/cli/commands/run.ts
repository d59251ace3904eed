import type { Command } from 'commander';
import type { FigureOutcome } from '../../encounter/outcome.ts';
import { reportRun } from '../../encounter/report.ts';
import { recordRun } from '../../encounter/run.ts';
import type { PointOfView } from '../../knowledge/view.ts';
import { type Line, narrate, type Tone } from '../../narration/narrate.ts';
import { named } from '../../narration/phrases.ts';
import { FATES, SIDES } from '../../rules/terms.ts';
import { plural } from '../../rules/wording.ts';
import { setUp } from '../../scenario/setup.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, oneOf, seedOption } from '../options.ts';
import { oneLine, print, printJson, type Style, table } from '../terminal.ts';

interface Options {
  readonly seed: string;
  readonly view: PointOfView;
  readonly json?: boolean;
}

const STYLES: Partial<Record<Tone, Style>> = {
  sense: 'cyan',
  roll: 'yellow',
  secret: 'dim',
  danger: 'red',
  ending: 'bold',
};

function printLines(lines: readonly Line[]): void {
  let last = -1;
  for (const { round, tone, text } of lines) {
    if (round !== last) print(round === 0 ? '\nAt the start' : `\nRound ${round}`, 'bold');
    last = round;
    print(`  ${oneLine(text)}`, STYLES[tone]);
  }
}

/** A row for each fate on each side, so that a horde takes two or three. */
function fatesOf(figures: readonly FigureOutcome[]): string[][] {
  return SIDES.flatMap((side) =>
    FATES.flatMap((fate) => {
      const names = figures
        .filter((figure) => figure.side === side && figure.fate === fate)
        .map(({ name }) => name);
      return names.length > 0 ? [[side, fate, named(names)]] : [];
    }),
  );
}

function run(file: string, { seed, view, json }: Options): void {
  const scenario = openEncounter(file);
  const setup = setUp(scenario);
  // A side is not told where its enemies ended up.
  const shown = ({ side }: FigureOutcome): boolean => view === 'referee' || side === view;
  if (json) {
    const report = reportRun(setup, seed, view);
    printJson({ ...report, figures: report.figures.filter(shown) });
    return;
  }
  const { outcome, events } = recordRun(setup, seed, view);
  print(
    oneLine(`${scenario.name ?? file}, seed ${seed}${view === 'referee' ? '' : `, as the ${view} knew it`}`),
    'bold',
  );
  printLines(narrate(events));
  const opening = outcome.opening === null ? '' : ` Opening: ${outcome.opening}.`;
  print(`\nResult: ${outcome.result}, after ${plural(outcome.rounds, 'round')}.${opening}\n`, 'bold');
  print(table(fatesOf(outcome.figures.filter(shown))));
}

export function register(program: Command): void {
  program
    .command('run')
    .description('play one run, and tell it as a referee would')
    .argument('<file>', FILE_HELP)
    .addOption(seedOption())
    .option(
      '--view <whose>',
      'tell only what one side knew: referee, party or foes',
      oneOf(['referee', ...SIDES]),
      'referee',
    )
    .addOption(jsonOption())
    .action(run);
}
