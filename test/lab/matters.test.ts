import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { playOut } from '../../src/encounter/run.ts';
import { meets } from '../../src/lab/aims.ts';
import { markStretch, playStretch } from '../../src/lab/batch.ts';
import { findingsOf } from '../../src/lab/findings.ts';
import { zFor } from '../../src/lab/interval.ts';
import { whatMatters } from '../../src/lab/matters.ts';
import { resized, spelledOut } from '../../src/lab/roster.ts';
import { withSetting } from '../../src/lab/settings.ts';
import { inventoryOf, scenarioWithout } from '../../src/lab/things.ts';
import { checkScenario } from '../../src/scenario/check.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { writeScenario } from '../../src/scenario/write.ts';
import { drawn } from '../support/drawn.ts';
import { randomScenario } from '../support/random-scenario.ts';
import { pitfall, soloCrew } from './alcove.ts';

vi.setConfig({ testTimeout: 120_000 });

const gauntlet = readScenario(readFileSync('maps/kobold-gauntlet.yaml', 'utf8')).scenario;
const errorsOf = (scenario) => checkScenario(scenario).filter(({ severity }) => severity === 'error');
const placesOf = ({ groups }) =>
  groups.flatMap(({ members }) => members.map(({ name, start }) => `${name} ${start}`));
const thingsOf = (scenario) => inventoryOf(scenario, setUp(scenario)).things;

test('a deadly pit is worth the chance of not spotting it, and one off the way nothing', async () => {
  const scenario = pitfall();
  const inventory = inventoryOf(scenario, setUp(scenario));
  const shown = [];
  const question = { aim: 'party-loss', seed: 'S', runs: 400 };
  const { rows } = await whatMatters(soloCrew(), scenario, inventory, question, (_, soFar) =>
    shown.push(soFar()),
  );
  const [pit, idle] = rows;
  expect(pit).toMatchObject({ key: 'trap:Pit', worth: { mayBeChance: false }, example: { met: 'with' } });
  expect(pit.worth.low).toBeLessThan(4 / 6);
  expect(pit.worth.high).toBeGreaterThan(4 / 6);
  expect(idle).toMatchObject({ key: 'trap:Idle', worth: { change: 0, mayBeChance: true }, example: null });
  const pair = [scenario, inventory.things[0].without].map((each) => playOut(setUp(each), pit.example.seed));
  expect(pair.map(({ lost }) => lost.party)).toEqual([1, 0]);
  expect(shown[1].rows.map(({ runs }) => runs)).toEqual([50, 50]);
});

test('among forty things that only stir the dice, luck is seldom called an effect', async () => {
  expect(zFor(1)).toBeCloseTo(1.96, 2);
  expect(zFor(50)).toBeCloseTo(3.29, 2);
  let state = 1;
  const coin = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 1000 < 500 ? 0xffff_ffff : 0;
  };
  const crew = {
    size: 1,
    stride: () => 500,
    play: async (_, __, { from, to }) => new Uint32Array(to - from).map(coin),
  };
  const things = Array.from({ length: 40 }, (_, i) => ({ key: `${i}` }));
  let fooled = 0;
  for (let trial = 0; trial < 100; trial++) {
    const { rows } = await whatMatters(crew, {}, { things }, { aim: 'alarm', seed: 'S', runs: 200 });
    if (rows.some(({ worth }) => !worth.mayBeChance)) fooled++;
  }
  expect(fooled).toBeLessThanOrEqual(9);
});

test('whatever is taken away, the scenario is sound and everyone else keeps name and place', () => {
  const random = Array.from({ length: 8 }, (_, seed) => randomScenario(seed, { lair: true }));
  const kinds = new Set();
  for (const scenario of [gauntlet, ...random.filter((each) => errorsOf(each).length === 0)]) {
    const before = placesOf(setUp(scenario));
    for (const { key, kind, label, without } of thingsOf(scenario)) {
      kinds.add(kind);
      expect(errorsOf(without), key).toEqual([]);
      const gone = (place) => kind === 'figure' && place.replace(/ \d+$/, '') === label;
      expect(placesOf(setUp(without)), key).toEqual(before.filter((place) => !gone(place)));
    }
  }
  expect(kinds.size).toBe(5);
});

test('a barrier leaves wall, floor or a plain door, and takes with it what only worked it', () => {
  const scenario = drawn('A.=.S.o.k\n..=.+.|..', {
    map: { levers: [{ name: 'Winch', at: [7, 0], door: { at: [2, 0], state: 'open' } }] },
    foes: { orders: [{ when: 'start', do: { pull: 'winch' } }] },
  });
  const barriers = thingsOf(scenario).filter(({ kind }) => kind === 'barrier');
  expect(barriers.map(({ label, note, without }) => [label, note, without.map.rows])).toEqual([
    [
      'Portcullis at [2, 0]',
      'leaves open floor, and takes 1 lever and 1 order with it',
      '....S.o..\n....+.|..\n',
    ],
    ['Secret door at [4, 0]', 'leaves a plain door', '..=.+.o..\n..=.+.|..\n'],
    ['Crawlway at [6, 0]', 'leaves wall', '..=.S.#..\n..=.+.|..\n'],
    ['Slit at [6, 1]', 'leaves wall', '..=.S.o..\n..=.+.#..\n'],
  ]);
  expect(readScenario(writeScenario(barriers[0].without)).scenario.groups[1].orders).toBeUndefined();
  expect(() => scenarioWithout(scenario, setUp(scenario), 'lever:Wench')).toThrow(
    /Did you mean "lever:Winch"/,
  );
});

test('plain doors have no rows, and of many locked doors and a crowd only a few have', () => {
  const scenario = drawn(`A${'.'.repeat(20)}k${'.+.L'.repeat(30)}`, { figures: { k: { count: 11 } } });
  const { things, leftOut } = inventoryOf(scenario, setUp(scenario));
  expect(things.filter(({ kind }) => kind === 'barrier').map(({ at }) => at[0])).toEqual([
    25, 29, 33, 37, 41, 45,
  ]);
  expect(leftOut).toEqual({ barriers: 24, figures: 3 });
});

test('orders follow a group as it is spelled out, shrinks and grows, and as fights go off', () => {
  const orders = [
    { when: 'start', who: 'k', do: 'hold' },
    { when: 'alarm', who: ['m', 'k 3'], do: { fetch: 'k' } },
    { when: 'alarm', who: 'k 1', do: { fetch: 'm' } },
    { when: 'contact', who: 'm', do: { plan: 'fight' } },
  ];
  const scenario = drawn('A...k...m', {
    rules: { contact: 'fight' },
    foes: { orders },
    figures: { k: { count: 3 } },
  });
  const { board, groups } = setUp(scenario);
  expect(setUp(spelledOut(scenario, board)).groups).toEqual(groups);
  const two = resized(scenario, board, 1, 2);
  expect(two.groups[1].orders).toEqual([orders[0]]);
  expect(setUp(resized(two, board, 1, 4)).groups[1].standing[0].who).toEqual(['k 1', 'k 2', 'k 3', 'k 4']);
  const peaceful = withSetting(scenario, board, { key: 'contact', group: null }, 'caught');
  expect([errorsOf(peaceful), peaceful.groups[1].orders]).toEqual([[], orders.slice(0, 3)]);
});

test('one who never arrived is not counted as staying', () => {
  const scenario = drawn('>.A......k.m');
  const [k, m] = scenario.groups[1].figures;
  scenario.groups[1].figures = [k];
  scenario.groups.push({ name: 'Late', side: 'foes', arrives: 30, figures: [m] });
  const setup = setUp(scenario);
  const { figures } = findingsOf(playStretch(setup, { seed: 'S', from: 0, to: 5 }), scenario, setup, 'S');
  expect(figures[2].fates).toMatchObject([{ label: 'Never arrives', count: 5 }]);
});

test('a run that stops once its aim is settled meets it as the whole run does', () => {
  for (let seed = 0; seed < 8; seed++) {
    const setup = setUp(randomScenario(seed));
    const stretch = { seed: 'S', from: 0, to: 4 };
    const whole = [...markStretch(setup, stretch)];
    for (const only of ['party-loss', 'foes-loss', 'foes-surprise', 'initiative', 'no-contact']) {
      const met = (marks) => marks.map((mark) => meets(mark, only));
      expect(met([...markStretch(setup, { ...stretch, only })])).toEqual(met(whole));
    }
  }
});
