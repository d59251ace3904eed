import { expect, test } from 'vitest';
import { sizeProblems } from '../../src/scenario/check-map.ts';

const causes = (map) =>
  [...sizeProblems({ hotfoot: 1, map: { rows: '..', ...map } })].map(({ cause }) => cause);

test('walls and doors on lines are limited in their total length', () => {
  const walls = Array(1200).fill([0, 0, 500, 20]);
  expect(causes({ walls })).toEqual([]);
  expect(causes({ walls, doors: [{ line: [0, 0, 0, 1] }] })).toEqual([
    'The walls are 600,001 cells long in all, over the limit of 600,000.',
  ]);
});
