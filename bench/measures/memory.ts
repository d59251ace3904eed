import { writeFileSync } from 'node:fs';
import { benchChase, MAP_SEEDS } from '../chases.ts';
import { timeOdds } from '../command.ts';
import type { Reading } from '../measure.ts';

const LARGE_MAP = '.cache/bench/large-map.json';

/** Peaks of the whole process. Flat means that four times the runs add no more than a fifth. */
export default function memory(): Reading[] {
  writeFileSync(LARGE_MAP, JSON.stringify(benchChase(MAP_SEEDS[0], { width: 512, height: 512 })));
  const peaks = (what: string, file: string, runs: number, workers: number, atMost: number): Reading[] => {
    const [short, long] = [runs / 4, runs].map((count) => timeOdds(file, count, workers).megabytes);
    return [
      { what, value: long, unit: 'MB', atMost },
      { what: 'The same, against a quarter of the runs', value: long / short, unit: 'times', atMost: 1.2 },
    ];
  };
  const large = peaks('A 512 x 512 map, 2,000 runs, one worker', LARGE_MAP, 2000, 1, 250);
  const second = timeOdds(LARGE_MAP, 4000, 2).megabytes - large[0].value;
  return [
    ...large,
    { what: 'A second worker that plays as many', value: second, unit: 'MB', atMost: 100 },
    ...peaks('kobold-horde, 100,000 runs, two workers', 'kobold-horde', 100_000, 2, 200),
  ];
}
