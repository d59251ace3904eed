import { expect, test } from 'vitest';
import { FIGHTS, STOUT, toTheEnd } from './runs.ts';

const STILL = { ...STOUT, move: 0 };
const brawl = (drawing, figures, more = {}) =>
  toTheEnd(drawing, {
    party: { plan: 'fight' },
    foes: { plan: 'fight' },
    figures,
    ...more,
    rules: { ...FIGHTS, maxRounds: 4, firstInitiative: 'party', ...more.rules },
  });

test('a sleep spell goes on the most enemies that it can catch without a friend', () => {
  const run = brawl(
    `
    ################
    #.....kk.....m.#
    #A....kB.....m.#
    ################`,
    {
      A: { ...STILL, powers: [{ name: 'sleep', range: 100, radius: 5, sleeps: true }] },
      B: STILL,
      k: STILL,
      m: STILL,
    },
  );
  const slept = run.events('affected').map(({ figure }) => figure);
  expect(slept.length).toBeGreaterThanOrEqual(2);
  expect(slept).not.toContain('B');
});

test('a cure waits until a friend is badly hurt', () => {
  const figures = { A: { powers: [{ name: 'cure', heals: 5 }] }, B: { hp: 20, move: 0 } };
  const run = brawl(
    `
    #########
    #A...Bk.#
    #########`,
    { ...figures, k: { ...STILL, attack: 20, damage: 4 } },
  );
  const events = run.encounter.events('referee');
  const before = events.slice(
    0,
    events.findIndex(({ type }) => type === 'power'),
  );
  expect(before.filter(({ type, target }) => type === 'attack' && target === 'B')).toHaveLength(3);
  expect(run.did('B', 'affected')).toMatchObject([{ healed: 5 }]);
});

test('one who sees in the dark puts out the enemy’s torch', () => {
  const run = brawl(
    `
    ##########
    #A.....k.#
    ##########`,
    {
      A: { ...STILL, light: 30 },
      k: { ...STILL, darkvision: 60, powers: [{ name: 'gust', range: 60, douses: true }] },
    },
    { map: { light: 'dark' } },
  );
  expect(run.figure('A').light).toBe('doused');
});

const CHASE = `
  ##################################
  #k.....A.........................>
  ##################################`;

test('a net stops a fugitive who could not be run down', () => {
  const net = { name: 'net', range: 60, holds: 3 };
  expect(toTheEnd(CHASE, {}).figure('A').fate).toBe('exit');
  expect(toTheEnd(CHASE, { figures: { k: { powers: [net] } } }).figure('A').fate).toBe('caught');
});

test('oil behind a fugitive stops a faster pursuer', () => {
  const oil = { name: 'oil', range: 20, burns: 4 };
  expect(toTheEnd(CHASE, { figures: { k: { move: 9 } } }).figure('A').fate).toBe('caught');
  expect(toTheEnd(CHASE, { figures: { k: { move: 9 }, A: { powers: [oil] } } }).figure('A').fate).not.toBe(
    'caught',
  );
});

test('every attack is used, on a fresh target when the first falls', () => {
  const run = brawl(
    `
    #####
    #kAm#
    #####`,
    { A: { ...STILL, attack: 20, attacks: 2 }, k: { hp: 1 }, m: { hp: 1 } },
    { foes: { plan: 'fight', morale: 12 } },
  );
  expect(run.encounter.outcome()).toMatchObject({ result: 'foes-down', rounds: 1 });
});

test('under the rule of half moves, an archer goes no farther than leaves it a shot', () => {
  const run = brawl(
    `
    ######################
    #..........A..k......#
    ######################`,
    { A: { ...STOUT, missile: { range: 100 } }, k: STOUT },
    { rules: { attackMove: 'half', maxRounds: 1 } },
  );
  expect(run.did('A', 'attack')).toMatchObject([{ missile: true }]);
  expect(run.at('A')).toEqual([8, 1]);
});
