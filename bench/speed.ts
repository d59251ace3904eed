import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import type { Measure } from './measure.ts';
import { report } from './report.ts';

const ALONE = '--alone';
const measures = new Map(
  Object.entries(import.meta.glob<Measure>('./measures/*.ts', { import: 'default' })).map(([path, load]) => [
    basename(path, '.ts'),
    load,
  ]),
);

async function take(name: string): Promise<void> {
  const measure = await measures.get(name)?.();
  if (!measure) throw new Error(`The measures are ${[...measures.keys()].join(', ')}.`);
  console.log(`\n${name}`);
  report(await measure());
}

const words = process.argv.slice(2);
if (words[0] === ALONE) await take(words[1]);
else {
  console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0].model}`);
  // Each has a process of its own, since a child's peak of memory starts from its parent's size.
  for (const name of words.length > 0 ? words : measures.keys()) {
    const call = [...process.execArgv, process.argv[1], ALONE, name];
    if (spawnSync(process.execPath, call, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
