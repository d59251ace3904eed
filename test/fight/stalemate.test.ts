import { expect, test } from 'vitest';
import { playOut } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn } from '../support/drawn.ts';

test('a chase in which nobody stirs ends once all patience must have run out', () => {
  const scenario = drawn('A...#k', { figures: { A: { move: 0 }, k: { disposition: 'asleep' } } });
  expect(playOut(setUp(scenario), '1')).toMatchObject({ result: 'escaped', rounds: 17 });
});

test('when both sides have fugitives, the result is for the first to flee and the other chase is played out', () => {
  const scenario = drawn('k..A........>\n#############\nB..m#########', {
    figures: { k: { move: 0 }, m: { move: 0 } },
  });
  const alone = (name, side, plan) => {
    const figures = scenario.groups
      .flatMap((group) => group.figures)
      .filter((figure) => figure.name === name);
    return { name, side, plan, figures };
  };
  const groups = [
    alone('A', 'party', 'flee'),
    alone('B', 'party', 'pursue'),
    alone('k', 'foes', 'pursue'),
    alone('m', 'foes', 'flee'),
  ];
  const { result, quarry, caught } = playOut(setUp({ ...scenario, groups }), '1');
  expect({ result, quarry, caught }).toEqual({ result: 'escaped', quarry: 'party', caught: ['m'] });
});
