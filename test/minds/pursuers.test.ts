import { describe, expect, test } from 'vitest';
import { FROZEN, played, SEEDS } from './table.ts';

describe('with the quarry in sight', () => {
  const RACE = '.................................................>';

  test('the dim run at the nearest, and the cunning at whom they can catch', () => {
    const drawing = `B............k.A${RACE}`;
    const target = (wits) =>
      played(drawing, { foes: { wits }, figures: { A: { move: 9 }, B: FROZEN } }, 1).did('k', 'move')[0]
        .target;
    expect([target('dim'), target('cunning')]).toEqual(['A', 'B']);
  });

  test('the cunning shout to an ally round the corner, and the dim do not', () => {
    const drawing = `
      ....k.......A${RACE}
      .#
      m#`;
    const shouts = (wits) => played(drawing, { foes: { wits } }, 1).did('k', 'called');
    expect(shouts('cunning')).toMatchObject([{ loud: true, heardBy: ['m'] }]);
    expect(shouts('dim')).toEqual([]);
  });

  test('a dim pursuer that has seen nothing follows the one that has', () => {
    const drawing = `
      ....k.......A${RACE}
      .#
      m.........#`;
    expect(played(drawing, { foes: { wits: 'dim' } }, 1).did('m', 'move')[0].reason).toBe(
      'it follows the pack',
    );
  });

  test('one of a clever pair holds the exit from the next cell, while the other chases', () => {
    const drawing = `
      k.........A.............
      ~~~~~~~~~~~~~~~~~~~~~~~.
      ~~~~~~~~~~~~~~~~~~~~~~~.
      ~~~~~~~~~~~~~~~~~~~~~~~.
      ~~~~~~~~~~~~~~~~~~~~~~~.
      ~~~~~~~~~~~~~~~~~~~~~~~.
      ~~~~~~~~~~~~~~~~~~~~~~~.
      ~~~~~~~~~~~~~~~~~~~~~~~.
      ~~~~~~~~~~.....m........
      ~~~~~~~~~~~~~~~~~~~~~~~>`;
    const options = (wits) => ({ foes: { wits }, party: { wits: 'dim' } });
    const { did } = played(drawing, options('clever'), 10);
    expect(did('k', 'move')[0].aim).toBe('chase');
    expect(did('m', 'move').map((move) => move.aim)).toContain('hold-exit');
    expect(
      did('m', 'move')
        .findLast((move) => move.aim === 'hold-exit')
        .path.at(-1),
    ).toEqual([23, 8]);
    expect(
      new Set(
        played(drawing, options('cunning'), 10)
          .did('m', 'move')
          .map((move) => move.aim),
      ),
    ).toEqual(new Set(['chase']));
  });

  test('an auto gait is steady when the sure rate catches, and rolled when it does not', () => {
    const gait = (gap) =>
      played(`k${'.'.repeat(gap)}A`, { figures: { A: FROZEN, k: { gait: 'auto' } } }, 1).did('k', 'gait')[0]
        .gait;
    expect([gait(6), gait(7)]).toEqual(['steady', 'rolled']);
  });

  test('either side may be the one that flees', () => {
    const { encounter } = played(
      'A....k..............>',
      { party: { plan: 'pursue' }, foes: { plan: 'flee' }, figures: { A: { move: 9 } } },
      9,
    );
    expect(encounter.outcome()).toMatchObject({ quarry: 'foes', caught: ['k'] });
  });
});

describe('at a fork', () => {
  const fork = (bottom = '#A##k##.#') => `
    #########
    #.......#
    #.##.##.#
    ${bottom}
    ####m####`;
  const options = (foes) => ({
    foes: { lastSeen: [4, 1], ...foes },
    figures: { A: FROZEN, k: { move: 4 }, m: { move: 5 } },
  });
  const sides = ({ at }) => ['k', 'm'].map((name) => Math.sign(at(name)[0] - 4));

  test('a pack that splits takes a branch each, wherever the quarry is', () => {
    for (const seed of SEEDS) {
      const west = played(fork(), options({}), 1, seed);
      const east = played(fork('#.##k##A#'), options({}), 1, seed);
      expect(sides(west).sort()).toEqual([-1, 1]);
      expect(sides(east)).toEqual(sides(west));
    }
  });

  test.each([{ wits: 'dim' }, { wits: 'clever', atFork: 'guess' }])(
    'a pack with %j guesses as one, and not always right',
    (foes) => {
      const guesses = SEEDS.map((seed) => sides(played(fork(), options(foes), 1, seed)).join());
      expect(new Set(guesses)).toEqual(new Set(['-1,-1', '1,1']));
    },
  );

  test('a pack told to give up does so at the fork', () => {
    const { encounter, events } = played(fork(), options({ atFork: 'give-up' }), 3);
    expect(events('gave-up')[0].reason).toMatch(/forks/);
    expect(encounter.outcome().result).toBe('escaped');
  });

  test('nobody splits back the way that the pack came', () => {
    const drawing = `
      ######################.....#
      ######################.###.#
      ..............kmnp.....###A#
      ######################.#####
      ######################.....#`;
    const { events } = played(drawing, { foes: { lastSeen: [22, 2] }, figures: { A: FROZEN } }, 2);
    const splits = events('move').filter((move) => move.aim === 'split');
    expect(splits.length).toBeGreaterThan(1);
    for (const { path } of splits) expect(path.at(-1)[0]).toBeGreaterThanOrEqual(path[0][0]);
  });

  test('nobody breaks a locked door that the quarry was not seen to use', () => {
    const drawing = `
      ....L........#
      ######.#####.#
      ######k#####.#
      ######m#####.#
      ######n###A..#`;
    const { events } = played(drawing, { foes: { lastSeen: [6, 0] }, figures: { A: FROZEN } }, 6);
    expect(events('door')).toEqual([]);
    expect(events('caught')).toHaveLength(1);
  });

  test('the clever send most toward the exit', () => {
    const drawing = `
      .......................#
      .##########.##########.#
      .##########k##########.#
      .##########m##########.#
      >##########n##########A#
      ###########p############`;
    const west = (wits) => {
      const { at } = played(drawing, { foes: { wits, lastSeen: [11, 0] }, figures: { A: FROZEN } }, 2);
      return [...'kmnp'].filter((name) => at(name)[0] < 11).length;
    };
    expect(west('cunning')).toBe(2);
    expect(west('clever')).toBeGreaterThan(2);
  });
});

describe('hiding spots', () => {
  const deadEnd = `
    kmnpqr......########
    ###########.#####h##
    ###########........#
    ####################
    A###################`;
  const hunt = (foes, rounds = 8) =>
    played(deadEnd, { foes: { lastSeen: [11, 1], patience: 9, ...foes }, figures: { A: FROZEN } }, rounds);

  test('the dim run past, and the cunning search by an empty dead end, once', () => {
    expect(hunt({ wits: 'dim' }).events('searched')).toEqual([]);
    expect(hunt({}).events('searched')).toMatchObject([
      { at: [17, 1], reason: expect.stringMatching(/ends empty/) },
    ]);
  });

  test('the clever leave a searcher each round while over four strong, and `searchers` overrides wits', () => {
    const left = (foes) =>
      hunt(foes)
        .events('searcher-left')
        .map((event) => event.round);
    expect(left({ wits: 'clever' })).toEqual([1, 2]);
    expect(left({ wits: 'dim', searchers: true })).toEqual([1, 2]);
    expect(left({ wits: 'clever', searchers: false })).toEqual([]);
    expect(left({})).toEqual([]);
  });

  test('a searcher leaves alone a spot on its own side of the door that the quarry went through', () => {
    const drawing = `
      kmnpq.........h#################################
      ..............A+...............................>`;
    const { events } = played(drawing, { foes: { wits: 'clever' } }, 4);
    expect(events('searcher-left')).toHaveLength(1);
    expect(events('searched')).toEqual([]);
  });
});

describe('giving up', () => {
  test.each([
    ['dim', 3],
    ['cunning', 6],
    ['clever', 10],
  ])('%s pursuers last %i rounds with no news', (wits, patience) => {
    const { events } = played('k....#A', { foes: { wits, lastSeen: [4, 0] }, figures: { A: FROZEN } }, 20);
    expect(events('gave-up')).toMatchObject([{ round: patience + 1 }]);
  });

  test('a pursuer that sees a quarry that it has no way to gives up', () => {
    const { events, encounter } = played('k..~..A.', {}, 20);
    expect(events('gave-up')[0].reason).toMatch(/no way/);
    expect(encounter.outcome().result).toBe('escaped');
  });

  test('a pursuer gives up after fifteen rounds without gaining', () => {
    const { events } = played(`k....A${'.'.repeat(150)}>`, {}, 30);
    expect(events('gave-up')).toMatchObject([{ round: 16, reason: 'it is not gaining' }]);
  });

  test('one that gave up rejoins when the quarry comes by', () => {
    const drawing = `
      m.......A.........................>
      ############################.######
      ############################.######
      ############################k######`;
    const figures = { k: { deaf: true, move: 0 }, A: { move: 4 }, m: { move: 4 } };
    const { did } = played(drawing, { foes: { wits: 'dim' }, figures }, 6);
    expect([did('k', 'gave-up')[0].round, did('k', 'rejoined')[0].round]).toEqual([4, 5]);
  });
});

describe('out of sight', () => {
  const bend = `
    k.......#################################
    #######.#################################
    #######..A..............................>`;

  test('pursuers follow armour', () => {
    const { did } = played(bend, { figures: { A: { clanks: true } } }, 1);
    expect(did('k', 'move')[0].reason).toBe('it heard armour there');
  });

  test('pursuers follow a glow', () => {
    const near = played(
      bend.replace('#######..A', '#######A..'),
      {
        map: { light: 'dark' },
        figures: { A: { light: 30, move: 0 }, k: { darkvision: 30 } },
        party: { wits: 'dim' },
      },
      1,
    );
    expect(near.did('k', 'move')[0].reason).toMatch(/glow/);
  });

  test('pursuers with no map find their way to a noise', () => {
    const { events } = played(
      bend,
      { foes: { knowsMap: false }, figures: { A: { clanks: true, move: 2 } } },
      12,
    );
    expect(events('caught')).toHaveLength(1);
  });
});
