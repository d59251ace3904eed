import { timeOdds } from '../command.ts';
import { median, type Reading } from '../measure.ts';

const RUNS = 40_000;

/** This one must go by the clock, so it needs two idle cores. */
export default function workers(): Reading[] {
  const laps = [1, 2, 3].map(() => [1, 2].map((count) => timeOdds('kobold-guardroom', RUNS, count).seconds));
  return [
    {
      what: 'kobold-guardroom on one worker',
      value: RUNS / median(laps.map(([one]) => one)),
      unit: 'runs a second',
    },
    {
      what: 'Two workers against one',
      value: median(laps.map(([one, two]) => one / two)),
      unit: 'times',
      atLeast: 1.7,
    },
  ];
}
