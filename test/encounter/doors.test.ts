import { expect, test } from 'vitest';
import { drawn, onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const changes = (table) => table.events('door').map(({ round, change }) => `${round} ${change}`);
const rollers = (table) =>
  table.events('check').map(({ rolls }) => rolls.map(({ figure }) => figure).join(''));

test('opening a door costs a point and takes effect at once', () => {
  const table = onTable('#A.+.k#');
  expect(table.events('sighted')).toEqual([]);
  table.walk('A', [2, 0]);
  table.order('A', { type: 'open', door: 0 });
  expect(table.events('sighted')).toHaveLength(2);
  expect(table.encounter.view('party').figures[0].card.pointsLeft).toBe(4);
  table.order('A', { type: 'shut', door: 0 });
  expect(table.events('lost-sight')).toHaveLength(2);
});

test('a door cannot be shut on someone in it', () => {
  const table = onTable("Af'.");
  table.walk('f', [2, 0]);
  table.walk('A', [1, 0]);
  expect(table.refusal('A', { type: 'shut', door: 0 })).toBe('Someone stands in the doorway.');
});

test('those at a stuck door make one imperfect check a round, and it is loud', () => {
  const dice = scriptedDice({ force: [6, 6, 6, 2] });
  const table = onTable('D.CBA!..>', { figures: { B: { force: 3 }, D: { move: 0, force: 6 } } }, dice);
  table.playUntil(3);
  expect(changes(table)).toEqual(['1 held', '2 forced']);
  expect(rollers(table)).toEqual(['BA', 'BA']);
  expect(table.events('noise')[0]).toMatchObject({ noise: 'forcing', loud: true });
  expect(dice.unused()).toEqual({});
});

test('a locked door takes two successes at forcing', () => {
  const table = onTable('AL..>', {}, scriptedDice({ force: [1, 6, 2] }));
  expect(table.encounter.playOut().figures[0].fate).toBe('exit');
  expect(changes(table)).toEqual(['1 cracked', '2 held', '3 forced']);
});

test('only the best picks a lock, however many stand by', () => {
  const table = onTable(
    'CBAL..>',
    { figures: { B: { pick: 3 }, A: { pick: 1 } } },
    scriptedDice({ pick: [4, 3] }),
  );
  table.encounter.playOut();
  expect(changes(table)).toEqual(['1 held', '2 picked']);
  expect(rollers(table)).toEqual(['B', 'B']);
});

test('a key opens a locked door like a plain one', () => {
  const table = onTable('AL..>', { party: { holdsKeys: true } }, scriptedDice({}));
  expect(table.encounter.playOut().rounds).toBe(1);
  expect(changes(table)).toEqual(['1 unlocked']);
});

test('a portcullis rises when the strength of those at it reaches its weight', () => {
  const lifts = (drawing) => {
    const table = onTable(drawing, {}, scriptedDice({}));
    table.order('A', { type: 'lift', door: 0 });
    return table.events('heaved').map(({ strength, success }) => [strength, success])[0];
  };
  expect(lifts('C.BA=.>')).toEqual([20, false]);
  expect(lifts('.CBA=.>')).toEqual([30, true]);
  expect(lifts('..BA=C>')).toEqual([20, false]);
});

test('a spiked door must be forced, and patience waits while pursuers work at it', () => {
  const dice = scriptedDice({ force: [6, 6, 6, 6, 6, 1] }, 'rest');
  const table = onTable("k...'A.........", { foes: { wits: 'dim' }, figures: { A: { spikes: 1 } } }, dice);
  table.order('A', { type: 'spike', door: 0 });
  while (!table.encounter.over) {
    if (table.encounter.turn === 'party') table.order('A', 'end');
    else table.encounter.step();
  }
  expect(changes(table).at(-1)).toBe('6 forced');
  expect(table.encounter.outcome().result).toBe('all-caught');
});

const SECRET = '###.###\n###S###\n#A....#\n#######';

test('ten passes of a secret door give one check, and until it is found it is wall', () => {
  const dice = scriptedDice({ spot: [2] });
  const table = onTable(SECRET, {}, dice);
  for (let pass = 0; pass < 10; pass++) {
    table.walk('A', ...(pass % 2 ? [4, 3, 2, 1] : [2, 3, 4, 5]).map((x) => [x, 2]));
    table.order('A', 'end');
  }
  table.walk('A', [2, 2], [3, 2]);
  expect(table.events('check')).toHaveLength(1);
  const into = (point) => table.refusal('A', { type: 'walk', path: [table.cell(point)] });
  expect(into([3, 1])).toBe(into([3, 3]));
  expect(table.encounter.view('party').doors).toEqual([null]);
});

test('a secret door that is spotted opens like any other', () => {
  const table = onTable(SECRET, {}, scriptedDice({ spot: [1] }));
  table.walk('A', [2, 2], [3, 2]);
  table.walk('A', [3, 1], [3, 0]);
  expect(table.at('A')).toEqual([3, 0]);
});

test('seeing a secret door used reveals it', () => {
  const table = onTable('###.###\n###S###\n#k.A..#', { party: { knowsSecrets: true } });
  table.walk('A', [3, 1], [3, 0]);
  table.order('A', { type: 'shut', door: 0 });
  expect(table.encounter.view('foes').doors).toEqual(['shut']);
});

test('allies of different groups lift together, and try again when the last comes up', () => {
  const scenario = drawn(`C${'.'.repeat(33)}BA=..>`, { figures: { C: { move: 3 } } });
  const [party] = scenario.groups;
  scenario.groups = party.figures.map((figure) => ({
    ...party,
    name: `Group ${figure.name}`,
    figures: [figure],
  }));
  expect(
    onTable(scenario)
      .encounter.playOut()
      .figures.map(({ fate }) => fate),
  ).toEqual(['exit', 'exit', 'exit']);
});
