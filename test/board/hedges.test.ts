import { expect, it } from 'vitest';
import { rulerOf } from '../../src/scenario/summary.ts';

const ring = [
  [2, 2, 4, 2],
  [4, 2, 4, 4],
  [4, 4, 2, 4],
  [2, 4, 2, 2],
];
const ruler = rulerOf({
  hotfoot: 1,
  map: { rows: '......\n'.repeat(6), doors: ring.map((line) => ({ line, kind: 'hedge' })) },
});

it('lets sight cross one hedge but not two, and no step', () => {
  expect(ruler([0, 2], [3, 2])).toMatchObject({ line: true, cost: null });
  expect(ruler([0, 2], [5, 2]).line).toBe(false);
});

it('counts two hedges as one where they join', () => {
  expect(ruler([0, 0], [3, 3]).line).toBe(true);
  expect(ruler([0, 0], [5, 5]).line).toBe(false);
});
