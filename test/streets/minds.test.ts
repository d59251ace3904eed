import { expect, test } from 'vitest';
import { recordRun } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { allOf, outcomesOf, scene, shareOf } from '../support/cases.ts';

const RUNS = 60;

function escapes(scenario) {
  const outcomes = outcomesOf(scenario, RUNS);
  expect(allOf(outcomes, 'result')).not.toContain('unfinished');
  return shareOf(outcomes, ({ result }) => result === 'escaped');
}

const roughened = (scenario) => ({
  ...scenario,
  map: { ...scenario.map, rows: scenario.map.rows.replace(/[;&]/g, ',') },
});
const withFoes = (scenario, change) => ({
  ...scenario,
  groups: scenario.groups.map((group) =>
    group.side === 'foes'
      ? { ...group, figures: group.figures.map((each) => ({ ...each, ...change })) }
      : group,
  ),
});

/** What the walks of some runs were for. */
function aimsIn(scenario, runs) {
  const setup = setUp(scenario);
  const events = Array.from({ length: runs }, (_, i) => recordRun(setup, `${i}`).events).flat();
  return new Set(events.map(({ aim }) => aim));
}

test('the hunt is in doubt, and its stream helps against hounds and not against men', () => {
  const hunt = scene('hounds-at-the-stream');
  const wet = escapes(hunt);
  expect(wet).toBeGreaterThan(0.2);
  expect(wet).toBeLessThan(0.6);
  expect(escapes(roughened(hunt))).toBeLessThan(wet - 0.15);
  const men = withFoes(hunt, { track: 0, beast: false });
  expect(escapes(men)).toBe(escapes(roughened(men)));
});

test('the poacher wades and doubles back, and the hounds cast about', () => {
  expect([...aimsIn(scene('hounds-at-the-stream'), 12)]).toEqual(
    expect.arrayContaining(['wade', 'double-back', 'scent', 'cast']),
  );
});

test('the market is in doubt, and bystanders who point help the watch', () => {
  const market = scene('market-day');
  const plain = escapes(market);
  expect(plain).toBeGreaterThan(0.2);
  expect(plain).toBeLessThan(0.55);
  const [silent, telling] = [0, 6].map((pointChance) => escapes({ ...market, rules: { pointChance } }));
  expect(silent).toBeGreaterThan(telling + 0.1);
  expect([...aimsIn(market, 3)]).toEqual(expect.arrayContaining(['mingle', 'ask', 'hold-exit', 'comb']));
});

test('out of sight in a crowd, the clever walk so as to leave no stir', () => {
  const thief = { name: 'Thief', at: [5, 0], move: 12 };
  const guard = { name: 'Guard', at: [0, 0], move: 3, clanks: true, deaf: true };
  const setup = setUp({
    hotfoot: 1,
    map: { rows: '..&&&&&&........>' },
    rules: { firstMove: 'foes' },
    groups: [
      { name: 'Thief', side: 'party', wits: 'clever', figures: [thief] },
      { name: 'Watch', side: 'foes', lastSeen: [3, 0], figures: [guard] },
    ],
  });
  const first = recordRun(setup, '1').events.find(
    ({ type, figure }) => type === 'gait' && figure === 'Thief',
  );
  expect(first).toMatchObject({ gait: 'steady', reason: 'a run would leave a stir in the crowd' });
});

test('a bush that beats hounds with no nose does not beat those with one', () => {
  const bush = scene('hiding-beats-hounds');
  expect(escapes(bush)).toBeGreaterThan(0.2);
  expect(escapes(withFoes(bush, { track: 5 }))).toBeLessThan(0.1);
});

test('a shopper costs the watch no round', () => {
  const street = scene('shopper-in-the-way');
  const gist = (scenario) =>
    outcomesOf(scenario, 20).map(({ opening, result, rounds }) => [opening, result, rounds]);
  expect(gist(street)).toEqual(gist({ ...street, groups: street.groups.slice(0, 2) }));
});
