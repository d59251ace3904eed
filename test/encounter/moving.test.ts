import { expect, test } from 'vitest';
import { Refused } from '../../src/encounter/encounter.ts';
import { onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const ROLL = { type: 'gait', gait: 'rolled' };
const along = (y, from, to) => Array.from({ length: to - from + 1 }, (_, i) => [from + i, y]);

const CRACK = ['#####', '#.A##', '#.#k#', '##..#', '#####'];
const turned = (rows) =>
  [...rows[0]].map((_, x) =>
    rows
      .map((row) => row[x])
      .reverse()
      .join(''),
  );
const mirrored = (rows) => rows.map((row) => [...row].reverse().join(''));
const turns = [CRACK, turned(CRACK), turned(turned(CRACK)), turned(turned(turned(CRACK)))];

test.each([...turns, ...turns.map(mirrored)].map((rows) => [rows.join('\n')]))(
  'nothing passes a diagonal crack (%#)',
  (drawing) => {
    const table = onTable(drawing, {
      map: { light: 'dark' },
      figures: { A: { light: 30 }, k: { darkvision: 60 } },
    });
    expect(table.figure('k').state.lit).toBe(false);
    expect(table.refusal('A', { type: 'walk', path: [table.figure('k').at] })).toBe(
      'There is no step that way.',
    );
    table.order('A', 'end');
    expect(table.encounter.playOut().result).toBe('escaped');
    expect([...table.events('sighted'), ...table.events('sensed')]).toEqual([]);
  },
);

test('two part-moves in a round cost the same as one', () => {
  const table = onTable('A....\n.....\n.....\n.....\n....X');
  table.walk('A', [1, 1]);
  table.walk('A', [2, 2], [3, 3]);
  table.walk('A', [4, 4]);
  expect(table.at('A')).toEqual([4, 4]);
  expect(table.encounter.view('referee').figures[0].card.pointsLeft).toBe(0);
});

const JUNCTION = '#######\n#Af.k.#\n###.###\n###X###\n#######';
const TO_X = [
  [2, 1],
  [3, 1],
  [3, 2],
  [3, 3],
];

test.each([
  [7, 3, [3, 3]],
  [6, 3, [3, 2]],
  [4, 3, [1, 1]],
  [4, 0, [3, 3]],
])('with %i points and passing at %i, a figure behind an ally gets to %j', (move, passThrough, end) => {
  const table = onTable(JUNCTION, { rules: { passThrough }, figures: { A: { move } } });
  table.walk('A', ...TO_X);
  expect(table.at('A')).toEqual(end);
});

test('nobody stops on an ally, passes an enemy or cuts a corner, and a refusal changes nothing', () => {
  const table = onTable(JUNCTION, { figures: { A: { move: 12 } } });
  const before = table.encounter.view('referee');
  expect(() => table.walk('A', [2, 1])).toThrow(Refused);
  expect(() => table.walk('A', ...along(1, 2, 5))).toThrow('enemies cannot be passed');
  expect(() => table.walk('A', [2, 1], [3, 2])).toThrow('no step that way');
  expect(table.encounter.view('referee')).toEqual(before);
});

test('a rolled move has its dice and the remainder of the rate', () => {
  const dice = scriptedDice({ move: [6, 1, 4] });
  const table = onTable(`A${'.'.repeat(20)}`, { figures: { A: { move: 10 } } }, dice);
  table.order('A', ROLL);
  table.walk('A', ...along(0, 1, 20));
  expect(table.at('A')).toEqual([12, 0]);
  expect(dice.unused()).toEqual({});
});

test('a load slows a figure until it pays a point to drop it', () => {
  const table = onTable(`A${'.'.repeat(20)}`, { figures: { A: { move: 9, load: 3 } } });
  table.walk('A', ...along(0, 1, 20));
  table.order('A', 'end');
  expect(table.at('A')).toEqual([6, 0]);
  table.order('A', 'drop');
  table.walk('A', ...along(0, 7, 20));
  expect(table.at('A')).toEqual([14, 0]);
});

test.each([
  [3, [4, 0]],
  [4, [7, 0]],
])('dropped loot holds up a greedy pursuer on a 3 or less (%i)', (die, end) => {
  const table = onTable(
    `.k...A${'.'.repeat(40)}>`,
    { figures: { A: { move: 12, load: 1 }, k: { greedy: true } } },
    scriptedDice({ temptation: [die] }, 'rest'),
  );
  table.order('A', 'drop');
  table.playUntil(2);
  expect(table.at('k')).toEqual(end);
  table.playUntil(3);
  expect(table.at('k')[0] > end[0]).toBe(die > 3);
});

test('rolling beyond its stamina tires a figure until it rests', () => {
  const table = onTable(`A${'.'.repeat(20)}`, {
    rules: { tiring: true },
    figures: { A: { move: 9, stamina: 2 } },
  });
  const rates = [];
  for (let x = 1; x <= 4; x++) {
    table.order('A', ROLL);
    table.walk('A', [x, 0]);
    rates.push(table.figure('A').rate);
    table.order('A', 'end');
  }
  table.order('A', 'end');
  expect([...rates, table.figure('A').rate]).toEqual([9, 9, 8, 7, 9]);
});

test.each([
  [4, [5, 0]],
  [5, [2, 0]],
])('rough ground on a rolled move takes an agility check (%i)', (die, end) => {
  const table = onTable(
    'A.,...',
    { rules: { stumbling: true } },
    scriptedDice({ move: [6, 6], agility: [die] }),
  );
  table.order('A', ROLL);
  table.walk('A', ...along(0, 1, 5));
  expect(table.at('A')).toEqual(end);
});

test('an obstacle takes 3 points, ends the move and makes its cell rough', () => {
  const table = onTable('k....A.........', { figures: { A: { obstacles: 1 }, k: { move: 0 } } });
  table.order('A', 'scatter');
  table.playUntil(2);
  table.walk('A', [6, 0], ...along(0, 5, 14));
  expect(table.at('A')).toEqual([8, 0]);
  expect(table.refusal('A', { type: 'scatter' })).toBe('It has no obstacles.');
});

test('a pursuer catches from one step away at no cost, and with no binding both leave play', () => {
  const table = onTable('k......A.', { rules: { bindRounds: 'never' }, figures: { A: { move: 0 } } });
  const { result, figures, rounds } = table.encounter.playOut();
  expect([result, rounds, figures.map(({ fate }) => fate)]).toEqual(['all-caught', 1, ['caught', 'captor']]);
  expect(
    table.encounter
      .events('referee')
      .slice(-3)
      .map(({ type }) => type),
  ).toEqual(['move', 'caught', 'end']);
});

test('a pursuer runs over an exit but never stops on it', () => {
  const stopsAt = (move) => {
    const table = onTable('k..>.......A', { figures: { A: { move: 0 }, k: { move } } });
    table.playUntil(2);
    return table.at('k')[0];
  };
  expect([3, 4].map(stopsAt)).toEqual([2, 4]);
});

test('a figure is sighted in the middle of a move, though it ends out of sight', () => {
  const table = onTable('A......\n###.###\n###k###', { figures: { k: { move: 0 } } });
  table.playUntil(1);
  table.walk('A', ...along(0, 1, 6));
  table.walk('A', ...along(0, 4, 6));
  expect(table.events('sighted').map(({ figure, at }) => [figure, at])).toEqual([
    ['A', [3, 2]],
    ['k', [3, 0]],
  ]);
  expect(table.events('lost-sight').find(({ figure }) => figure === 'k').at).toEqual([3, 0]);
});

test.each([
  ['fog', 2],
  ['city', 4],
  ['woods', 6],
])('sight in %s reaches %i cells and no farther', (sightFeet, cells) => {
  const sees = (gap) => onTable(`A${'.'.repeat(gap - 1)}k`, { map: { sightFeet } }).events('sighted').length;
  expect([sees(cells), sees(cells + 1)]).toEqual([2, 0]);
});

test('a run that reaches the last round is unfinished', () => {
  const { result, rounds } = onTable(`k....A${'.'.repeat(60)}>`, {
    rules: { maxRounds: 3 },
  }).encounter.playOut();
  expect([result, rounds]).toEqual(['unfinished', 3]);
});

test('when the foes flee they move first', () => {
  const table = onTable('A...k....>', { party: { plan: 'pursue' }, foes: { plan: 'flee' } });
  const { result, quarry, rounds } = table.encounter.playOut();
  expect([result, quarry, rounds]).toEqual(['foes-escaped', 'foes', 1]);
});
