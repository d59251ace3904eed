import type { Reading } from './measure.ts';

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

function verdict({ value, atLeast, atMost, under }: Reading): string {
  const targets = [
    ['at least', atLeast, value >= (atLeast ?? 0)],
    ['at most', atMost, value <= (atMost ?? 0)],
    ['under', under, value < (under ?? 0)],
  ] as const;
  const set = targets.filter(([, limit]) => limit !== undefined);
  if (set.length === 0) return '';
  const words = set.map(([how, limit]) => `${how} ${rounded(limit ?? 0)}`).join(' and ');
  return `${set.every(([, , met]) => met) ? 'meets' : 'MISSES'} ${words}`;
}

/** Prints each reading beside its target. A miss makes the process exit with 1. */
export function report(readings: readonly Reading[]): void {
  for (const reading of readings) {
    const figure = `${rounded(reading.value)} ${reading.unit}`;
    console.log(`  ${reading.what.padEnd(76)} ${figure.padEnd(20)} ${verdict(reading)}`.trimEnd());
    if (verdict(reading).startsWith('MISSES')) process.exitCode = 1;
  }
}
