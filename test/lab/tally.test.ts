import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playStretch } from '../../src/lab/batch.ts';
import { shareOf } from '../../src/lab/interval.ts';
import { emptyTally, mergeTally } from '../../src/lab/tally.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

test('none in 1,000 runs is up to 0.38%, not impossible', () => {
  expect(shareOf(0, 1000)).toEqual({ count: 0, chance: 0, low: 0, high: expect.closeTo(0.00383, 5) });
  expect(shareOf(1000, 1000).high).toBe(1);
});

test('half of 100 is 40.4% to 59.6%', () => {
  expect(shareOf(50, 100)).toMatchObject({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
});

test('stretches merge to the same tally in any order, on boards of their own', () => {
  const { scenario } = readScenario(readFileSync('test/samples/scenario-format-1.yaml', 'utf8'));
  const play = (from: number, to: number) => playStretch(setUp(scenario), { seed: 'S', from, to });
  const total = emptyTally();
  for (const part of [play(70, 100), play(0, 1), play(1, 70)]) mergeTally(total, part);
  expect(total).toEqual(play(0, 100));
  expect(total.runs).toBe(100);
});
