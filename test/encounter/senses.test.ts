import { expect, test } from 'vitest';
import { onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const DARK = { light: 'dark' };
const HALL = '########\n#A....k#\n########';
const CORNER = `A..${'#'.repeat(12)}\n##.${'.'.repeat(11)}k`;
const guarding = (figures, more = {}) => ({
  map: DARK,
  party: { plan: 'advance' },
  foes: { plan: 'guard' },
  figures: { ...figures, k: { disposition: 'vigilant', ...figures.k } },
  ...more,
});
const seenBy = (table, name) =>
  table
    .events('sighted')
    .filter(({ figure }) => figure === name)
    .map(({ target }) => target);
const signsOf = (table, name) =>
  table
    .events('sensed')
    .filter(({ figure }) => figure === name)
    .map(({ sign }) => sign);

test.each([
  ['darkvision 20 falls short', { k: { darkvision: 20 } }, []],
  ['darkvision 25 reaches', { k: { darkvision: 25 } }, ['A']],
  ['a torch shows its bearer', { A: { light: 30 } }, ['A']],
  ['the blind see no torch', { A: { light: 30 }, k: { blind: true } }, []],
  ['the invisible are not seen', { A: { invisible: true }, k: { darkvision: 60 } }, []],
  ['blindsense finds the invisible', { A: { invisible: true }, k: { blindsense: 25, blind: true } }, ['A']],
  ['sleepers see nothing', { A: { light: 30 }, k: { disposition: 'asleep' } }, []],
  [
    'the distracted notice an enemy within 30 feet',
    { A: { light: 30 }, k: { disposition: 'distracted' } },
    ['A'],
  ],
])('in a dark hall, %s', (_, figures, seen) => {
  expect(seenBy(onTable(HALL, guarding(figures), scriptedDice({})), 'k')).toEqual(seen);
});

test('blindsense works through walls', () => {
  expect(seenBy(onTable('A#k', guarding({ k: { blindsense: 10 } })), 'k')).toEqual(['A']);
});

test('a glow shows round a corner, unless the torch is covered or doused', () => {
  for (const state of [null, 'covered', 'doused']) {
    const table = onTable(
      `A${'.'.repeat(9)}${'#'.repeat(8)}\n${'#'.repeat(9)}.${'#'.repeat(8)}\n${'#'.repeat(9)}${'.'.repeat(8)}k`,
      guarding({ A: { light: 30, move: 12, darkvision: 30 } }),
    );
    if (state) table.order('A', { type: 'light', state });
    table.walk('A', ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((x) => [x, 0]));
    expect(signsOf(table, 'k')).toEqual(state ? [] : ['glow']);
    expect(seenBy(table, 'k')).toEqual([]);
  }
});

test('a covered torch still shows its bearer, and a doused one cannot be lit again', () => {
  const table = onTable(HALL, guarding({ A: { light: 30 } }));
  table.order('A', { type: 'light', state: 'covered' });
  expect([table.figure('k').sees(table.figure('A')), table.figure('A').sees(table.figure('k'))]).toEqual([
    true,
    false,
  ]);
  table.order('A', { type: 'light', state: 'doused' });
  expect(table.figure('k').sees(table.figure('A'))).toBe(false);
  expect(table.refusal('A', { type: 'light', state: 'lit' })).toBe('It has no burning light.');
});

test('the distracted get one spot check a round for an enemy far off', () => {
  const dice = scriptedDice({ spot: [6, 1] });
  const table = onTable(
    `A${'.'.repeat(9)}k`,
    guarding({ k: { disposition: 'distracted' } }, { map: {} }),
    dice,
  );
  table.order('A', 'end');
  expect(table.events('sighted').filter(({ figure }) => figure === 'k')).toMatchObject([{ round: 2 }]);
  expect(dice.unused()).toEqual({});
});

test('one who cannot see its own cell moves at half rate and cannot roll', () => {
  const table = onTable('A.........', { map: DARK, figures: { A: { move: 8 } } });
  expect(table.refusal('A', { type: 'gait', gait: 'rolled' })).toMatch('cannot roll');
  table.walk('A', ...[1, 2, 3, 4, 5, 6].map((x) => [x, 0]));
  expect(table.at('A')).toEqual([4, 0]);
});

function heardAfter(gait, figures, script) {
  const dice = scriptedDice(script);
  const table = onTable(CORNER, guarding({ ...figures, A: { darkvision: 30, ...figures.A } }), dice);
  table.order('A', { type: 'gait', gait });
  table.walk('A', [1, 0]);
  table.order('A', 'end');
  expect(dice.unused()).toEqual({});
  return signsOf(table, 'k');
}

test.each([
  ['running is heard with no roll', 'rolled', {}, { move: [1, 1] }, ['running']],
  ['so is armour at a walk', 'steady', { A: { clanks: true } }, {}, ['armour']],
  ['walking takes a check', 'steady', {}, { listen: [1] }, ['footsteps']],
  ['which may fail', 'steady', {}, { listen: [2] }, []],
  ['a good sneak is silent', 'creep', {}, { sneak: [2] }, []],
  ['a failed one is faint', 'creep', {}, { sneak: [3], listen: [1] }, ['scuttling']],
  ['armour is faint at best', 'creep', { A: { clanks: true } }, { sneak: [1], listen: [1] }, ['clinking']],
  ['the deaf hear nothing', 'rolled', { k: { deaf: true } }, { move: [1, 1] }, []],
  ['a sleeper 70 feet off hears nothing', 'rolled', { k: { disposition: 'asleep' } }, { move: [1, 1] }, []],
])('%s', (_, gait, figures, script, signs) => {
  expect(heardAfter(gait, figures, script)).toEqual(signs);
});

test('a shut door puts a noise out of earshot', () => {
  const heard = (door) => {
    const table = onTable(`.A${door}${'.'.repeat(18)}k`, guarding({ A: { clanks: true } }));
    table.walk('A', [0, 0]);
    table.order('A', 'end');
    return signsOf(table, 'k');
  };
  expect([heard("'"), heard('+')]).toEqual([['armour'], []]);
});

test('after a rolled move a figure listens as if distracted', () => {
  const signsAfter = (gait) => {
    const table = onTable(
      `A${'.'.repeat(14)}k.`,
      { map: { sightFeet: 'fog' }, figures: { k: { clanks: true } } },
      scriptedDice({ listen: [6, 6] }, 'rest'),
    );
    table.order('A', { type: 'gait', gait });
    table.walk('A', [1, 0]);
    table.order('A', 'end');
    table.walk('k', [16, 0]);
    table.order('k', 'end');
    return signsOf(table, 'A');
  };
  expect([signsAfter('steady'), signsAfter('rolled')]).toEqual([['armour'], []]);
});

test('a lure is heard where it lands, and only goes 30 feet along a line', () => {
  const table = onTable(`A${'.'.repeat(25)}k`, guarding({ A: { lures: 1 } }));
  expect(table.refusal('A', { type: 'lure', cell: 7 })).toMatch('30 feet');
  table.order('A', { type: 'lure', cell: 6 });
  expect(table.events('sensed')).toMatchObject([{ figure: 'k', sign: 'lure', place: [5, 0] }]);
});

test('a shout tells allies within earshot, and no others', () => {
  const table = onTable(`A.k${'.'.repeat(23)}mn`, { map: { sightFeet: 'fog' } });
  table.order('A', 'end');
  table.order('k', 'shout');
  expect(table.events('called')).toMatchObject([{ heardBy: ['m'] }]);
});
