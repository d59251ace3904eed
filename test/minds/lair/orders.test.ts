import { expect, test } from 'vitest';
import { seededDice } from '../../../src/dice/dice.ts';
import { drawn, onTable } from '../../support/drawn.ts';
import { SEEDS } from '../table.ts';
import { FIGHTS, STOUT, toTheEnd, WAITING } from './runs.ts';

const GUARD = { disposition: 'vigilant' };
const bidden = (...orders) => ({ plan: 'guard', orders });
const start = (task, who) => ({ when: 'start', who, do: task });

test('those sent to some cells take one each, and stay there', () => {
  const run = toTheEnd(
    `
    ################
    #A#k...........#
    ###m...........#
    ################`,
    {
      party: { plan: 'guard' },
      foes: bidden(
        start({
          goTo: [
            [14, 1],
            [14, 2],
          ],
        }),
      ),
      figures: { k: GUARD, m: GUARD },
    },
  );
  expect([run.at('k'), run.at('m')].sort()).toEqual([
    [14, 1],
    [14, 2],
  ]);
  expect(run.figure('k').state.bidding.errands).toEqual([]);
});

test('an errand that cannot be run is given up, and the next is run', () => {
  const run = toTheEnd(
    `
    ############
    #A#k....o..#
    ############`,
    {
      party: { plan: 'guard' },
      foes: bidden(start({ goTo: [10, 1] }), start({ goTo: [6, 1] })),
      figures: { k: GUARD },
    },
  );
  expect(run.at('k')).toEqual([6, 1]);
});

test('an archer behind a slit holds its fire until the trigger', () => {
  const run = toTheEnd(
    `
    ################
    ####k###########
    >A.............>
    ################`,
    {
      map: { doors: [{ line: [4, 2, 5, 2], kind: 'slit' }] },
      rules: FIGHTS,
      party: { plan: 'advance', route: [[15, 2]] },
      foes: { plan: 'guard', trigger: [12, 2] },
      figures: { A: { spot: 0 }, k: WAITING },
    },
    'test',
    ({ events }) => events('contact').length > 0,
  );
  expect(run.at('A')).toEqual([12, 2]);
  expect(run.events('attack')).toEqual([]);
});

const GALLERY = `
  ######################
  ####.......+.....#####
  ####k##m#######.######
  >BA...............=.n>
  ######################`;

function gallery(orders, seed) {
  return toTheEnd(
    GALLERY,
    {
      map: { doors: [4, 7].map((x) => ({ line: [x, 3, x + 1, 3], kind: 'slit' })) },
      rules: FIGHTS,
      party: { plan: 'advance', route: [[10, 3]] },
      foes: { plan: 'guard', wits: 'clever', morale: 12, orders },
      figures: { A: STOUT, B: STOUT, k: WAITING, m: WAITING, n: { ...GUARD, strength: 30 } },
    },
    seed,
  );
}

test('those who hold open neither their gallery nor their portcullis, and the run ends', () => {
  const opens = (run) => run.events('door', 'referee').some(({ figure }) => 'kmn'.includes(figure));
  const held = SEEDS.slice(0, 4).map((seed) => gallery([start('hold')], seed));
  expect(held.filter(opens)).toEqual([]);
  expect(held.some((run) => run.did('m', 'attack').length > 0)).toBe(true);
  for (const run of held) {
    expect([run.at('k'), run.at('m')]).toEqual([
      [4, 2],
      [7, 2],
    ]);
    expect(run.encounter.round).toBeLessThan(40);
  }
  expect(SEEDS.some((seed) => opens(gallery([], seed)))).toBe(true);
});

test('owners do not raise the portcullis that they dropped', () => {
  const run = toTheEnd(
    `
    ##############
    #A.....^..k..#
    ##############`,
    {
      map: { levers: [{ name: 'Gate', at: [11, 1], door: { at: [7, 1] } }] },
      rules: FIGHTS,
      party: { plan: 'fight' },
      foes: { plan: 'fight', orders: [start({ pull: 'Gate' })] },
      figures: { A: { move: 0 }, k: { strength: 30 } },
    },
  );
  expect(run.events('pulled')).toHaveLength(1);
  expect(run.events('heaved')).toEqual([]);
});

test.each(['start', 'contact'])('a runner sent at the %s wakes the chief, who comes and fights', (when) => {
  const scenario = drawn(
    `
    ##########################################
    >A.....kk......#.........#...............#
    #B.....km......+.........+...............#
    ##########################################`,
    {
      rules: FIGHTS,
      party: { plan: 'advance', route: [[12, 1]] },
      foes: {
        plan: 'guard',
        wits: 'clever',
        morale: 12,
        orders: [{ when, who: 'm', do: { fetch: 'Chief' } }],
      },
      figures: { A: STOUT, B: STOUT, k: { ...GUARD, hp: 20 }, m: { ...GUARD, hp: 20 } },
    },
  );
  const chief = { name: 'Chief', at: [40, 1], disposition: 'asleep', hp: 30, move: 6 };
  scenario.groups.push({ name: 'Den', side: 'foes', plan: 'guard', figures: [chief] });
  for (const seed of SEEDS.slice(0, 3)) {
    const run = toTheEnd(scenario, {}, seed);
    expect(run.did('Chief', 'woke')[0].by).toBe('m');
    expect(run.did('Chief', 'attack')).not.toEqual([]);
  }
});

test('one who falls back through a crawlway springs a second ambush', () => {
  const twice = SEEDS.filter((seed) => {
    const run = toTheEnd(
      `
      ########################
      ######......o........###
      ######k#############.###
      >A.....................>
      ########################`,
      {
        map: { doors: [{ line: [6, 3, 7, 3], kind: 'slit' }] },
        rules: FIGHTS,
        party: { plan: 'advance', route: [[23, 3]] },
        foes: { ...bidden({ when: 'contact', do: { fallBack: [20, 2] } }), trigger: [6, 3] },
        figures: { A: { ...STOUT, move: 4, spot: 0 }, k: { ...WAITING, size: 'small', move: 12 } },
      },
      seed,
    );
    return run.did('k', 'ambushing').length === 2 && run.events('contact').length === 2;
  });
  expect(twice).toEqual(SEEDS);
});

test('one who keeps back does not close, though its comrade does', () => {
  const run = toTheEnd(
    `
    ##################
    #A..........k....#
    #...........m....#
    ##################`,
    {
      rules: FIGHTS,
      party: { plan: 'fight' },
      foes: { plan: 'fight', orders: [start('keep-back', 'm')] },
      figures: { A: { ...STOUT, move: 0 } },
    },
  );
  expect(run.did('k', 'attack')).not.toEqual([]);
  expect(run.did('m', 'attack')).toEqual([]);
});

test('an order changes the pace of a march', () => {
  const table = onTable(
    `
    ##############################
    >A...........................>
    ##############################`,
    { party: { plan: 'advance', orders: [{ when: { round: 2 }, do: { pace: 'creep' } }] } },
    seededDice('test'),
  );
  table.playUntil(3);
  expect(table.events('gait').map(({ gait }) => gait)).toEqual(['steady', 'creep']);
});
