import { expect, test } from 'vitest';
import { onTable } from '../support/drawn.ts';

test("a side can tell an enemy's rate with its load, and not how tired it is", () => {
  const { encounter } = onTable('k.....A', { figures: { A: { move: 9, load: 2 } } });
  for (const figure of encounter.world.inPlay.party) figure.conditions.fatigue = 1;
  const rateTo = (side) => encounter.view(side).figures.find(({ name }) => name === 'A').rate;
  expect([rateTo('party'), rateTo('foes')]).toEqual([6, 7]);
});
