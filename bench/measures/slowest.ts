import { BUNDLED } from '../../src/cli/bundled.ts';
import { playOut } from '../../src/encounter/run.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

const RUNS = 10_000;
/** For each scene. `BENCH_SECONDS=600` leaves time for all the runs. */
const MILLISECONDS = 1000 * Number(process.env.BENCH_SECONDS ?? 1);
/** The share of runs that are timed again. It is generous, as a pause of V8's makes many a quick run look slow. */
const SUSPECTS = 0.05;
const SAMPLE = 21;

/** The slowest runs and a sample of the rest are timed again, so that the compiler or a cold cache is not laid to a seed. */
export default function slowest(): Reading[] {
  return [...BUNDLED].map(([name, text]) => {
    const setup = setUp(readScenario(text).scenario);
    const time = (run: number): number => cpuMilliseconds(() => playOut(setup, `1/${run}`));
    const runs: { run: number; first: number }[] = [];
    for (let run = 0, spent = 0; run < RUNS && spent < MILLISECONDS; spent += runs[run++].first)
      runs.push({ run, first: time(run) });
    const again = (run: number): number => Math.min(time(run), time(run));
    const later = runs.slice(runs.length >> 2);
    const [worst] = [runs, later]
      .flatMap((some) => some.toSorted((a, b) => b.first - a.first).slice(0, 8 + SUSPECTS * some.length))
      .map(({ run }) => ({ run, again: again(run) }))
      .sort((a, b) => b.again - a.again);
    return {
      what: `${name}: the slowest of ${runs.length} runs (seed 1/${worst.run}), against the median`,
      value: worst.again / median(runs.slice(-SAMPLE).map(({ run }) => again(run))),
      unit: 'times',
      atMost: 50,
    };
  });
}
