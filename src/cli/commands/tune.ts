import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { AIMS, type Aim, keepsWatch } from '../../lab/aims.ts';
import { type Area, areaAround, type Ground, type Trapping } from '../../lab/freedom.ts';
import { type Want, wantWithin } from '../../lab/goal.ts';
import type { Chance } from '../../lab/odds.ts';
import type { Replied } from '../../lab/replies.ts';
import { newTraps } from '../../lab/trapping.ts';
import { type Brief, type Tuning, tune } from '../../lab/tune.ts';
import {
  differenceWords,
  gainWords,
  goalWords,
  intervalWords,
  inVainWords,
  replyWords,
} from '../../lab/words.ts';
import { percent } from '../../rules/percent.ts';
import { quoted } from '../../rules/wording.ts';
import type { TrapSpec } from '../../scenario/lair-schema.ts';
import { called } from '../../scenario/naming.ts';
import { counted } from '../../scenario/problem.ts';
import { READY_TRAPS, type ReadyTrap } from '../../scenario/ready-traps.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { type Setup, setUp } from '../../scenario/setup.ts';
import { nearest } from '../../scenario/spelling.ts';
import { writeScenario } from '../../scenario/write.ts';
import { WrongCall } from '../failure.ts';
import { existsAlready, saveFile } from '../files.ts';
import { FILE_HELP, openEncounter } from '../open.ts';
import { jsonOption, oneOf, seedOption, someOf } from '../options.ts';
import { type Batch, HEAT_STRIDE, runsOption, withCrew, workersOption } from '../pool.ts';
import { aimIn, gathered, groupIn, settingsIn } from '../settings.ts';
import { unlessStopped } from '../stopping.ts';
import { oneLine, print, printJson, remark, withProgress } from '../terminal.ts';

interface Options extends Batch {
  readonly aim?: Aim;
  readonly want?: Want;
  readonly against?: Brief['against'];
  readonly traps?: string | true;
  readonly add?: ReadyTrap[];
  readonly posts?: string | true;
  readonly starts?: string | true;
  readonly area?: Area;
  readonly vary?: string[];
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function wanted(text: string): Want {
  const word = text.trim().toLowerCase();
  if (word === 'most' || word === 'least') return { chance: word === 'most' ? 1 : 0 };
  const [, from, to] = /^(?:([\d.]+?)\s*%?\s*(?:-|–|\.\.|to)\s*)?([\d.]+)\s*%$/.exec(word) ?? [];
  const [low, high] = [from ?? to, to].map((each) => Number(each) / 100);
  if (low <= 1 && high <= 1) return wantWithin(low, high);
  throw new InvalidArgumentError('Give most, least, a percentage such as 50%, or a band such as 20-40%.');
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

function groundsOf(setup: Setup, { posts, starts, traps, add, area, vary }: Options): Ground[] {
  const everyone = [...setup.groups.keys()];
  const guards = everyone.filter((group) => keepsWatch(setup.groups[group]));
  const groundFor = (key: Ground['key'], named: string | true, fit: number[], usage: string): Ground => {
    const group = groupIn(setup, named === true ? undefined : named, fit, usage);
    if (fit.includes(group)) return { group, key, area: area ?? areaAround(setup, group) };
    throw new WrongCall(`${quoted(setup.groups[group].name)} does not guard or patrol. Use --starts.`);
  };
  const posted = posts ?? (!starts && !traps && !add && (area !== undefined || !vary));
  if (posted && guards.length === 0)
    throw new WrongCall(
      'Nobody here has a post to move. Say what may change, with --starts, --vary, --traps or --add.',
    );
  return [
    ...(starts ? [groundFor('at', starts, everyone, '--starts GROUP')] : []),
    ...(posted ? [groundFor('post', posted, guards, '--posts GROUP')] : []),
  ];
}

function trapsOf(scenario: Scenario, { traps, add = [], area }: Options): Trapping[] {
  const all = scenario.map.traps ?? [];
  if (traps && all.length === 0)
    throw new WrongCall('There is no trap to move. Place a new one, as in --add pit.');
  const named = (name: string): TrapSpec => {
    const trap = called(name, all);
    if (trap) return trap;
    const names = all.map((each) => each.name);
    throw new WrongCall(`No trap is named ${quoted(name)}. Did you mean ${quoted(nearest(name, names))}?`);
  };
  const moved = traps === true ? all : traps ? [named(traps)] : [];
  return [...moved, ...newTraps(scenario, add)].map((trap) => ({ trap, area: area ?? null }));
}

function chanceWords(chance: Chance): string {
  return `${percent(chance.chance)} (${intervalWords(chance)})`;
}

function printReply(found: Replied): void {
  const words = replyWords(found);
  if (words) print(`   ${words}`);
}

function printTuning(
  { goal, tried, runs, freshSeed, asItStands, answers }: Tuning,
  scenario: Scenario,
  isLast: boolean,
): void {
  print(
    `${goalWords(goal, scenario)}${asItStands.asWritten ? ', against the party’s best answer' : ''}.`,
    'bold',
  );
  print(
    oneLine(
      `Tried ${counted(tried)} set-ups. These figures are from ${counted(runs)} fresh runs, seed ${freshSeed}.`,
    ),
  );
  print(`\nAs it stands: ${chanceWords(asItStands)}`);
  printReply(asItStands);
  for (const [i, answer] of answers.entries()) {
    const change = answer.difference ? `, ${differenceWords(answer.difference)}` : '';
    print(`\n${i + 1}. ${chanceWords(answer)}${change}: ${gainWords(goal, answer)}`, 'bold');
    for (const words of answer.changes) print(`   ${oneLine(words)}`);
    printReply(answer);
  }
  if (!answers.some(({ holds }) => holds)) print(`\n${inVainWords(goal, asItStands, isLast)}`);
}

function remarkOn({ runs, asItStands, answers: [best] }: Tuning): void {
  const stands = `${percent(asItStands.chance, 0)} as it stands, in ${counted(runs)} fresh runs`;
  remark(
    best
      ? `So far: ${percent(best.chance, 0)} against ${stands}. ${best.changes.join('; ')}.`
      : `So far: nothing better than ${stands}.`,
  );
}

async function run(file: string, options: Options): Promise<void> {
  const { output, force } = options;
  // A search may be long, so this is not left for its end.
  if (output && !force && existsSync(output)) throw existsAlready(output);
  const scenario = openEncounter(file);
  const setup = setUp(scenario);
  const brief = {
    goal: { aim: aimIn([scenario], options.aim), ...(options.want ?? { chance: 1 }) },
    against: options.against,
    traps: trapsOf(scenario, options),
    settings: settingsIn(scenario, setup, options.vary),
    grounds: groundsOf(setup, options),
    seed: options.seed,
    runs: options.runs,
  };
  let soFar: Tuning | null = null;
  const found = (latest: Tuning): void => {
    soFar = latest;
    if (!options.json) remarkOn(latest);
  };
  const { result: tuning, stopped } = await withCrew(
    [scenario],
    { ...options, stride: HEAT_STRIDE },
    (crew) =>
      withProgress((show) => {
        const progress = (share: number): void => show(Math.round(100 * share), 100);
        return unlessStopped(tune(crew, scenario, setup, brief, { progress, found }), () => soFar);
      }),
  );
  if (!tuning) return;
  if (options.json)
    printJson({ ...tuning, answers: tuning.answers.map(({ scenario: _, ...answer }) => answer) });
  else printTuning(tuning, scenario, !stopped);
  if (!output || stopped) return;
  const best = tuning.answers.find(({ holds }) => holds);
  if (best) saveFile(output, writeScenario(best.scenario), force);
  remark(best ? `Wrote the best answer to ${output}.` : `No answer held, so ${output} was not written.`);
}

export function register(program: Command): void {
  program
    .command('tune')
    .description('search for the posts, traps, numbers or wits that come nearest a goal')
    .argument('<file>', FILE_HELP)
    .option('--aim <name>', 'what to tune, such as foes-surprise, escaped or party-loss', oneOf(AIMS))
    .option(
      '--want <chance>',
      'most (the default), least, a percentage such as 50%, or a band such as 20-40%',
      wanted,
    )
    .option(
      '--against <party>',
      'written (the default), or best: the pace and entry that suit it best',
      oneOf(['written', 'best']),
    )
    .option('--posts [group]', 'move where guards lie in wait; the default if nothing else may change')
    .option('--starts [group]', 'move where figures start')
    .option('--traps [name]', 'move every trap, or that one')
    .option('--add <kinds>', 'place new traps: some of pit,net,alarm,oil', someOf(Object.keys(READY_TRAPS)))
    .option(
      '--area <x,y:x,y>',
      'where they may go; by default within 6 cells of the group, and traps along the enemy’s way',
      corners,
    )
    .option('--vary <setting>', 'such as wits or Kobolds.count=2..8; may be repeated', gathered)
    .option('-o, --output <file>', 'write the best answer as a scenario')
    .option('-f, --force', 'replace that file if it exists')
    .addOption(runsOption('fresh runs on which to confirm each answer', 2000))
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(run);
}
