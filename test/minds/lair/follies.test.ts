import { expect, test } from 'vitest';
import { resized } from '../../../src/lab/roster.ts';
import { checkScenario } from '../../../src/scenario/check.ts';
import { setUp } from '../../../src/scenario/setup.ts';
import { drawn } from '../../support/drawn.ts';
import { FIGHTS, STOUT, toTheEnd, WAITING } from './runs.ts';

test.each([
  [10, false],
  [30, true],
])('a fugitive of strength %i heaves at its own portcullis: %s', (strength, heaves) => {
  const run = toTheEnd(
    `
    ##############
    >.=..k.......#
    #####.######.#
    #####.######A#
    #####.########
    #####.......##
    ###########.##
    #...........##
    #.############
    #...........m>
    ##############`,
    {
      map: { levers: [{ name: 'Gate', at: [12, 3], door: { at: [2, 1] } }] },
      party: { plan: 'pursue' },
      foes: { plan: 'flee' },
      figures: { A: { move: 1 }, k: { strength }, m: { strength: 30 } },
    },
  );
  expect(run.did('k', 'heaved').length > 0).toBe(heaves);
  expect(run.figure('k').fate).toBe('exit');
});

test('one who stands in fire leaves it by the shortest way, though it was going the other', () => {
  const run = toTheEnd(
    `
    ############
    >A.........>
    ############`,
    {
      map: {
        traps: [
          {
            name: 'Oil',
            at: [4, 1],
            area: [
              [4, 1],
              [5, 1],
            ],
            burns: 1,
          },
        ],
      },
      rules: FIGHTS,
      party: { plan: 'advance', route: [[11, 1]] },
      figures: { A: { ...STOUT, spot: 0 } },
    },
  );
  const out = run.did('A', 'move').find(({ reason }) => reason === 'it is standing in fire');
  expect(out.path.at(-1)).toEqual([3, 1]);
});

test('a fetch aims at the figure itself, and not at the cell of its count', () => {
  const foes = { plan: 'guard', orders: [{ when: 'alarm', who: 'k', do: { fetch: 'm 3' } }] };
  const { groups } = setUp(drawn('A...k.....m..', { foes, figures: { m: { count: 3 } } }));
  const { members, standing } = groups[1];
  expect(members[3].start).not.toBe(members[1].start);
  expect(standing[0].task.cell).toBe(members[3].start);
});

test('a sentry sounds its horn once, and only if someone is left to rouse', () => {
  const horn = { disposition: 'vigilant', ...STOUT, powers: [{ name: 'horn', noise: 'loud', uses: 3 }] };
  const blasts = (row) =>
    toTheEnd(row, {
      rules: { ...FIGHTS, maxRounds: 6 },
      party: { plan: 'advance', route: [[12, 0]] },
      foes: { plan: 'guard' },
      figures: { A: STOUT, k: horn, m: { disposition: 'asleep' } },
    }).did('k', 'power').length;
  expect([blasts('>A......k...+..m'), blasts('>A......k...+...')]).toEqual([1, 0]);
});

test('a fugitive locks a door behind it by a spell, but not on a friend', () => {
  const powers = [{ name: 'hold portal', door: { at: [8, 0], state: 'locked' } }];
  const firstRound = (row) =>
    toTheEnd(row, {
      rules: { maxRounds: 1 },
      figures: { A: { powers, move: 2 }, B: { move: 1 }, k: { move: 1 } },
    }).did('A', 'power');
  expect(firstRound("#k......'.A.........>")).toHaveLength(1);
  expect(firstRound("#k...B..'.A.........>")).toHaveLength(0);
});

test('a spell opens the portcullis that bars the way', () => {
  const powers = [{ name: 'knock', door: { at: [6, 0], state: 'open' } }];
  const run = toTheEnd('#k..A.=...>', { figures: { A: { powers }, k: { move: 0 } } });
  expect(run.figure('A').fate).toBe('exit');
});

test('an archer stays at its slit when a glow is all that it has of the fight', () => {
  const run = toTheEnd(
    `
    #############
    #...........#
    ##o########.#
    ##...k.m..#.#
    #####|#|###.#
    >...A.......#
    #############`,
    {
      map: { light: 'dark', traps: [{ name: 'Net', at: [5, 5], holds: 5 }] },
      rules: { ...FIGHTS, maxRounds: 4 },
      party: { plan: 'advance', route: [[1, 1]] },
      foes: { plan: 'guard', trigger: [5, 5] },
      figures: {
        A: { ...STOUT, light: 30, spot: 0 },
        k: { ...WAITING, size: 'small', darkvision: 60 },
        m: { ...WAITING, size: 'small', darkvision: 60 },
      },
    },
  );
  expect(run.figure('m').stance).toBe('fight');
  expect(run.did('m', 'move')).toEqual([]);
});

test.each([1, 2, 5])(
  'a group of three that becomes %i keeps every order that someone can still obey',
  (size) => {
    const orders = ['k', 'k 2', ['k 1', 'k 3']].map((who) => ({ when: 'start', who, do: 'hold' }));
    const scenario = drawn('>A......k....', {
      party: { plan: 'advance', route: [[5, 0]] },
      foes: { plan: 'guard', orders },
      figures: { k: { count: 3 } },
    });
    const { board } = setUp(scenario);
    const after = resized(scenario, board, 1, size);
    const names = (...numbers) => numbers.filter((n) => n <= size).map((n) => `k ${n}`);
    expect(checkScenario(after, board)).toEqual([]);
    expect(setUp(after).groups[1].standing.map(({ who }) => who)).toEqual(
      [names(1, 2, 3, 4, 5), names(2), names(1, 3)].filter((who) => who.length > 0),
    );
  },
);
