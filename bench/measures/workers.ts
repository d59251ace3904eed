import { timeOdds } from '../command.ts';
import { median, type Reading } from '../measure.ts';

const RUNS = 40_000;
/** By then each of two workers has compiled the engine for itself. */
const FIRST_RUNS = 8000;

/** Seconds on one worker, and on two. */
function lap(runs: number): number[] {
  return [1, 2].map((workers) => timeOdds('kobold-guardroom', runs, workers).seconds);
}

/** This one must go by the clock, so it needs two idle cores. */
export default function workers(): Reading[] {
  const laps = [1, 2, 3].map(() => ({ whole: lap(RUNS), first: lap(FIRST_RUNS) }));
  return [
    {
      what: 'kobold-guardroom on one worker',
      value: RUNS / median(laps.map(({ whole }) => whole[0])),
      unit: 'runs a second',
    },
    {
      what: 'Two workers against one',
      value: median(laps.map(({ whole }) => whole[0] / whole[1])),
      unit: 'times',
      atLeast: 1.7,
    },
    {
      what: `The same, less the time of ${FIRST_RUNS} runs`,
      value: median(laps.map(({ whole, first }) => (whole[0] - first[0]) / (whole[1] - first[1]))),
      unit: 'times',
    },
  ];
}
