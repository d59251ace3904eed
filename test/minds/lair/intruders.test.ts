import { expect, test } from 'vitest';
import { SEEDS } from '../table.ts';
import { FIGHTS, STOUT, toTheEnd, WAITING } from './runs.ts';

const PASSAGE = `
  ########################
  >BA....................>
  ########################`;
const MARCH = { plan: 'advance', route: [[23, 1]] };

test('a party that has met a trap creeps, but walks to cross it, and gets through', () => {
  const run = toTheEnd(PASSAGE, {
    map: { traps: [{ name: 'Pit', at: [6, 1], holds: 2, rearms: true }] },
    party: MARCH,
    figures: { A: { spot: 6 } },
  });
  const gaits = run.did('A', 'gait').map(({ gait }) => gait);
  expect([gaits[0], gaits[1], gaits.at(-1)]).toEqual(['steady', 'steady', 'creep']);
  expect(['A', 'B'].map((name) => run.figure(name).fate)).toEqual(['exit', 'exit']);
});

test.each([
  ['cunning', { holds: 1 }, 'creep'],
  ['cunning', { noise: 'loud' }, 'rolled'],
  ['dim', { holds: 1 }, 'rolled'],
])('the %s who rush into %o go on at gait %s', (wits, effects, gait) => {
  const run = toTheEnd(PASSAGE, {
    map: { traps: [{ name: 'Trap', at: [3, 1], ...effects }] },
    party: { ...MARCH, pace: 'rush', wits },
  });
  expect(run.did('A', 'gait').at(-1).gait).toBe(gait);
});

test('a friend frees one who is held', () => {
  const run = toTheEnd(PASSAGE, {
    map: { traps: [{ name: 'Net', at: [6, 1], holds: 9 }] },
    party: MARCH,
    figures: { A: { spot: 0 }, B: { spot: 0 } },
  });
  expect(run.events('freed')).toMatchObject([{ figure: 'B', target: 'A' }]);
});

test('a walker steps out of fire, and the next waits for it to die', () => {
  const run = toTheEnd(PASSAGE, {
    map: { traps: [{ name: 'Oil', at: [6, 1], burns: 3 }] },
    rules: FIGHTS,
    party: MARCH,
    figures: { A: { ...STOUT, spot: 0 }, B: { ...STOUT, spot: 0 } },
  });
  expect(run.events('affected').map(({ figure }) => figure)).toEqual(['A']);
  expect(['A', 'B'].map((name) => run.figure(name).fate)).toEqual(['exit', 'exit']);
});

test.each([true, false])(
  'a party does not stand under a slit or at a crawlway (knowing the map: %s)',
  (knowsMap) => {
    const run = toTheEnd(
      `
    ########################
    ########.....###########
    ########k###o###########
    >BA....................>
    ########################`,
      {
        map: { doors: [{ line: [8, 3, 9, 3], kind: 'slit' }] },
        rules: FIGHTS,
        party: { plan: 'advance', route: [[23, 3]], knowsMap },
        foes: { plan: 'guard', trigger: [8, 3], orders: [{ when: 'start', do: 'hold' }] },
        figures: { A: STOUT, B: STOUT, k: { ...WAITING, size: 'small' } },
      },
    );
    expect(run.events('contact')).not.toEqual([]);
    expect(['A', 'B'].map((name) => run.figure(name).fate)).toEqual(['exit', 'exit']);
    expect(run.encounter.round).toBeLessThan(12);
  },
);

test('an archer shoots at the one in the open, and not the nearer one behind a slit', () => {
  const run = toTheEnd(
    `
    ############
    ##k#########
    #..........#
    #.A.......m#
    ############`,
    {
      map: { doors: [{ line: [2, 2, 3, 2], kind: 'slit' }] },
      rules: FIGHTS,
      party: { plan: 'fight' },
      foes: { plan: 'fight' },
      figures: { A: { ...STOUT, missile: { range: 100 } }, k: { move: 0 }, m: { move: 0 } },
    },
  );
  expect(run.did('A', 'attack')[0].target).toBe('m');
});

const GATE = { line: [12, 2, 12, 3], kind: 'portcullis', weight: 99 };

test('a party that a gate bars pulls the lever, and its keeper throws it back', () => {
  const options = {
    map: { doors: [GATE], levers: [{ name: 'Gate', at: [9, 1], door: { at: [12, 2], state: 'open' } }] },
    rules: FIGHTS,
    party: { plan: 'advance', route: [[19, 2]] },
    foes: { plan: 'guard', orders: [{ when: 'start', do: 'hold' }] },
    figures: { A: STOUT, k: { ...STOUT, disposition: 'vigilant' } },
  };
  const drawing = `
    ####################
    #######.....########
    >A.................>
    ####################`;
  const alone = toTheEnd(drawing, options);
  expect(alone.figure('A').fate).toBe('exit');
  const kept = toTheEnd(drawing.replace('.....#', '...k.#'), options);
  expect(kept.events('pulled').slice(0, 2)).toMatchObject([
    { figure: 'A', back: false },
    { figure: 'k', back: true },
  ]);
});

test('a run ends when the party is shut in between two gates', () => {
  for (const seed of SEEDS.slice(0, 4)) {
    const run = toTheEnd(
      `
      ####################
      #########k##########
      >BA................>
      ####################`,
      {
        map: {
          doors: [
            GATE,
            { ...GATE, line: [4, 2, 4, 3], state: 'open' },
            { line: [9, 2, 10, 2], kind: 'slit' },
          ],
          traps: [{ name: 'Plate', at: [10, 2], door: { at: [4, 2] } }],
        },
        rules: FIGHTS,
        party: {
          plan: 'advance',
          route: [
            [11, 2],
            [19, 2],
          ],
        },
        foes: { plan: 'guard' },
        figures: { A: { spot: 0 }, B: { spot: 0 }, k: WAITING },
      },
      seed,
    );
    expect(run.encounter.round).toBeLessThan(30);
  }
});
