import { expect, test } from 'vitest';
import { checkScenario } from '../../src/scenario/check.ts';
import { InputError } from '../../src/scenario/problem.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { writeScenario } from '../../src/scenario/write.ts';
import { drawn, onTable } from '../support/drawn.ts';

const HALL = `
  A..................k
  ####################
  ###################m`;
const east = (to) => Array.from({ length: to }, (_, i) => [i + 1, 0]);

function guarded(orders, drawing = HALL, more = {}) {
  const guard = { disposition: 'vigilant' };
  return drawn(drawing, {
    rules: { contact: 'fight' },
    party: { plan: 'advance', route: [[10, 0]] },
    foes: { plan: 'guard', orders },
    figures: { k: guard, m: guard },
    ...more,
  });
}

const takers = (table) => table.events('order').map(({ round, figures }) => [round, ...figures]);

test('an order fires once, for those whom it names', () => {
  const table = onTable(guarded([{ when: { round: 2 }, who: 'K', do: 'hold' }]));
  table.playUntil(4);
  expect(takers(table)).toEqual([[2, 'k']]);
  expect(table.events('order')[0].words).toBe('In round 2, K holds fast');
  expect(table.events('order', 'party')).toEqual([]);
});

test('an enemy that is seen to pass through a cell fires it, for those whom the word can reach', () => {
  const table = onTable(guarded([{ when: { enters: [2, 0] }, do: { plan: 'flee' } }]));
  table.walk('A', ...east(4));
  table.order('A', 'end');
  expect(takers(table)).toEqual([[1, 'k']]);
  expect([table.figure('k').stance, table.figure('m').stance]).toEqual(['flee', 'guard']);
});

test('an enemy that passes unseen fires nothing', () => {
  const table = onTable(guarded([{ when: { enters: [2, 0] }, do: 'hold' }], HALL.replace('..k', '%.k')));
  table.walk('A', ...east(4));
  table.order('A', 'end');
  expect(takers(table)).toEqual([]);
});

test('one who falls back unwatched lies in wait again, and can surprise a second time', () => {
  const scenario = guarded([{ when: 'contact', do: { fallBack: [8, 0] } }], 'A..k.%.......', {
    party: { plan: 'advance', route: [[12, 0]] },
    rules: { contact: 'fight', firstInitiative: 'foes' },
    figures: { A: { spot: 0, hp: 50 }, k: { disposition: 'vigilant', hp: 50, move: 9 } },
  });
  const table = onTable(scenario);
  table.walk('A', [1, 0]);
  while (!table.figure('k').mayMove) table.order('A', 'end');
  table.walk('k', [4, 0], [5, 0], [6, 0], [7, 0], [8, 0]);
  table.order('k', 'done');
  table.encounter.playOut();
  expect(table.events('contact').map(({ opening }) => opening)).toEqual(['initiative', 'foes-surprise']);
});

test('a group is off the board until its round, and the run waits for it', () => {
  const table = onTable('k......A', { foes: { arrives: 9 } });
  expect(table.encounter.view('referee').figures.map(({ name }) => name)).toEqual(['A']);
  expect(table.encounter.playOut().result).toBe('all-caught');
  expect(table.events('arrived')).toMatchObject([{ round: 9, figure: 'k' }]);
});

test('nobody waits for a group that would find the place empty', () => {
  expect(onTable('k....A.>', { foes: { arrives: 9 } }).encounter.playOut()).toMatchObject({
    result: 'escaped',
    rounds: 1,
  });
});

test('once the intruders have left, nobody hunts on while one of their own lies hidden', () => {
  const table = onTable({
    hotfoot: 1,
    map: {
      rows: ['..........>', '###########', '.h#........'].join('\n'),
      traps: [{ name: 'Pit', at: [9, 2], holds: 1 }],
    },
    rules: { contact: 'fight' },
    groups: [
      {
        name: 'Party',
        side: 'party',
        plan: 'advance',
        route: [[10, 0]],
        figures: [{ name: 'A', at: [0, 0], move: 6 }],
      },
      { name: 'Routed', side: 'foes', plan: 'flee', figures: [{ name: 'k', at: [0, 2] }] },
      {
        name: 'Hunters',
        side: 'foes',
        plan: 'pursue',
        lastSeen: [10, 2],
        figures: [{ name: 'm', at: [3, 2], move: 1 }],
      },
    ],
  });
  const { rounds, figures } = table.encounter.playOut();
  expect(figures.map(({ fate }) => fate)).toEqual(['exit', 'eluded', 'stayed']);
  expect(rounds).toBe(table.events('escaped')[0].round);
});

const withMap = (map) => ({ ...guarded([]), map: { ...guarded([]).map, ...map } });

test.each([
  [guarded([{ when: 'alarm', who: 'n', do: 'hold' }]), /is for "n", who is not of that group/, 'who: n'],
  [guarded([{ when: 'alarm', do: { fetch: 'A' } }]), /to fetch "A", who is not on its side/, 'fetch'],
  [guarded([{ when: 'alarm', do: { pull: 'Gate' } }]), /"Gate", which is no lever/, 'pull'],
  [guarded([{ when: 'alarm', do: { goTo: [1, 1] } }]), /leads to \[1, 1\], which is in rock/, 'goTo'],
  [guarded([{ when: 'alarm', do: { pace: 'rush', entry: 'bold' } }]), /one thing under "do"/, 'rush'],
  [
    withMap({ traps: [{ name: 'Pit', at: [3, 1], holds: 1 }] }),
    /"Pit" is at \[3, 1\], which is in rock/,
    'Pit',
  ],
  [withMap({ levers: [{ name: 'Gate', at: [3, 0], door: { at: [5, 0] } }] }), /where there is none/, 'Gate'],
])('bad input gets a message with its line: %#', (scenario, message, onLine) => {
  const text = writeScenario(scenario);
  const line = text.split('\n').findIndex((each) => each.includes(onLine)) + 1;
  expect(() => readScenario(text)).toThrow(InputError);
  expect(() => readScenario(text)).toThrow(new RegExp(`^Line ${line}: .*${message.source}`));
});

test.each([
  [{ round: 101 }, /a run ends with round 100/],
  [{ losses: 2 }, /nobody is left/],
  [{ within: 2 }, /5 feet wide/],
  [{ enters: [19, 2] }, /no enemy has a way there/],
])('an order for %j gets a warning that it can never fire', (when, why) => {
  const warned = checkScenario(guarded([{ when, do: 'hold' }])).filter(({ cause }) =>
    /never fire/.test(cause),
  );
  expect(warned).toMatchObject([{ severity: 'warning', cause: expect.stringMatching(why) }]);
});

test('a lair as people type it reads as a clean one', () => {
  const clean = { ...withMap({ traps: [{ name: 'Pit', at: [3, 0], damage: '1d6', noise: 'loud' }] }) };
  clean.groups = guarded([
    { when: { within: 10 }, do: { fallBack: [[18, 0]] } },
    { when: 'alarm', do: 'keep-back' },
  ]).groups;
  const typed = writeScenario(clean)
    .replace('1d6, noise: loud', '1D6, Noise: LOUD')
    .replace('within: 10', 'Within: 10 ft')
    .replace('fallBack', 'fall back')
    .replace('alarm, do: keep-back', 'Alarm, do: Keep back');
  expect(readScenario(typed)).toEqual(readScenario(writeScenario(clean)));
  expect(typed).toMatch(/LOUD[\s\S]*10 ft.*fall back[\s\S]*Keep back/);
});
