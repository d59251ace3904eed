import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import type { Measure, Reading } from './measure.ts';

const ALONE = '--alone';
const measures = new Map(
  Object.entries(import.meta.glob<Measure>('./measures/*.ts', { import: 'default' })).map(([path, load]) => [
    basename(path, '.ts'),
    load,
  ]),
);

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

function verdict({ value, atLeast, atMost }: Reading): string {
  if (atLeast !== undefined) return `${value >= atLeast ? 'meets' : 'MISSES'} at least ${rounded(atLeast)}`;
  if (atMost !== undefined) return `${value <= atMost ? 'meets' : 'MISSES'} at most ${rounded(atMost)}`;
  return '';
}

async function report(name: string): Promise<void> {
  const measure = await measures.get(name)?.();
  if (!measure) throw new Error(`The measures are ${[...measures.keys()].join(', ')}.`);
  console.log(`\n${name}`);
  for (const reading of await measure()) {
    const figure = `${rounded(reading.value)} ${reading.unit}`;
    console.log(`  ${reading.what.padEnd(76)} ${figure.padEnd(20)} ${verdict(reading)}`.trimEnd());
    if (verdict(reading).startsWith('MISSES')) process.exitCode = 1;
  }
}

const words = process.argv.slice(2);
if (words[0] === ALONE) await report(words[1]);
else {
  console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0].model}`);
  // Each has a process of its own, since a child's peak of memory starts from its parent's size.
  for (const name of words.length > 0 ? words : measures.keys()) {
    const call = [...process.execArgv, process.argv[1], ALONE, name];
    if (spawnSync(process.execPath, call, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
