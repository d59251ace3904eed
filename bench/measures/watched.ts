import { reportRun } from '../../src/encounter/report.ts';
import { playOut } from '../../src/encounter/run.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { amongDoors, benchChase, MAP_SEEDS, Stopwatch } from '../chases.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

/** What `hotfoot run --json` adds to the same runs unwatched, with the caches warm for both. */
function telling(what: string, scenario: Scenario, runs: number, laps: number): Reading[] {
  const setup = setUp(scenario);
  const seeds = Array.from({ length: runs }, (_, i) => `bench/${i}`);
  const watch = (): number =>
    cpuMilliseconds(() => seeds.map((seed) => JSON.stringify(reportRun(setup, seed))));
  const first = watch();
  const ratios = Array.from(
    { length: laps },
    () => watch() / cpuMilliseconds(() => seeds.map((seed) => playOut(setup, seed))),
  );
  const ratio = { what: `${what}: told as JSON, against untold`, value: median(ratios), unit: 'times' };
  if (runs > 1) return [ratio];
  return [
    { ...ratio, atMost: 2.5 },
    { what: 'The same, the first run told', value: first / 1000, unit: 's' },
  ];
}

function crowdsAgainstPlain(): Reading[] {
  const plain = new Stopwatch([setUp(benchChase(MAP_SEEDS[0]))]);
  plain.time(500_000);
  return [
    [40, 120],
    [250, 250],
  ].map(([runners, pursuers]) => {
    const crowd = new Stopwatch([setUp(amongDoors(runners, pursuers))]);
    const ratios = [1, 2, 3, 4].map(
      () => crowd.time(10_000).microsecondsAStep / plain.time(50_000).microsecondsAStep,
    );
    return {
      what: `${runners} against ${pursuers} among 579 doors, untold, against the plain chase`,
      value: median(ratios.slice(1)),
      unit: 'times a step',
      atMost: 2.5,
    };
  });
}

export default function watched(): Reading[] {
  return [
    ...crowdsAgainstPlain(),
    ...telling('The plain chase', benchChase(MAP_SEEDS[0]), 200, 3),
    ...telling('8 rounds of 160 figures among 579 doors', amongDoors(40, 120), 1, 9),
    ...telling('8 rounds of 250 against 250 among them', amongDoors(250, 250), 1, 3),
  ];
}
