import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openMapFile } from '../../src/maps/open.ts';
import { stageChase } from '../../src/maps/stage.ts';
import { WITS, type Wits } from '../../src/rules/terms.ts';
import { InputError } from '../../src/scenario/problem.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { FOLLIES, type Folly, folliesOf, LAIR_FOLLIES } from './follies.ts';
import { GAMES } from './games.ts';
import { lairs } from './lairs.ts';
import { setUpGame, shareCaught } from './perfect-play.ts';
import { report } from './report.ts';
import { Solution } from './solver.ts';
import { STAGINGS } from './stagings.ts';
import { strongInGames, strongOnMaps } from './strong/gains.ts';
import { difference, generatedChase, mean, Trial, withFasterPursuers, withoutHidingSpots } from './trials.ts';

/** The minds were tuned on the family `tune`. Tuning on this one would spoil the measure. */
const FAMILY = 'unseen';
const MAPS = 60;
const RUNS = { lair: 10, game: 2000, even: 300, outpaced: 100, folly: 3, follyOnFile: 3 };
const STRONG = { maps: 3, gameRuns: 2 };
const MOST_POINTS_OFF = 5;

function chases(): Scenario[] {
  return Array.from({ length: MAPS }, (_, i) => generatedChase(FAMILY, i));
}

function games(): void {
  console.log(
    `\nPer cent caught in ${RUNS.game} runs: exact value, both perfect, clever quarry, clever pursuers`,
  );
  for (const game of GAMES) {
    const solution = new Solution(game);
    const setup = setUpGame(game, solution, 'clever');
    const played = ([['party', 'foes'], ['foes'], ['party']] as const).map((perfect) =>
      shareCaught(setup, solution, perfect, RUNS.game),
    );
    const shares = [solution.value, ...played].map((share) => 100 * share);
    const met = shares.every((share) => Math.abs(share - shares[0]) <= MOST_POINTS_OFF);
    report(game.name.padEnd(32) + shares.map((share) => share.toFixed(1).padStart(8)).join(''), met);
  }
}

/** Reports that `more` has more caught than `fewer`, and gives by how many. */
function compare(what: string, more: readonly number[], fewer: readonly number[]): number {
  const { by, interval } = difference(more, fewer);
  const means = `${mean(more).toFixed(3)} against ${mean(fewer).toFixed(3)}`;
  report(`${what.padEnd(42)}${means}, by ${by.toFixed(3)} ± ${interval.toFixed(3)}`, by > interval);
  return by;
}

function ladder(title: string, scenarios: readonly Scenario[], runs: number): void {
  console.log(`\nMean caught, ${title}: ${scenarios.length} maps x ${runs} runs, against a cunning opponent`);
  const trials = scenarios.map((scenario) => new Trial(scenario));
  const caught = (quarry: Wits, pursuers: Wits): number[] =>
    trials.map((trial) => trial.meanCaught({ wits: quarry }, { wits: pursuers }, runs));
  const even = caught('cunning', 'cunning');
  compare('Cunning pursuers against dim ones', even, caught('cunning', 'dim'));
  compare('Clever pursuers against cunning ones', caught('cunning', 'clever'), even);
  compare('A dim quarry against a cunning one', caught('dim', 'cunning'), even);
  compare('A cunning quarry against a clever one', even, caught('clever', 'cunning'));
}

function tiers(): void {
  ladder('as staged', chases(), RUNS.even);
  ladder('pursuers 3 faster', chases().map(withFasterPursuers), RUNS.outpaced);
}

function hiding(): void {
  console.log(`\nMean caught, pursuers 3 faster: ${MAPS} maps x ${RUNS.outpaced} runs, all cunning`);
  const scenarios = chases().map(withFasterPursuers);
  const caught = (maps: readonly Scenario[], searchers: boolean): number[] =>
    maps.map((map) => new Trial(map).meanCaught({}, { wits: 'cunning', searchers }, RUNS.outpaced));
  const hidden = caught(scenarios, false);
  const gain = compare(
    'No hiding spots against some',
    caught(scenarios.map(withoutHidingSpots), false),
    hidden,
  );
  const loss = compare('Searchers against none', caught(scenarios, true), hidden);
  report(`Searchers take back ${Math.round((100 * loss) / gain)}% of what hiding gains`, loss > gain / 3);
}

function countFollies(title: string, chases: readonly Scenario[], runs: number): void {
  for (const [fights, stagings] of Object.entries(STAGINGS)) {
    const counts = new Map<Folly, number>(FOLLIES.map((folly) => [folly, 0]));
    const scenarios = Object.values(stagings).flatMap((stage) => chases.map((chase) => stage(chase)));
    const total = scenarios.length * WITS.length * WITS.length * runs;
    for (const scenario of scenarios) {
      const trial = new Trial(scenario);
      for (const setup of WITS.flatMap((quarry) =>
        WITS.map((wits) => trial.cast({ wits: quarry }, { wits })),
      )) {
        for (let run = 0; run < runs; run++)
          for (const folly of folliesOf(setup, `folly/${run}`))
            counts.set(folly, (counts.get(folly) ?? 0) + 1);
      }
    }
    console.log(
      `\nRuns that show foolishness, of ${total} on ${title} with ${fights}, and every pairing of wits`,
    );
    reportFollies(counts, total);
  }
}

function reportFollies(counts: ReadonlyMap<Folly, number>, total: number): void {
  for (const [folly, count] of counts)
    report(
      `${folly.padEnd(18)}${String(count).padStart(6)}  ${((100 * count) / total).toFixed(2)}%`,
      count < total / 100,
    );
}

function countLairFollies(): void {
  const counts = new Map<Folly, number>(LAIR_FOLLIES.map((folly) => [folly, 0]));
  const setups = lairs().map((scenario) => setUp(scenario));
  for (const setup of setups)
    for (let run = 0; run < RUNS.lair; run++)
      for (const folly of folliesOf(setup, `folly/${run}`)) counts.set(folly, (counts.get(folly) ?? 0) + 1);
  console.log(`\nRuns that show foolishness, of ${setups.length * RUNS.lair} in the bundled lairs`);
  reportFollies(counts, setups.length * RUNS.lair);
}

function chasesIn(folder: string): Scenario[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return names
    .filter((name) => /\.(json|ya?ml|dd2vtt|df2vtt|uvtt)$/i.test(name))
    .flatMap((name) => {
      try {
        return [stageChase(openMapFile(readFileSync(join(folder, name), 'utf8')).scenario).scenario];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        console.log(`Left out ${name}: ${error.message}`);
        return [];
      }
    });
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** How many times the usual sample the strong player plays. */
    times: { type: 'string', default: '1' },
    /** The mind that it is measured against, if only one. */
    over: { type: 'string' },
  },
});
const times = Number(values.times);
const over = WITS.find((wits) => wits === values.over);
if (!Number.isInteger(times) || times < 1 || over !== values.over)
  throw new Error('--times takes a whole number from 1, and --over takes dim, cunning or clever.');

function strong(): void {
  for (const wits of over ? [over] : (['clever', 'dim'] as const)) {
    const maps = Array.from({ length: STRONG.maps * times }, (_, i) => generatedChase(FAMILY, i));
    strongOnMaps(`${maps.length} generated maps`, maps, wits, 1);
  }
}

const PARTS: Record<string, () => void> = {
  games,
  solved: () => strongInGames(over ?? 'clever', STRONG.gameRuns * times),
  strong,
  tiers,
  hiding,
  lairs: countLairFollies,
  follies() {
    countFollies(`${MAPS} generated maps`, chases(), RUNS.folly);
  },
};

const folders = positionals.filter((word) => !Object.hasOwn(PARTS, word));
const parts = positionals.filter((word) => Object.hasOwn(PARTS, word));
if (folders.length === 0) for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) PARTS[part]();
for (const folder of folders) {
  const maps = chasesIn(folder);
  const title = `the ${maps.length} maps in ${folder}`;
  if (parts.includes('strong')) strongOnMaps(title, maps, over ?? 'clever', times);
  if (parts.length === 0 || parts.includes('follies')) countFollies(title, maps, RUNS.follyOnFile);
}
