/** The library. Whatever is exported here must work for ever, so it is little. It needs no DOM and no Node. */
import type { Point } from './board/layout.ts';
import { type RunReport, reportRun } from './encounter/report.ts';
import { recordRun } from './encounter/run.ts';
import { type Aim, aimsOf, aimsToShow, chiefAim } from './lab/aims.ts';
import { playStretch } from './lab/batch.ts';
import { type RunChances, runChances, USUAL_FORKS } from './lab/chances.ts';
import { type Matters, whatMatters } from './lab/matters.ts';
import { type Odds, oddsOf } from './lab/odds.ts';
import { soloCrew } from './lab/solo-crew.ts';
import { inventoryOf, scenarioWithout } from './lab/things.ts';
import { type Exported, exportScenario } from './maps/export/export.ts';
import type { ExportFormat } from './maps/export/report.ts';
import { withPictureBytes } from './maps/foundry/with-picture.ts';
import { openMapFile } from './maps/open.ts';
import { stageChase } from './maps/stage.ts';
import { narrate } from './narration/narrate.ts';
import { storyOf } from './narration/story/story.ts';
import { either } from './rules/wording.ts';
import { LIMITS } from './scenario/limits.ts';
import { counted, InputError } from './scenario/problem.ts';
import { acceptScenario, type Reading } from './scenario/read.ts';
import type { Scenario } from './scenario/schema.ts';
import { setUp } from './scenario/setup.ts';
import { rulerOf, type Span, type Summary, summarise } from './scenario/summary.ts';

export { type AbstractOdds, type AbstractReport, abstractChase, abstractOdds } from './abstract/report.ts';
export { readScenery } from './abstract/scenery.ts';
export type { StatedTerms } from './abstract/terms.ts';
export { generateMap } from './maps/generate.ts';
export { type Monster, readMonsters } from './monsters/read.ts';
export { readScenario } from './scenario/read.ts';
export { writeScenario } from './scenario/write.ts';
export type { Aim, Exported, Matters, Odds, RunChances, RunReport, Scenario };
export { InputError };

/** A program may have built or changed the scenario, so it is checked as a file would be. */
function playable(given: Scenario): Scenario {
  const { scenario } = acceptScenario(given);
  return scenario.groups?.length ? scenario : stageChase(scenario).scenario;
}

/** Reads the text of any map file that Hotfoot imports, or of a scenario. `picture` is a Foundry scene's. */
export function importMap(text: string, { picture }: { picture?: Uint8Array } = {}): Reading {
  const opened = openMapFile(text);
  const { scenario, warnings } = picture ? withPictureBytes(opened, picture) : opened;
  return { scenario, warnings };
}

/** A Foundry scene and its picture, or a Universal VTT map, with what the format could not hold. */
export function exportMap(scenario: Scenario, { to }: { to: ExportFormat }): Exported {
  return exportScenario(acceptScenario(scenario).scenario, to);
}

interface RunOptions {
  readonly seed: string | number;
  /** Adds the chance of `aim` after each half round, from `runs` forks at each. */
  readonly chances?: boolean;
  readonly aim?: Aim;
  readonly runs?: number;
}

/** Plays one run. A map with no groups gets a chase staged on it. */
export function run(scenario: Scenario, options: RunOptions & { chances: true }): RunReport & RunChances;
export function run(scenario: Scenario, options: RunOptions): RunReport;
export function run(given: Scenario, options: RunOptions): RunReport {
  const scenario = playable(given);
  const [setup, seed] = [setUp(scenario), String(options.seed)];
  const report = reportRun(setup, seed);
  if (!options.chances) return report;
  const { aim = chiefAim(scenario), runs = USUAL_FORKS } = options;
  requireRuns(runs);
  requireAim(scenario, aim);
  return { ...report, ...runChances(scenario, setup, { seed, aim, runs }) };
}

/** The same run in a referee's words: every die and reason, or with `story`, about three lines a round. */
export function tell(
  scenario: Scenario,
  { seed, story = false }: { seed: string | number; story?: boolean },
): { round: number; text: string }[] {
  const staged = playable(scenario);
  const setup = setUp(staged);
  const { events } = recordRun(setup, String(seed));
  const lines = story
    ? storyOf(events, { board: setup.board, scenery: staged.map.sightFeet })
    : narrate(events);
  return lines.map(({ round, text }) => ({ round, text }));
}

function requireRuns(runs: number): void {
  if (!Number.isInteger(runs) || runs < 1 || runs > LIMITS.runs) {
    throw new InputError(
      `A batch cannot have ${runs} runs.`,
      `Give a whole number from 1 to the limit of ${counted(LIMITS.runs)}.`,
    );
  }
}

function requireAim(scenario: Scenario, aim: Aim): void {
  if (!aimsOf(scenario).includes(aim))
    throw new InputError(`${aim} cannot happen in this scenario.`, `Aim at ${either(aimsToShow(scenario))}.`);
}

/** Plays a batch on the calling thread. */
export function odds(given: Scenario, options: { runs: number; seed: string | number }): Odds {
  const { runs } = options;
  requireRuns(runs);
  const scenario = playable(given);
  const seed = String(options.seed);
  return oddsOf(playStretch(setUp(scenario), { seed, from: 0, to: runs }), scenario, seed);
}

/** Ranks a scenario's traps, levers, orders, barriers and figures by their worth, on the calling thread. */
export async function matters(
  given: Scenario,
  options: { runs: number; seed: string | number; aim?: Aim },
): Promise<Matters> {
  const scenario = playable(given);
  const { runs, seed, aim = chiefAim(scenario) } = options;
  requireRuns(runs);
  requireAim(scenario, aim);
  return whatMatters(soloCrew(), scenario, inventoryOf(scenario, setUp(scenario)), {
    aim,
    runs,
    seed: String(seed),
  });
}

/** The scenario without the thing that a row of `matters` has the key of. */
export function without(given: Scenario, key: string): Scenario {
  const scenario = playable(given);
  return scenarioWithout(scenario, setUp(scenario), key);
}

/** A scenario's counts and warnings. Like every function here, it throws an `InputError` for an error. */
export function check(given: Scenario): Summary & { warnings: string[] } {
  const { scenario, warnings } = acceptScenario(given);
  return { ...summarise(scenario), warnings };
}

/** The GM's ruler, for each pair of cells. */
export function measure(
  scenario: Scenario,
  pairs: readonly (readonly [from: Point, to: Point])[],
  { small = false }: { small?: boolean } = {},
): Span[] {
  const ruler = rulerOf(acceptScenario(scenario).scenario, small);
  return pairs.map(([from, to]) => ruler(from, to));
}
