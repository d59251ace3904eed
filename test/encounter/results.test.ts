import { expect, test } from 'vitest';
import { playOut } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { afterwards } from '../fight/ring.ts';
import { allOf, outcomesOf, scene, shareOf } from '../support/cases.ts';
import { drawn, onTable } from '../support/drawn.ts';
import { randomScenario } from '../support/random-scenario.ts';
import { sample } from '../support/sample.ts';

const reversed = (scenario) => ({ ...scenario, groups: scenario.groups.toReversed() });
const SEEDS = Array.from({ length: sample(90) }, (_, i) => i);

test.each([
  ['escaped-hides-the-dead', 'some-caught'],
  ['escaped-but-all-caught', 'all-caught'],
  ['all-caught-but-one-out', 'some-caught'],
  ['captor-stops-at-one', 'all-caught'],
  ['gives-up-in-plain-sight', 'all-caught'],
  ['flees-from-a-sleeper', 'foes-down'],
])('%s is %s, in either order of groups', (name, result) => {
  for (const scenario of [scene(name), reversed(scene(name))])
    expect(allOf(outcomesOf(scenario, 30), 'result')).toEqual([result]);
});

test('burglars who get by the night patrol have slipped past', () => {
  const unmet = outcomesOf(scene('the-night-patrol')).filter(({ opening }) => opening === 'no-contact');
  expect(allOf(unmet, 'result')).toEqual(['slipped-past']);
});

test('a party that leaves by the way it came in has slipped past nothing', () => {
  const leaves = (route) => {
    const table = onTable('>A........>', { party: { plan: 'advance', route } });
    table.order('A', { type: 'walk', path: [0], leave: true });
    return table.encounter.outcome().result;
  };
  const thereAndBack = [
    [9, 0],
    [0, 0],
  ];
  expect([leaves([[10, 0]]), leaves(thereAndBack)]).toEqual(['no-chase', 'no-chase']);
  const honest = onTable('>A........>', { party: { plan: 'advance', route: thereAndBack } });
  expect(honest.encounter.playOut().result).toBe('slipped-past');
});

test('the result agrees with the fates', () => {
  const met = new Set();
  for (const seed of SEEDS) {
    const scenario = randomScenario(seed);
    const { result, figures, lost } = playOut(setUp(scenario), 'fates');
    const [party, foes] = ['party', 'foes'].map((side) => {
      const own = figures.filter((figure) => figure.side === side);
      const gone = own.filter(({ fate }) => fate === 'caught' || fate === 'down').length;
      expect(lost[side]).toBe(gone);
      return { some: gone > 0, all: gone === own.length, fled: own.some(({ fled }) => fled) };
    });
    const fits = {
      unfinished: true,
      'all-caught': party.all && scenario.rules.contact === 'caught',
      'party-down': party.all && scenario.rules.contact === 'fight',
      'foes-down': foes.all && !party.all,
      escaped: party.fled && !party.some && !foes.all,
      'some-caught': party.fled && party.some && !party.all && !foes.all,
      'foes-escaped': !party.fled && foes.fled && !foes.some,
      'foes-routed': !party.fled && foes.fled && foes.some && !foes.all,
      'slipped-past': !party.fled && !party.some && !foes.some,
      'no-chase': !party.fled && !foes.fled && !party.all && !foes.all,
    };
    expect(fits[result], `${result} in scenario ${seed}`).toBe(true);
    met.add(result);
  }
  expect(met.size).toBeGreaterThan(7);
});

test('listing the sides in the other order changes no run', () => {
  const byName = ({ result, opening, rounds, figures }) => ({
    result,
    opening,
    rounds,
    fates: Object.fromEntries(figures.map(({ name, fate }) => [name, fate])),
  });
  for (const seed of SEEDS) {
    const scenario = randomScenario(seed);
    const [one, other] = [scenario, reversed(scenario)].map((each) => byName(playOut(setUp(each), 'order')));
    expect(other, `scenario ${seed}`).toEqual(one);
  }
});

test.each(['in a group of its own', 'among the foes'])(
  'a sleeper sealed behind rock, %s, changes nothing',
  (where) => {
    let met = 0;
    for (const seed of SEEDS) {
      // Orders for all of a group would be for the sleeper too.
      const random = randomScenario(seed, { lair: false });
      const [party, foes, ...folk] = random.groups;
      // A disciplined pair always has a sentry, so a second figure would rouse the first.
      if (foes.nature === 'disciplined') continue;
      const plain = { ...random, map: { ...random.map, rows: `${random.map.rows}${'\n#'.repeat(9)}\n#.#` } };
      const sleeper = { name: 'Sleeper', at: [1, 20], disposition: 'asleep' };
      const groups =
        where === 'among the foes' && foes.plan === 'guard'
          ? [party, { ...foes, figures: [...foes.figures, sleeper] }, ...folk]
          : [...random.groups, { name: 'Sleepers', side: 'foes', plan: 'guard', figures: [sleeper] }];
      const [without, beside] = [plain, { ...plain, groups }].map((each) => playOut(setUp(each), 'sleeper'));
      expect([beside.opening, beside.lost], `scenario ${seed}`).toEqual([
        without.opening ?? 'no-contact',
        without.lost,
      ]);
      met += Number(without.firstContact !== null);
    }
    expect(met).toBeGreaterThan(6);
  },
);

test('a captor spends two moves binding where it stands, and then takes up the chase', () => {
  const table = onTable('AB..k', { figures: { A: { move: 0 }, B: { move: 0 } } });
  table.encounter.playOut();
  const beats = table.encounter
    .events('referee')
    .filter(({ type }) => type === 'caught' || type === 'binding');
  expect(beats.map(({ round, type }) => `${round} ${type}`)).toEqual([
    '1 caught',
    '2 binding',
    '3 binding',
    '4 caught',
  ]);
});

test('a group may have a plan for each opening', () => {
  const planOf = (disposition) => {
    const party = { plan: 'advance', route: [[9, 0]], ...afterwards({ surprising: 'guard' }) };
    const table = onTable('A........k>', {
      party,
      foes: { plan: 'guard' },
      figures: { k: { disposition, listen: 0, move: 0 } },
    });
    table.encounter.playOut();
    return table.events('plan').map(({ plan }) => plan);
  };
  expect([planOf('asleep'), planOf('distracted').length, planOf('vigilant').toSorted()]).toEqual([
    ['guard', 'flee'],
    2,
    ['flee', 'pursue'],
  ]);
});

test('a beast opens no door, and needs no arming', () => {
  const caught = (beast) =>
    shareOf(
      outcomesOf(drawn('A.+..k', { foes: { beast, lastSeen: [0, 0] }, figures: { A: { move: 0 } } }), 5),
      ({ lost }) => lost.party > 0,
    );
  expect([caught(false), caught(true)]).toEqual([1, 0]);
  const armings = (foes) => {
    const figures = { k: { disposition: 'vigilant' }, m: { disposition: 'asleep' }, A: { move: 2 } };
    const table = onTable('A................km', {
      party: { plan: 'advance', route: [[16, 0]] },
      foes: { plan: 'guard', nature: 'predator', ...foes },
      figures,
    });
    table.encounter.playOut();
    return [table.events('woke').length, table.events('arming').length];
  };
  expect([armings({}), armings({ beast: false })]).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test('a howl tells where the beast is, and nothing of what it sees', () => {
  const told = (beast) => {
    const table = onTable('A.......k\n########.\n########m', {
      foes: { beast },
      figures: { A: { move: 0 } },
    });
    table.playUntil(1, 'foes');
    table.order('k', 'shout');
    const { sightings, signs } = table.figure('m').news;
    return [sightings.length, signs.map(({ kind }) => kind)];
  };
  expect([told(false), told(true)]).toEqual([
    [1, []],
    [0, ['howl']],
  ]);
});
