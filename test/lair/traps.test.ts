import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { outcomesOf, sampling, shareOf } from '../support/cases.ts';
import { drawn, onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const HALL = `
  #########
  #A......>
  #########
  #k#######`;
const PIT = { name: 'Pit', at: [3, 1], damage: 2, holds: 2 };
const east = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => [from + i, 1]);

function lair(trap, { party = {}, A = {}, drawing = HALL, contact = 'fight' } = {}) {
  return drawn(drawing, {
    map: { traps: [{ ...PIT, ...trap }] },
    rules: { contact },
    party: { plan: 'advance', route: [[8, 1]], ...party },
    foes: { plan: 'guard' },
    figures: { A: { hp: 10, ...A }, B: { hp: 10 }, k: { disposition: 'asleep' } },
  });
}

const rolling = (scenario, script) => onTable(scenario, {}, scriptedDice(script, 'rest'));

test.each([0, 1, 2, 3, 4, 5, 6])('a lone walker with spot %i springs a trap with chance 1 - s/6', (spot) => {
  const sprung = [1, 2, 3, 4, 5, 6].filter((die) => {
    const table = rolling(lair({}, { A: { spot } }), { trap: [die] });
    table.encounter.playOut();
    expect(table.events('trap')).toMatchObject([{ figure: 'A', name: 'Pit' }]);
    return table.events('trap')[0].sprung;
  });
  expect(sprung.length).toBe(6 - spot);
});

test.each([
  ['creep', (4 / 6) ** 2],
  ['walk', 4 / 6],
  ['rush', 1],
])('at a %s it is hurt with chance %d', (pace, chance) => {
  const outcomes = outcomesOf(lair({}, { A: { spot: 2, move: 12, gait: 'auto' }, party: { pace } }), 600);
  const hurt = shareOf(outcomes, ({ figures }) => figures[0].hp < 10);
  expect(Math.abs(hurt - chance)).toBeLessThanOrEqual(sampling(chance, 600));
});

test('a found trap stops the walk, and is crossed safely for 3 points more', () => {
  const table = rolling(lair({}), { trap: [1] });
  table.walk('A', ...east(2, 7));
  expect(table.at('A')).toEqual([2, 1]);
  expect(table.encounter.view('party').lair.traps).toMatchObject([{ name: 'Pit', spent: false }]);
  table.walk('A', ...east(3, 7));
  expect(table.at('A')).toEqual([4, 1]);
  expect(table.figure('A').state.hp).toBe(10);
});

test('a mind goes round a trap that it has found', () => {
  const drawing = HALL.replace('#########', '#.......#');
  const table = rolling(lair({}, { drawing }), { trap: [1] });
  expect(table.encounter.playOut().figures[0].fate).toBe('exit');
  expect(table.events('move').flatMap(({ path }) => path)).not.toContainEqual([3, 1]);
});

test('a trap shows to its owners from the start, and to the others once it springs', () => {
  const table = rolling(lair({}), { trap: [6] });
  expect(table.encounter.view('party').lair.traps).toEqual([]);
  expect(table.encounter.view('foes').lair.traps).toHaveLength(1);
  table.walk('A', ...east(2, 7));
  expect(table.encounter.view('party').lair.traps).toMatchObject([{ spent: true }]);
  expect(table.encounter.view('foes').lair.traps).toMatchObject([{ spent: false }]);
  expect(table.events('trap', 'foes')).toEqual([]);
});

test('one who is held loses so many moves, and with fights off is not wounded', () => {
  const table = rolling(lair({}, { contact: 'caught' }), { trap: [6] });
  table.encounter.playOut();
  expect(
    table
      .events('gait')
      .map(({ round }) => round)
      .slice(0, 2),
  ).toEqual([1, 4]);
  expect(table.events('held').map(({ round }) => round)).toEqual([2, 3]);
  expect(table.events('affected')[0]).not.toHaveProperty('damage');
});

test('an ally spends its move to free one who is held', () => {
  const table = rolling(lair({}, { drawing: HALL.replace('#A.', '#BA') }), { trap: [6, 6] });
  table.walk('A', [3, 1]);
  expect(table.refusal('B', { type: 'free', target: 0 })).toMatch(/beside/);
  table.walk('B', [2, 1]);
  table.order('B', { type: 'free', target: 0 });
  table.playUntil(2);
  expect(table.figure('A').mayMove).toBe(true);
});

test('a save escapes the harm, but not the noise', () => {
  const table = rolling(lair({ save: 2, noise: 'loud' }), { trap: [6], save: [2] });
  table.walk('A', ...east(2, 7));
  expect(table.figure('A').state.hp).toBe(10);
  expect(table.figure('A').mayMove).toBe(true);
  expect(table.events('noise')).toMatchObject([{ noise: 'din' }]);
});

test('owners cross their own traps freely', () => {
  const table = rolling(lair({ owner: 'party' }), { trap: [] });
  table.walk('A', ...east(2, 7));
  expect([table.at('A'), table.events('trap')]).toEqual([[7, 1], []]);
});

test.each([
  [false, 1],
  [true, 2],
])('with rearms %s, it springs on %i of two groups that pass', (rearms, times) => {
  const scenario = lair({ holds: 0, rearms }, { A: { spot: 0 } });
  const [party] = scenario.groups;
  scenario.groups.push({ ...party, name: 'Late', arrives: 4, figures: [{ ...party.figures[0], name: 'L' }] });
  const table = onTable(scenario, {}, seededDice('twice'));
  table.encounter.playOut();
  expect(table.events('trap')).toHaveLength(times);
});

test('a trap can kill', () => {
  const table = rolling(lair({ damage: 10 }), { trap: [6] });
  expect(table.encounter.playOut().result).toBe('party-down');
  expect(table.events('down', 'party')).toMatchObject([{ figure: 'A', by: 'Pit' }]);
  expect(table.events('down', 'foes')).toEqual([]);
});

test('a portcullis falls, all its leaves, as soon as nobody is under it', () => {
  const drawing = `
    #..^....#
    #A.^....>
    #########
    #k#######`;
  const table = rolling(lair({ damage: undefined, holds: 0, door: { at: [3, 1] } }, { drawing }), {
    trap: [6],
  });
  table.walk('A', [2, 1], [3, 1]);
  expect(table.encounter.world.doors).toEqual(['shut', 'open']);
  table.walk('A', [4, 1]);
  expect(table.encounter.world.doors).toEqual(['shut', 'shut']);
});

test('a pursuer catches one who is held, though it is not running', () => {
  const scenario = drawn('#A......k>', {
    map: { traps: [{ name: 'Net', at: [2, 0], holds: 3 }] },
    party: { plan: 'advance', route: [[9, 0]], orders: [{ when: 'contact', do: { plan: 'advance' } }] },
    figures: { A: { spot: 0 } },
  });
  expect(onTable(scenario).encounter.playOut().figures[0].fate).toBe('caught');
});
