import { expect, test } from 'vitest';
import { measure } from '../../src/board/ruler.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn, onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const FACES = Array.from({ length: 20 }, (_, i) => i + 1);
const ARCHER = { missile: { range: 60 }, hp: 50, armourClass: 11 };

function duel(drawing, { map, rules, first = 'party' } = {}) {
  return drawn(drawing, {
    map,
    rules: { contact: 'fight', firstInitiative: first, firstMove: first, ...rules },
    party: { plan: 'fight' },
    foes: { plan: 'fight' },
    figures: { A: ARCHER, k: ARCHER },
  });
}

/** How many faces of the d20 hit. */
function hits(scenario, shooter = 'A') {
  return FACES.filter((die) => {
    const table = onTable(scenario, {}, scriptedDice({ attack: [die] }, 'rest'));
    table.order(shooter, { type: 'attack', target: shooter === 'A' ? 1 : 0 });
    return table.events('attack')[0].damage > 0;
  }).length;
}

const onLine = (kind, more) => ({ map: { doors: [{ line: [4, 0, 4, 1], kind, ...more }] } });

test.each([
  ['open ground', duel('A...k'), 0],
  ['a slit', duel('A..|k'), 5],
  ['a slit on a line', duel('A...k', onLine('slit')), 5],
  ['a low wall', duel('A.._k'), 2],
  ['a window', duel('A..:k'), 2],
  ['a portcullis', duel('A..=k'), 2],
  ['a raised portcullis', duel('A..^k'), 0],
  ['a low wall that it does not stand beside', duel('A._.k'), 0],
  ['a stated cover', duel('A...k', onLine('window', { cover: 7 })), 7],
  ['a slit, with cover off', duel('A..|k', { rules: { cover: false } }), 0],
])('%s takes exactly its cover off the chance to hit', (_, scenario, cover) => {
  expect(hits(scenario)).toBe(10 - cover);
});

test('a thicket gives cover 2', () => {
  const scenario = duel('A...k');
  expect(hits({ ...scenario, map: { rows: '....h' } })).toBe(8);
});

test('a slit shields only those behind it', () => {
  expect(hits(duel('A|k', { first: 'foes' }), 'k')).toBe(10);
});

test.each([
  ['|', { line: true, cost: null }],
  ['_', { line: true, cost: null }],
  ['%', { line: false, cost: 4 }],
])('what %s stops', (mark, expected) => {
  const { board } = setUp(drawn(`A.${mark}.k`));
  expect(measure(board, 0, 4, 'alternating')).toEqual(expected);
});

test('a curtain stops light, and one who stands in it sees both ways', () => {
  const table = onTable('A.%.k', { map: { light: 'dark' }, figures: { A: { light: 30 } } });
  expect(table.figure('k').state.lit).toBe(false);
  table.walk('A', [1, 0], [2, 0]);
  expect(table.figure('A').sees(table.figure('k'))).toBe(true);
});

test.each([
  ['small', 'exit'],
  ['medium', 'caught'],
])('a %s fugitive at a crawlway ends as %s', (size, fate) => {
  expect(onTable('k......A.o...>', { figures: { A: { size } } }).encounter.playOut().figures[0].fate).toBe(
    fate,
  );
});

test('a large pursuer cannot follow through a crawlway, even by a player’s command', () => {
  const table = onTable('A.o.k', { foes: { plan: 'guard' }, party: { plan: 'advance' } });
  table.walk('A', [1, 0], [2, 0]);
  expect(table.at('A')).toEqual([1, 0]);
  expect(table.refusal('A', { type: 'shut', door: 0 })).toMatch(/no door/);
});

test('one who has shot from a slit can duck out of sight again, but not from behind a window', () => {
  const table = onTable(duel('A..|k', { first: 'foes' }));
  table.order('k', 'hide');
  expect(table.figure('A').sees(table.figure('k'))).toBe(false);
  expect(onTable(duel('A..:k', { first: 'foes' })).refusal('k', { type: 'hide' })).toMatch(/hiding spot/);
});
