import { expect, test } from 'vitest';
import { orderMarks } from '../../src/app/build/marks.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn } from '../support/drawn.ts';

test.each([
  ['small', 8],
  ['medium', 3],
])('the route of a %s figure, past a crawlway, is drawn as far as column %i', (size, end) => {
  const route = [
    [3, 0],
    [6, 0],
    [8, 0],
  ];
  const { paths } = orderMarks(
    setUp(drawn('A...o....', { party: { plan: 'advance', route }, figures: { A: { size } } })),
  );
  expect(paths[0].points.at(-1)).toEqual([end, 0]);
});
