import { cpus } from 'node:os';
import { basename } from 'node:path';
import type { Measure, Reading } from './measure.ts';

const measures = import.meta.glob<Measure>('./measures/*.ts', { import: 'default' });
const wanted = process.argv.slice(2);

function verdict({ value, atLeast, atMost }: Reading): string {
  if (atLeast !== undefined) return `${value >= atLeast ? 'meets' : 'MISSES'} at least ${atLeast}`;
  if (atMost !== undefined) return `${value <= atMost ? 'meets' : 'MISSES'} at most ${atMost}`;
  return '';
}

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0].model}`);
for (const [path, load] of Object.entries(measures)) {
  const name = basename(path, '.ts');
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  for (const reading of await (await load())()) {
    const figure = `${Number(reading.value.toPrecision(3))} ${reading.unit}`;
    console.log(`  ${reading.what.padEnd(66)} ${figure.padEnd(16)} ${verdict(reading)}`.trimEnd());
    if (verdict(reading).startsWith('MISSES')) process.exitCode = 1;
  }
}
