import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { recordRun } from '../../src/encounter/run.ts';
import { gainerByFigure } from '../../src/rules/surprise.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { allOf, outcomesOf, sampling, scene, shareOf } from '../support/cases.ts';
import { onTable } from '../support/drawn.ts';

const SKILLS = [0, 1, 2, 3, 4, 5, 6];
const RUNS = 500;

function withFigures(scenario, walker, ambusher, orders = {}) {
  const [party, foes] = scenario.groups;
  const changed = (group, change) => ({
    ...group,
    figures: group.figures.map((figure) => ({ ...figure, ...change })),
  });
  return { ...scenario, groups: [changed(party, walker), { ...changed(foes, ambusher), ...orders }] };
}

function expectSurprise(scenario, chance) {
  const setup = setUp(scenario);
  const openings = Array.from({ length: RUNS }, (_, i) => {
    const run = Encounter.start(setup, seededDice(`formula/${i}`));
    while (!run.over && run.state.world.tally.opening === 'no-contact') run.step();
    return run.state.world.tally.opening;
  });
  expect(openings).not.toContain('no-contact');
  const share = shareOf(openings, (opening) => opening === 'foes-surprise');
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(sampling(chance, RUNS) + 1e-9);
}

const eventsOf = (scenario, seed = '1') => recordRun(setUp(scenario), seed).events;

describe.each(SKILLS)('a walker with spot %i', (spot) => {
  const s = spot / 6;
  test('is surprised by a hidden archer as the formula says, for every hide', () => {
    for (const hide of SKILLS) {
      const chance = 1 - (hide / 6) * s ** 2 - (1 - hide / 6) * s;
      expectSurprise(withFigures(scene('archers-never-shoot'), { spot }, { hide }), Math.max(0, chance));
    }
  });

  test('is surprised from the dark unless it spots twice', () => {
    expectSurprise(withFigures(scene('ambush-in-the-dark'), { spot }, {}), 1 - s ** 2);
  });
});

test('a hidden archer opens with a shot, even at one who would cross the map in a move', () => {
  for (const move of [6, 24]) {
    const scenario = withFigures(scene('archers-never-shoot'), { move }, {});
    expect(allOf(outcomesOf(scenario, 30), 'opening')).toEqual(['foes-surprise']);
    expect(eventsOf(scenario).find(({ type }) => type === 'attack')).toMatchObject({
      figure: 'Goblin',
      missile: true,
    });
  }
});

test.each([
  [{ trigger: [9, 4] }, [9, 4]],
  [{ springFeet: 16 }, [5, 4]],
])('an ambush with %j holds until an enemy comes there', (orders, place) => {
  const events = eventsOf(withFigures(scene('archers-never-shoot'), { move: 2 }, {}, orders));
  const before = events.slice(
    0,
    events.findIndex(({ type }) => type === 'contact'),
  );
  expect(before.findLast(({ type }) => type === 'move').path.at(-1)).toEqual(place);
});

test('a group gets one check against a whole ambush, however many spots it fills', () => {
  const scenario = scene('archers-never-shoot');
  const [party, foes] = scenario.groups;
  const figures = [4, 6, 8].map((x) => ({ ...foes.figures[0], name: `Goblin ${x}`, at: [x, 1] }));
  const map = { rows: scenario.map.rows.replace('#.....h....#', '#...h.h.h..#') };
  const events = eventsOf({ ...scenario, map, groups: [party, { ...foes, figures, trigger: [10, 4] }] });
  expect(events.filter(({ skill }) => skill === 'spot')).toHaveLength(1);
});

test('an ambusher that blindsense has located surprises nobody', () => {
  const scenario = withFigures(scene('ambush-in-the-dark'), { blindsense: 60, spot: 0 }, {});
  expect(allOf(outcomesOf(scenario, 20), 'opening')).toEqual(['initiative']);
});

test('a sleeper behind a door costs the guards nothing, and sleeps on', () => {
  const scenario = scene('one-sleeper-costs-all');
  expect(allOf(outcomesOf(scenario), 'opening')).toEqual(['initiative']);
  expect(eventsOf(scenario).filter(({ type }) => type === 'woke')).toEqual([]);
  const classic = { ...scenario, rules: { ...scenario.rules, surprise: 'by-side' } };
  expect(allOf(outcomesOf(classic), 'opening')).toEqual(['party-surprise']);
});

test.each([
  ['ff', 'FF', 'foes'],
  ['ff', 'Ff', 'foes'],
  ['ff', 'Fff', null],
  ['Ff', 'Ff', null],
  ['FF', 'Ff', 'party'],
])(
  'with foes %s and party %s, of whom the capitals are surprised, surprise goes to %s',
  (foes, party, gainer) => {
    const present = (marks, side) => [...marks].map((mark) => ({ side, surprised: mark === 'F' }));
    expect(gainerByFigure([...present(foes, 'foes'), ...present(party, 'party')])).toBe(gainer);
  },
);

test('in the opening round only the surprised lose a move, and initiative is rolled for the next', () => {
  const table = onTable('A.......kmn', {
    rules: { contact: 'fight' },
    party: { plan: 'advance', route: [[7, 0]] },
    foes: { plan: 'guard' },
    figures: {
      A: { hp: 99, attack: -20, light: 0 },
      k: { disposition: 'vigilant' },
      m: { disposition: 'asleep' },
      n: { disposition: 'asleep' },
    },
  });
  table.playUntil(3);
  const second = table.encounter.events('referee').filter(({ round }) => round === 2);
  expect(table.events('contact')).toMatchObject([{ round: 1, opening: 'party-surprise' }]);
  expect(second.filter(({ type }) => type === 'turn').map(({ side }) => side)).toEqual(['party', 'foes']);
  expect(second.filter(({ type }) => type === 'lost-move').map(({ figure }) => figure)).toEqual(['m', 'n']);
  expect(second.some(({ type, figure }) => type === 'attack' && figure === 'k')).toBe(true);
  expect(table.events('initiative').map(({ round }) => round)).toEqual([3]);
});

test('a player springs an ambush by the same command, and only from one', () => {
  const table = onTable(withFigures(scene('archers-never-shoot'), {}, {}, { trigger: [10, 4] }));
  const spring = { type: 'spring', target: 0 };
  table.playUntil(1, 'foes');
  table.order('Goblin', spring);
  expect(table.events('contact')).toMatchObject([{ meeting: 'hiding-spot', opening: 'foes-surprise' }]);
  expect(table.refusal('Goblin', spring)).toBe('It is not lying in wait.');
});
