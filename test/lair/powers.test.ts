import { expect, test } from 'vitest';
import { onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

function fight(drawing, A, { map, rules, script = {}, k } = {}) {
  const options = {
    map,
    rules: { contact: 'fight', firstInitiative: 'party', ...rules },
    party: { plan: 'fight' },
    foes: { plan: 'fight', morale: 12 },
    figures: { A: { hp: 20, ...A }, B: { hp: 20 }, k: { hp: 20, move: 0, ...k } },
  };
  return onTable(drawing, options, scriptedDice(script, 'rest'));
}

const use = (table, at) => table.order('A', { type: 'power', power: 0, cell: table.cell(at) });
const hpOf = (table, ...names) => names.map((name) => table.figure(name).state.hp);

/** Everyone stands still for so many halves. */
function wait({ encounter }, halves) {
  for (let i = 0; i < halves; i++) {
    const [round, turn] = [encounter.round, encounter.turn];
    while (encounter.round === round && encounter.turn === turn)
      encounter.perform(encounter.next(), { type: 'end' });
  }
}

test('a burst takes friend and foe within its radius, and stops at walls', () => {
  const table = fight('A...Bk#k', { powers: [{ name: 'Bomb', range: 30, radius: 15, damage: 3 }] });
  use(table, [4, 0]);
  expect(hpOf(table, 'A', 'B', 'k1', 'k2')).toEqual([20, 17, 17, 20]);
});

test('a power has its range and its uses', () => {
  const table = fight('A.......k', { powers: [{ name: 'Dart', range: 20, damage: 1 }] });
  const aimed = (x) => table.refusal('A', { type: 'power', power: 0, cell: x });
  expect(aimed(5)).toMatch(/out of range/);
  use(table, [4, 0]);
  while (!table.figure('A').mayMove) wait(table, 1);
  expect(aimed(4)).toMatch(/no such power left/);
});

test('a fire sheds light, burns once a round, and dies down', () => {
  const oil = { name: 'Oil', range: 30, burns: 2 };
  const script = { harm: [3, 4, 5], 'party/initiative': [6, 6, 6], 'foes/initiative': [1, 1, 1] };
  const table = fight('A....k', { darkvision: 60, powers: [oil] }, { map: { light: 'dark' }, script });
  use(table, [5, 0]);
  expect(table.figure('k').state.lit).toBe(true);
  wait(table, 4);
  expect(table.events('affected').map(({ round, damage }) => [round, damage])).toEqual([
    [1, 3],
    [2, 4],
  ]);
  expect(table.figure('k').state.lit).toBe(false);
});

test('a mind waits for a fire in its way to die', () => {
  const table = fight('A....k', { powers: [{ name: 'Oil', range: 30, burns: 2 }] }, { k: { move: 6 } });
  use(table, [2, 0]);
  table.playUntil(5);
  expect(table.events('affected')).toEqual([]);
  expect(table.events('attack').length).toBeGreaterThan(0);
});

test('dousing puts out carried and fixed lights', () => {
  const gust = { name: 'Gust', range: 30, radius: 5, douses: true };
  const table = fight('A...*k', { powers: [gust] }, { map: { light: 'dark' }, k: { light: 30 } });
  use(table, [5, 0]);
  expect([table.figure('k').light, table.figure('A').state.lit]).toEqual(['doused', false]);
});

test('no noise wakes one who has been put to sleep, but a wound does', () => {
  const sleep = { name: 'Sleep', range: 30, sleeps: true };
  const table = fight('A.Bk', { powers: [sleep] }, { script: { attack: [20] } });
  use(table, [3, 0]);
  table.order('B', 'shout');
  expect(table.figure('k').alertness).toBe('asleep');
  table.order('B', { type: 'attack', target: 2 });
  expect(table.events('woke')).toMatchObject([{ figure: 'k' }]);
});

test('a cure gives back no more than was lost', () => {
  const table = fight('AB..k', { powers: [{ name: 'Cure', heals: 8 }] });
  table.figure('B').state.hp = 15;
  use(table, [1, 0]);
  expect(hpOf(table, 'B')).toEqual([20]);
});

test('a hit that holds makes the next blow easier, and a figure makes all its attacks and nothing else', () => {
  const table = fight('.Ak', { attacks: 2, onHit: { holds: 1 } }, { script: { attack: [20, 1] } });
  table.order('A', { type: 'attack', target: 1 });
  expect(table.refusal('A', { type: 'walk', path: [0] })).toMatch(/begun its attacks/);
  table.order('A', { type: 'attack', target: 1 });
  expect(table.events('attack').map(({ edges }) => edges)).toEqual([[], ['held']]);
  expect(table.events('held')).toMatchObject([{ figure: 'k' }]);
});

test.each([
  ['A...k', null],
  ['A....k', 'It has walked more than half its rate.'],
])('with attackMove half, an attack after crossing %s is refused: %s', (drawing, refusal) => {
  const table = fight(drawing, {}, { rules: { attackMove: 'half' } });
  table.walk('A', ...Array.from({ length: drawing.length - 2 }, (_, i) => [i + 1, 0]));
  expect(table.refusal('A', { type: 'attack', target: 1 })).toBe(refusal);
});

test('a lever costs 1 point, and whoever reaches it can throw it back', () => {
  const levers = [{ name: 'Gate', at: [1, 0], door: { at: [3, 0], state: 'open' }, noise: 'faint' }];
  const table = fight('A..=.k', {}, { map: { levers } });
  table.order('A', { type: 'pull', lever: 0 });
  expect([table.encounter.world.doors, table.figure('A').move.spent]).toEqual([['open'], 2]);
  table.order('A', { type: 'pull', lever: 0 });
  expect(table.encounter.world.doors).toEqual(['shut']);
  expect(table.events('noise')).toHaveLength(1);
});

test('a lever is unknown to strangers until they see it', () => {
  const table = fight('A.+..k', {}, { map: { levers: [{ name: 'Gong', at: [4, 0], noise: 'loud' }] } });
  expect(table.encounter.view('party').lair.levers).toEqual([]);
  table.walk('A', [1, 0], [2, 0]);
  expect(table.encounter.view('party').lair.levers).toMatchObject([{ name: 'Gong', pulled: false }]);
});
