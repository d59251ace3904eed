import type { Measure } from '../measure.ts';
import { report } from '../report.ts';
import calibration from './calibration.ts';
import { care, counters, dailies, running, tricks } from './delves.ts';
import ladder from './ladder.ts';

const PARTS = new Map<string, Measure>(
  Object.entries({ running, care, tricks, counters, dailies, ladder, calibration }),
);

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`The parts are ${[...PARTS.keys()].join(', ')}.`);
  console.log(`\n${name}`);
  report(await part());
}
