import { expect, test } from 'vitest';
import { onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const NOOK = `
  k#Ah###
  .#.#.##
  .......`;
const UNHEARD = { listen: [6, 6, 6, 6] };

/** A hides, and the kobold comes round the corner to the cell beside the spot. */
function hideAndSeek(script) {
  const dice = scriptedDice({ ...UNHEARD, ...script });
  const table = onTable(NOOK, { figures: { k: { move: 12 } } }, dice);
  table.walk('A', [3, 0]);
  table.order('A', 'hide');
  table.walk('k', [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0]);
  return { table, unused: () => ({ ...dice.unused(), listen: undefined }) };
}

test.each([
  ['poorly hidden, one success finds it', { hide: [3], spot: [1] }, 'all-caught'],
  ['poorly hidden, a failure passes it', { hide: [3], spot: [2] }, 'unfinished'],
  ['well hidden, one success is not enough', { hide: [2], spot: [1, 2] }, 'unfinished'],
  ['well hidden, two running find it', { hide: [2], spot: [1, 1] }, 'all-caught'],
])('%s', (_, script, result) => {
  const { table, unused } = hideAndSeek(script);
  expect(table.encounter.outcome().result).toBe(result);
  expect(unused()).toEqual({});
});

test('a search finds on 3 in 6, and a group searches each spot once', () => {
  for (const die of [3, 4]) {
    const { table } = hideAndSeek({ hide: [1], spot: [6], search: [die] });
    const search = { type: 'search', cell: table.cell([3, 0]) };
    table.order('k', search);
    expect(table.encounter.over).toBe(die === 3);
    if (die === 3) continue;
    table.order('A', 'end');
    expect(table.refusal('k', search)).toBe('Its group has searched there already.');
  }
});

test('a pursuer that walks into a hider stops beside it and catches it', () => {
  const { table } = hideAndSeek({ hide: [1], spot: [6] });
  table.walk('k', [3, 0]);
  expect(table.at('k')).toEqual([2, 0]);
  expect(table.events('found')).toMatchObject([{ by: 'bump' }]);
  expect(table.encounter.outcome().hides).toEqual([{ at: [3, 0], found: true }]);
});

test('those who hide in the same round share one interfering check', () => {
  const table = onTable('hAhBhC#k', {}, scriptedDice({ ...UNHEARD, hide: [1, 1, 3] }));
  for (const [name, x] of [
    ['A', 0],
    ['B', 2],
    ['C', 4],
  ]) {
    table.walk(name, [x, 0]);
    table.order(name, 'hide');
  }
  expect(table.events('check')).toMatchObject([
    { skill: 'hide', kind: 'interfering', success: false, secret: true },
  ]);
  expect(table.events('check', 'party')).toEqual([]);
});

test('hiding needs a spot, and nobody watching', () => {
  const table = onTable('hA....k');
  expect(table.refusal('A', { type: 'hide' })).toBe('Hiding needs a hiding spot.');
  table.walk('A', [0, 0]);
  expect(table.refusal('A', { type: 'hide' })).toBe('k is watching.');
});
