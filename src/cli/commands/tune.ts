import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { AIMS, type Aim, keepsWatch } from '../../lab/aims.ts';
import { type Area, areaAround, type Ground } from '../../lab/levers.ts';
import { type Tuning, tune } from '../../lab/tune.ts';
import { differenceWords, gainWords, goalWords, intervalWords } from '../../lab/words.ts';
import { percent } from '../../rules/percent.ts';
import { counted, quoted } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { type Setup, setUp } from '../../scenario/setup.ts';
import { writeScenario } from '../../scenario/write.ts';
import { WrongCall } from '../failure.ts';
import { existsAlready, saveFile } from '../files.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, oneOf, seedOption } from '../options.ts';
import { type Batch, runsOption, withCrew, workersOption } from '../pool.ts';
import { aimIn, gathered, groupIn, settingsIn } from '../settings.ts';
import { oneLine, print, printJson, remark, withProgress } from '../terminal.ts';

interface Options extends Batch {
  readonly aim?: Aim;
  readonly want?: number;
  readonly posts?: string | true;
  readonly starts?: string | true;
  readonly area?: Area;
  readonly vary?: string[];
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function wanted(text: string): number {
  const word = text.trim().toLowerCase();
  if (word === 'most' || word === 'least') return word === 'most' ? 1 : 0;
  const chance = /^[\d.]+\s*%$/.test(word) ? Number(word.slice(0, -1)) / 100 : Number.NaN;
  if (chance <= 1) return chance;
  throw new InvalidArgumentError('Give most, least, or a percentage such as 50%.');
}

function corners(text: string): Area {
  const [, x1, y1, x2, y2] =
    /^(\d+),(\d+):(\d+),(\d+)$/.exec(text.replace(/[\s[\]]/g, ''))?.map(Number) ?? [];
  if (x1 === undefined) throw new InvalidArgumentError('Give two opposite corners, as in 15,1:19,5.');
  return [
    [x1, y1],
    [x2, y2],
  ];
}

function groundsOf(setup: Setup, { posts, starts, area, vary }: Options): Ground[] {
  const everyone = [...setup.groups.keys()];
  const guards = everyone.filter((group) => keepsWatch(setup.groups[group]));
  const groundFor = (key: Ground['key'], named: string | true, fit: number[], usage: string): Ground => {
    const group = groupIn(setup, named === true ? undefined : named, fit, usage);
    if (fit.includes(group)) return { group, key, area: area ?? areaAround(setup, group) };
    throw new WrongCall(`${quoted(setup.groups[group].name)} does not guard or patrol. Use --starts.`);
  };
  const posted = posts ?? (!starts && (area !== undefined || !vary));
  if (posted && guards.length === 0)
    throw new WrongCall('Nobody here has a post to move. Say what may change, with --starts or --vary.');
  return [
    ...(starts ? [groundFor('at', starts, everyone, '--starts GROUP')] : []),
    ...(posted ? [groundFor('post', posted, guards, '--posts GROUP')] : []),
  ];
}

function printTuning(
  { goal, tried, runs, freshSeed, asItStands, answers }: Tuning,
  scenario: Scenario,
): void {
  print(`${goalWords(goal, scenario)}.`, 'bold');
  print(
    oneLine(
      `Tried ${counted(tried)} set-ups. These figures are from ${counted(runs)} fresh runs, seed ${freshSeed}.`,
    ),
  );
  print(`\nAs it stands: ${percent(asItStands.chance)} (${intervalWords(asItStands)})`);
  for (const [i, answer] of answers.entries()) {
    const change = answer.difference ? `, ${differenceWords(answer.difference)}` : '';
    const verdict = gainWords(answer.holds);
    print(`\n${i + 1}. ${percent(answer.chance)} (${intervalWords(answer)})${change}: ${verdict}`, 'bold');
    for (const words of answer.changes) print(`   ${oneLine(words)}`);
  }
  if (!answers.some(({ holds }) => holds))
    print('\nNothing that was tried is surely better. Let more change, or give a wider --area.');
}

async function run(file: string, options: Options): Promise<void> {
  const { output, force } = options;
  // A search may be long, so this is not left for its end.
  if (output && !force && existsSync(output)) throw existsAlready(output);
  const scenario = openEncounter(file);
  const setup = setUp(scenario);
  const brief = {
    goal: { aim: aimIn([scenario], options.aim), chance: options.want ?? 1 },
    settings: settingsIn(scenario, setup, options.vary),
    grounds: groundsOf(setup, options),
    seed: options.seed,
    runs: options.runs,
  };
  const tuning = await withCrew([scenario], options, (crew) =>
    withProgress((show) => tune(crew, scenario, setup, brief, (share) => show(Math.round(100 * share), 100))),
  );
  if (options.json)
    printJson({ ...tuning, answers: tuning.answers.map(({ scenario: _, ...answer }) => answer) });
  else printTuning(tuning, scenario);
  if (!output) return;
  const best = tuning.answers.find(({ holds }) => holds);
  if (best) saveFile(output, writeScenario(best.scenario), force);
  remark(best ? `Wrote the best answer to ${output}.` : `No answer held, so ${output} was not written.`);
}

export function register(program: Command): void {
  program
    .command('tune')
    .description('search for the posts, numbers or wits that come nearest a goal')
    .argument('<file>', FILE_HELP)
    .option('--aim <name>', 'what to tune, such as foes-surprise, escaped or party-loss', oneOf(AIMS))
    .option('--want <chance>', 'most (the default), least, or a percentage such as 50%', wanted)
    .option('--posts [group]', 'move where guards lie in wait; the default if nothing else may change')
    .option('--starts [group]', 'move where figures start')
    .option('--area <x,y:x,y>', 'where they may go; by default within 6 cells of the group', corners)
    .option('--vary <setting>', 'such as wits or Kobolds.count=2..8; may be repeated', gathered)
    .option('-o, --output <file>', 'write the best answer as a scenario')
    .option('--force', 'replace that file if it exists')
    .addOption(runsOption('fresh runs on which to confirm each answer', 2000))
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(run);
}
