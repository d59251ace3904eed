import type { Aim } from '../lab/aims.ts';
import { curveOf, type RunChances, reportOf } from '../lab/chances.ts';
import { scriptOfRun } from '../lab/course.ts';
import { aimWords, halfWords } from '../lab/words.ts';
import { percent } from '../rules/percent.ts';
import { plural } from '../rules/wording.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Batch, withCrew } from './pool.ts';
import { bar, oneLine, print, table } from './terminal.ts';

export async function chancesOf(scenario: Scenario, aim: Aim, batch: Batch): Promise<RunChances> {
  const script = scriptOfRun(scenario, batch.seed);
  return reportOf(
    await withCrew([scenario], batch, (crew) => curveOf(crew, script, { aim, runs: batch.runs })),
  );
}

export function printChances({ aim, runs, chances, turningPoints }: RunChances, scenario: Scenario): void {
  print(
    `\n${oneLine(aimWords(aim, scenario))}: the chance, from ${plural(runs, 'fork')} at each point\n`,
    'bold',
  );
  const rows = chances.map((point) => [
    halfWords(point),
    percent(point.chance),
    point.low === point.high ? 'settled' : `${percent(point.low)} to ${percent(point.high)}`,
    bar(point.chance, 20),
  ]);
  print(table([['After', 'Chance', '95% interval', ''], ...rows], 'lrll'));
  print(turningPoints.length > 0 ? '\nTurning points' : '\nNo swing was larger than the noise.', 'bold');
  for (const { round, by, text } of turningPoints) print(`  Round ${round}, by a ${by}. ${oneLine(text)}`);
}
