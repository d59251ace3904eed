import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { recordRun } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn, onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const ofType = (events, type) => events.filter((event) => event.type === type);
const advancing = (route, more = {}) => ({ plan: 'advance', route, ...more });
const watching = (disposition, more = {}) => ({ disposition, ...more });

const ROOM = `
  ################....#
  A................k..#
  ################..m.#
  ################....#`;

test('a guard goes to its given post, and is ambushing only there', () => {
  const table = onTable(ROOM, {
    party: advancing([[18, 1]], { pace: 'creep' }),
    foes: { plan: 'guard' },
    figures: { k: watching('vigilant', { post: [16, 3] }), m: watching('distracted') },
  });
  table.playUntil(2);
  expect(table.events('ambushing')).toMatchObject([{ figure: 'k', at: [16, 3] }]);
  expect(table.events('called')).toMatchObject([{ figure: 'k', heardBy: ['m'] }]);
  expect(table.figure('m').alertness).toBe('distracted');
  table.playUntil(3);
  expect(table.events('ambushing').at(-1)).toMatchObject({ figure: 'm', round: 2, at: [16, 0] });
});

function pastASpot(script, party = {}, foes = {}) {
  const rules = { surprise: 'by-side' };
  const scenario = drawn('A.............\n##########h###', { rules, party: advancing([[13, 0]], party) });
  scenario.groups.push({
    name: 'Foes',
    side: 'foes',
    plan: 'guard',
    ...foes,
    figures: [{ name: 'k', at: [10, 1], disposition: 'ambushing' }],
  });
  const table = onTable(scenario, {}, scriptedDice({ hide: [1], ...script }, 'rest'));
  table.encounter.playOut();
  return { contact: table.events('contact')[0], table };
}

test('by side, an ambusher in a hiding spot springs when an enemy steps beside it, unless it is spotted first', () => {
  expect(pastASpot({ spot: [1, 2] }).contact).toMatchObject({
    meeting: 'hiding-spot',
    opening: 'foes-surprise',
  });
  expect(pastASpot({ spot: [1, 1] }).contact).toMatchObject({ opening: 'initiative' });
  expect(pastASpot({ spot: [] }, { entry: 'bold' }).contact).toMatchObject({ opening: 'foes-surprise' });
});

test('a trigger cell springs it from afar', () => {
  const { contact, table } = pastASpot({}, {}, { trigger: [3, 0] });
  expect(contact).toMatchObject({ round: 1, meeting: 'hiding-spot' });
  expect(table.events('move')[0].path.at(-1)).toEqual([3, 0]);
});

test('by side, until it has had a move, a fugitive is caught only by a pursuer that began beside it', () => {
  const { table } = pastASpot({}, {}, { trigger: [3, 0] });
  expect(table.events('move').find(({ figure }) => figure === 'k')).toMatchObject({ round: 2 });
  expect(table.events('caught').filter(({ round }) => round === 2)).toEqual([]);
  expect(pastASpot({ spot: [6] }).table.events('caught')).toMatchObject([{ round: 3, by: 'k' }]);
});

test('a wary party turns bold once it has noticed a sign', () => {
  const enters = (disposition) => {
    const figures = {
      k: watching('ambushing'),
      m: watching(disposition, { move: 0, deaf: true, blind: true }),
    };
    const drawing = '##########k.m\nA............';
    const table = onTable(
      drawing,
      {
        map: { light: 'dark' },
        party: advancing([[11, 1]], { entry: 'wary' }),
        foes: { plan: 'guard' },
        figures: { ...figures, A: { light: 5 } },
      },
      scriptedDice({ listen: Array(20).fill(6) }, 'rest'),
    );
    table.encounter.playOut();
    return table.events('contact')[0].bold;
  };
  expect([enters('asleep'), enters('noisy')]).toEqual([false, true]);
});

test('a cunning guard fetches another group, and a dim one does not', () => {
  const fetched = (wits) => {
    const scenario = drawn(
      `${'#'.repeat(22)}...######\nA${'.'.repeat(22)}k.+.....\n${'#'.repeat(22)}...######`,
      {
        party: advancing([[23, 1]], { pace: 'creep' }),
        foes: { plan: 'guard', wits },
        figures: { A: { sneak: 6 }, k: watching('vigilant') },
      },
    );
    scenario.groups.push({
      name: 'Barracks',
      side: 'foes',
      plan: 'guard',
      figures: [{ name: 'Orc', at: [30, 1], disposition: 'asleep' }],
    });
    const { events } = recordRun(setUp(scenario), 'fetch');
    const before = events.slice(
      0,
      events.findIndex(({ type }) => type === 'contact'),
    );
    return [
      ofType(before, 'woke').map(({ by }) => by),
      ofType(before, 'ambushing')
        .map(({ figure, at }) => [figure, at[0]])
        .sort(),
    ];
  };
  expect(fetched('cunning')).toEqual([
    ['k'],
    [
      ['Orc', 22],
      ['k', 22],
    ],
  ]);
  expect(fetched('dim')).toEqual([[], [['k', 22]]]);
});

test('a party keeps its marching order and the rate of its slowest, there and back', () => {
  const table = onTable('CBA.........', {
    party: advancing([
      [11, 0],
      [4, 0],
    ]),
    figures: { A: { move: 12 }, B: { move: 4 }, C: { move: 12 } },
  });
  table.playUntil(2);
  expect(['A', 'B', 'C'].map((name) => table.at(name)[0])).toEqual([6, 5, 4]);
  const { result, opening } = table.encounter.playOut();
  expect([result, opening]).toEqual(['slipped-past', null]);
  expect(['A', 'B', 'C'].map((name) => table.at(name)[0])).toEqual([6, 5, 4]);
});

test('at a sign a party halts, covers its light and sends its scout ahead', () => {
  const party = advancing([[23, 0]], { halt: 1, cover: true, scout: 'B' });
  const table = onTable(
    `BA${'.'.repeat(22)}k`,
    {
      map: { light: 'dark' },
      party,
      foes: { plan: 'guard' },
      figures: {
        A: { light: 10 },
        B: { darkvision: 30, move: 12 },
        k: watching('noisy', { blind: true, deaf: true }),
      },
    },
    seededDice('halt'),
  );
  table.playUntil(3);
  expect(table.events('light')).toMatchObject([{ round: 2, figure: 'A', state: 'covered' }]);
  expect(table.events('move').filter(({ round }) => round === 2)).toMatchObject([
    { figure: 'B', aim: 'scout' },
  ]);
});

test('a party that means to slip by leaves sleepers alone, and one that does not closes on them', () => {
  const opening = (slipBy) =>
    onTable('A...........>\n.............\n......k......', {
      party: advancing([[12, 0]], { pace: 'creep', slipBy }),
      foes: { plan: 'guard' },
      figures: { k: watching('asleep') },
    }).encounter.playOut();
  expect(opening(true)).toMatchObject({
    opening: 'no-contact',
    result: 'slipped-past',
    figures: [{ fate: 'exit' }, { disposition: 'asleep' }],
  });
  expect(opening(false).opening).toBe('party-surprise');
});

test('a patrol walks its route round and round', () => {
  const table = onTable('k.....\n.####.\n......\n######\nA#####', {
    party: { plan: 'guard' },
    foes: {
      plan: 'patrol',
      route: [
        [5, 0],
        [5, 2],
        [0, 2],
        [0, 0],
      ],
    },
  });
  const { result, opening } = table.encounter.playOut();
  const trodden = table.events('move').flatMap(({ path }) => path.slice(1).map(String));
  expect([result, opening]).toEqual(['no-chase', 'no-contact']);
  expect(trodden.slice(14, 28)).toEqual(trodden.slice(0, 14));
  expect(new Set(trodden).size).toBe(14);
});

test('a patrol goes to look at a noise', () => {
  const table = onTable('A.........\n#########.\nk.........', {
    party: { plan: 'guard' },
    foes: { plan: 'patrol', route: [[1, 2]] },
    figures: { A: watching('noisy') },
  });
  expect(table.encounter.playOut().opening).not.toBe('no-contact');
  expect(table.events('move').find(({ aim }) => aim === 'investigate').reason).toMatch('revelry');
});

test('a mindless guard that starts at its post is ambushing, and one that does not is vigilant', () => {
  const table = onTable(ROOM, {
    party: advancing([[18, 1]]),
    foes: { plan: 'guard', nature: 'mindless' },
    figures: { m: { post: [18, 2] } },
  });
  expect(table.events('disposition').map(({ disposition }) => disposition)).toEqual([
    'vigilant',
    'ambushing',
  ]);
});

test('running past a sleeping guard is no contact, so the chase goes on unbroken', () => {
  const scenario = drawn(`k.....A${'.'.repeat(14)}>\n${'.'.repeat(22)}\n${'.'.repeat(22)}`);
  scenario.groups.push({
    name: 'Sleeper',
    side: 'foes',
    plan: 'guard',
    figures: [{ name: 'Orc', at: [14, 2], disposition: 'asleep' }],
  });
  expect(onTable(scenario).encounter.playOut()).toMatchObject({
    opening: 'no-contact',
    result: 'escaped',
    rounds: 3,
  });
});

test('a corner ambush springs on the line, though nobody can see in the dark', () => {
  const table = onTable('##########k..\nA............', {
    map: { light: 'dark' },
    party: advancing([[12, 1]], { pace: 'creep' }),
    foes: { plan: 'guard' },
    figures: { A: { sneak: 6, spot: 0 }, k: watching('ambushing') },
  });
  expect(table.encounter.playOut().opening).toBe('foes-surprise');
});
