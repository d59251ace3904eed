import { expect, test } from 'vitest';
import { absenteesOf, resized } from '../../src/lab/roster.ts';
import { setUp } from '../../src/scenario/setup.ts';

const figures = ['Fighter', 'Dwarf', 'Thief', 'Cleric'].map((name, x) => ({ name, at: [x, 0], move: 6 + x }));
const four = {
  hotfoot: 1,
  map: { rows: '......\n.....>\n' },
  groups: [{ name: 'Party', side: 'party', scout: 'Cleric', figures }],
};
const { board } = setUp(four);
const regrown = (now, earlier, size) => resized(now, board, 0, size, absenteesOf(now, 0, earlier, board));
const namesIn = (scenario) => scenario.groups[0].figures.map(({ name }) => name);

test('those who left a group come back as they were, before any copy is made', () => {
  const three = resized(four, board, 0, 3);
  const two = resized(three, board, 0, 2);
  expect(regrown(two, [three, four], 4)).toEqual(four);
  expect(namesIn(regrown(two, [three, four], 3))).toEqual(['Fighter', 'Dwarf', 'Thief']);
  expect(namesIn(regrown(three, [four], 5)).slice(3)).toEqual(['Cleric', 'Cleric 2']);
});

test('one who comes back to a taken cell stands elsewhere, and nobody comes back twice', () => {
  const withFigures = (some) => ({ ...four, groups: [{ name: 'Party', side: 'party', figures: some }] });
  const moved = regrown(withFigures(figures.slice(0, 3).with(2, { name: 'Thief', at: [3, 0] })), [four], 4);
  expect(namesIn(moved)).toEqual(namesIn(four));
  expect(new Set(moved.groups[0].figures.map(({ at }) => at.join())).size).toBe(4);
  expect(new Set(namesIn(regrown(withFigures(figures.slice(1)), [four], 4))).size).toBe(4);
});

test('the orders that left with a figure come back with it', () => {
  const orders = [
    { when: 'start', who: ['Thief', 'Cleric'], do: 'hold' },
    { when: 'start', who: 'Fighter', do: { fetch: 'Cleric' } },
  ];
  const drilled = { ...four, groups: [{ ...four.groups[0], orders }] };
  const two = resized(drilled, board, 0, 2);
  expect(two.groups[0].orders).toBeUndefined();
  expect(regrown(two, [drilled], 3).groups[0].orders).toEqual([{ ...orders[0], who: ['Thief'] }]);
  expect(regrown(two, [drilled], 4)).toEqual(drilled);
});
