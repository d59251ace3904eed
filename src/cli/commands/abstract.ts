import type { Command } from 'commander';
import type { Chase } from '../../abstract/chase.ts';
import { modifierOf } from '../../abstract/modifier.ts';
import { diceDue } from '../../abstract/part.ts';
import { ChaseRefusal } from '../../abstract/refusal.ts';
import { abstractOdds, reportChase, rollThrough } from '../../abstract/report.ts';
import { readScenery } from '../../abstract/scenery.ts';
import { runnerOf, sidesOf } from '../../abstract/sides.ts';
import {
  COUNTRY,
  distanceIn,
  ENDINGS,
  extraDiceFor,
  isCatch,
  SETTINGS,
  type Setting,
} from '../../abstract/table.ts';
import { chaseTerms, readDice, type StatedTerms, type Terms } from '../../abstract/terms.ts';
import * as words from '../../abstract/words.ts';
import { playStretch } from '../../lab/batch.ts';
import { type Getaway, getawayOf } from '../../lab/getaway.ts';
import { percent } from '../../rules/percent.ts';
import { fleeingSide } from '../../rules/quarry.ts';
import { plural } from '../../rules/wording.ts';
import { gapInFeet } from '../../scenario/gap.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { type Setup, setUp } from '../../scenario/setup.ts';
import { BadInput, WrongCall } from '../failure.ts';
import { readText } from '../files.ts';
import { openEncounter } from '../open.ts';
import { jsonOption, oneOf, seedOption, wholeNumber } from '../options.ts';
import { bar, oneLine, print, printJson, remark, table } from '../terminal.ts';

interface Options {
  readonly quarry?: string;
  readonly pursuers?: string;
  readonly distance?: string;
  readonly setting: Setting;
  readonly haven?: string;
  readonly encounters: boolean;
  readonly scenery?: string;
  readonly dice?: string;
  readonly odds?: boolean;
  readonly runs?: number;
  readonly seed: string;
  readonly json?: boolean;
}

/** Runs `work`, and reports what the chase refuses as bad input, from the named file or option if any. */
function checked<Result>(source: string | null, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof ChaseRefusal)) throw thrown;
    throw new BadInput(source ? `${source}: ${thrown.message}` : thrown.message);
  }
}

interface Opened {
  readonly file: string;
  readonly setup: Setup;
}

function statedIn({ file, setup }: Opened, setting: Setting): StatedTerms {
  const { quarry, pursuers } = checked(file, () => sidesOf(setup.groups));
  const [fleeing, chasing] = [quarry, pursuers].map((side) => side.map(({ figure }) => figure.start));
  const distance = distanceIn(setting, gapInFeet(setup, fleeing, chasing) ?? 0);
  return { quarry: quarry.map(runnerOf), pursuers: pursuers.map(runnerOf), distance };
}

/** An option outranks what the file says. */
function termsOf(opened: Opened | undefined, options: Options): Terms {
  const { quarry, pursuers, distance } = {
    ...(opened && statedIn(opened, options.setting)),
    ...options,
  };
  if (quarry === undefined || pursuers === undefined) {
    throw new WrongCall(
      'Give both sides, as in --quarry 9,9,6 --pursuers 6x12, or a scenario to take them from.',
    );
  }
  const own = options.scenery;
  const scenery = own === undefined ? null : checked(own, () => readScenery(readText(own)));
  return checked(null, () => chaseTerms({ ...options, quarry, pursuers, distance, scenery }));
}

function printTerms(terms: Terms): void {
  const { quarry, pursuers, setting, distance, haven } = terms;
  const modifier = modifierOf(quarry, pursuers);
  print(
    oneLine(`${words.sideInWords(quarry)}, chased by ${words.sideInWords(pursuers)} (${setting})`),
    'bold',
  );
  print(
    table(
      [
        ['Speed', words.signed(modifier.speed), words.speedInWords(modifier)],
        ['Crowding', words.signed(modifier.crowding), words.crowdingInWords(terms)],
        ['Modifier', words.signed(modifier.total)],
        ['Head start', `+${extraDiceFor(distance)}d6`, `${distance} ${COUNTRY[setting].distance}`],
        ...(haven === null ? [] : [['Haven', '', `${words.groundInWords(setting, haven)} away`]]),
      ],
      'lr',
    ),
  );
}

function printOdds(terms: Terms, map: Getaway | undefined): void {
  const { outcomes, escape: away, meanRolls } = abstractOdds(terms);
  const rows = ENDINGS.filter((ending) => ending !== 'safe-haven' || terms.haven !== null).map((ending) => [
    words.verdictOf(ending),
    ending,
    percent(outcomes[ending]),
    bar(outcomes[ending], 40),
  ]);
  printTerms(terms);
  print(`\n${table(rows, 'llr')}\n`);
  print(`Chance of escape: ${percent(away)}, in ${meanRolls.toFixed(2)} rolls on average.`, 'bold');
  if (map?.chases === 0) print(`On the map: no chase in ${map.runs} runs.`);
  else if (map) {
    const likely = `likely ${percent(map.low)} to ${percent(map.high)}`;
    print(`On the map: ${percent(map.chance)} (${map.count} of ${map.chases} chases; ${likely}).`, 'bold');
    print(words.differenceInWords(terms, extraDiceFor(terms.distance), away, map.chance));
  }
}

function printChase({ terms: { setting }, parts: [part], log }: Chase): void {
  for (const [i, roll] of part.rolls.entries()) {
    const kept = roll.dice.length > 2 ? `rolled ${roll.dice.join(' ')}, kept ` : '';
    const ground = `${words.groundInWords(setting, roll.ground)}, ${roll.covered} in all`;
    print(
      `\nRound ${i + 1}: ${kept}${words.sumInWords(roll)}. ${words.verdictOf(roll.result)}. ${ground}.`,
      'bold',
    );
    print(`  ${roll.place.text}`);
    if (roll.place.ways && !roll.result) print(`  They take the first way: ${roll.place.ways[0].sign}`);
    if (roll.encounter) print(`  Doubles! Encounter check: ${words.encounterInWords(roll.encounter)}`);
  }
  if (part.ending === null) return;
  print(
    `\n${words.verdictOf(part.ending)}: ${part.ending}. ${words.endingInWords(part.ending, setting)}`,
    isCatch(part.ending) ? 'red' : 'green',
  );
  for (const result of part.aftermath) print(`  ${oneLine(words.consequenceInWords(result))}`);
  for (const entry of log) if (entry.step.type === 'lurk') print(`  ${words.entryInWords(entry, setting)}`);
}

function play(terms: Terms, { dice: typed, seed, json }: Options): void {
  const dice = typed === undefined ? undefined : checked('--dice', () => readDice(typed));
  const chase = rollThrough(terms, seed, dice);
  if (json) printJson(reportChase(chase, seed));
  else {
    printTerms(terms);
    printChase(chase);
    print(`\nSeed ${oneLine(seed)}`, 'dim');
  }
  const [part] = chase.parts;
  const left = dice ? dice.length - part.rolls.flatMap((roll) => roll.dice).length : 0;
  if (part.ending === null) {
    const due = diceDue(part);
    throw new BadInput(
      `--dice: Too few dice: round ${part.rolls.length + 1} takes ${due}, and got ${left}. Add ${due - left} more to go on.`,
    );
  }
  if (left > 0) remark(`--dice: The chase ended with ${plural(left, 'die', 'dice')} unused.`);
}

function abstract(file: string | undefined, options: Options): void {
  if (options.odds && options.dice !== undefined)
    throw new WrongCall('--odds rolls nothing. Leave out --dice or --odds.');
  const { runs, seed } = options;
  if (runs && (file === undefined || !options.odds))
    throw new WrongCall('--runs needs a scenario and --odds.');
  const opened = file === undefined ? undefined : { file, setup: setUp(openEncounter(file)) };
  const terms = termsOf(opened, options);
  const map =
    opened && runs
      ? getawayOf(playStretch(opened.setup, { seed, from: 0, to: runs }), fleeingSide(opened.setup.groups))
      : undefined;
  if (!options.odds) play(terms, options);
  else if (options.json) printJson({ ...abstractOdds(terms), map });
  else printOdds(terms, map);
}

export function register(program: Command): void {
  program
    .command('abstract')
    .description('a chase with no map, on the 2d6 table: play it, or get its exact odds')
    .argument('[file]', 'a scenario or map to take both sides and the gap from')
    .option('--quarry <speeds>', 'who flees, as rates or feet: 9,9,6 or "Thief 30ft, Dwarf 6"')
    .option('--pursuers <speeds>', 'who chases: 6x12 is twelve figures of rate 6')
    .option('--distance <number>', 'the head start: feet in a dungeon or city, otherwise yards')
    .option('--setting <setting>', SETTINGS.join(', '), oneOf(SETTINGS), 'dungeon')
    .option('--haven <number>', 'rooms, streets, yards or landmarks to safety')
    .option('--odds', 'the exact odds, instead of one chase')
    .option(
      '--runs <number>',
      'with --odds, set so many runs on the map beside the table',
      wholeNumber(1, LIMITS.runs),
    )
    .option('--dice <dice>', 'your own chase rolls, in order: 3,4,6,6')
    .option('--scenery <file>', 'your own scenery table')
    .option('--no-encounters', 'doubles call for no encounter check')
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(abstract);
}
