import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { Alea } from '../../src/dice/alea.ts';
import { rollMany, seededDice } from '../../src/dice/dice.ts';
import { seedOfRun } from '../../src/lab/batch.ts';

const first = (seed, owner = 'Thief', purpose = 'move') =>
  rollMany(seededDice(seed).stream(owner, purpose), 12, 6).join('');

test('a stream depends on its seed, owner and purpose, and on nothing else', () => {
  const streams = [first('1'), first('11'), first('1', 'Dwarf'), first('1', 'Thief', 'hide')];
  expect(new Set(streams).size).toBe(4);
  expect(first('1')).toBe(streams[0]);
});

test('first rolls are even and independent, across neighbouring seeds and between figures', () => {
  const runs = 36_000;
  const roll = (run, owner) => seededDice(seedOfRun('s', run)).stream(owner, 'move').roll(6) - 1;
  for (const other of [(run) => roll(run + 1, 'Kobold 1'), (run) => roll(run, 'Kobold 2')]) {
    const pairs = Array(36).fill(0);
    for (let run = 0; run < runs; run++) pairs[6 * roll(run, 'Kobold 1') + other(run)]++;
    const chiSquared = pairs.reduce((total, count) => total + (count - runs / 36) ** 2 / (runs / 36), 0);
    // The 99.9th percentile for 35 degrees of freedom.
    expect(chiSquared).toBeLessThan(66.6);
  }
});

test('the generator gives the numbers of the published Alea', () => {
  for (const key of [
    '',
    ' ',
    '1',
    'tonight/17',
    '\uffff\u0000é𝒳',
    ...Array.from({ length: 300 }, (_, i) => `key ${i}`),
  ]) {
    const [ours, theirs] = [new Alea(key), seedrandom.alea(key)];
    for (let i = 0; i < 20; i++) expect([ours.next(), ours.int32()]).toEqual([theirs(), theirs.int32()]);
  }
});
