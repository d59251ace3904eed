import { BUNDLED } from '../../src/cli/bundled.ts';
import { playOut } from '../../src/encounter/run.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { median, type Reading } from '../measure.ts';

const RUNS = Number(process.env.BENCH_RUNS ?? 1000);
const SUSPECTS = 10;

/** The slowest runs are timed again, so that a pause of the machine or the compiler is not laid to a seed. */
export default function slowest(): Reading[] {
  return [...BUNDLED].map(([name, text]) => {
    const setup = setUp(readScenario(text).scenario);
    const time = (run: number): number => {
      const began = performance.now();
      playOut(setup, `1/${run}`);
      return performance.now() - began;
    };
    const runs = Array.from({ length: RUNS }, (_, run) => ({ run, first: time(run) }));
    const [worst] = runs
      .toSorted((a, b) => b.first - a.first)
      .filter(({ run }, place) => place < SUSPECTS || (place < RUNS / 10 && run >= RUNS / 5))
      .map(({ run }) => ({ run, again: Math.min(time(run), time(run)) }))
      .sort((a, b) => b.again - a.again);
    return {
      what: `${name}: the slowest of ${RUNS} runs (seed 1/${worst.run}), against the median`,
      value: worst.again / median(runs.map(({ first }) => first)),
      unit: 'times',
      atMost: 50,
    };
  });
}
