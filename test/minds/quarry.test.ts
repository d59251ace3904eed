import { describe, expect, test } from 'vitest';
import { played } from './table.ts';

const LONG = '.'.repeat(40);
const AUTO = { gait: 'auto' };

describe('choosing where to run', () => {
  test.each(['dim', 'cunning', 'clever'])(
    'with nothing to decide, a %s quarry goes as far as it can toward the exit',
    (wits) => {
      expect(played(`k.......A${LONG}>`, { party: { wits } }, 2).at('A')).toEqual([20, 0]);
    },
  );

  test('it passes over a near exit that a pursuer would reach first', () => {
    const drawing = `
      >.........A..................>
      ~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~k~~~~~~~~~~~~~~~~~~~~~~~~~~~`;
    expect(played(drawing, {}, 1).at('A')).toEqual([16, 0]);
  });

  test('outpaced, the clever part company, and the cunning keep to the nearer exit', () => {
    const drawing = [
      `>${'.'.repeat(20)}AB${'.'.repeat(26)}>`,
      ...[...'.......k'].map((cell) => `${'~'.repeat(21)}${cell}${'~'.repeat(28)}`),
    ].join('\n');
    const columns = (wits, move) => {
      const figures = { A: { move: 6 }, B: { move: 6 }, k: { move } };
      const { at } = played(drawing, { party: { wits }, figures }, 1);
      return [at('A')[0], at('B')[0]];
    };
    expect(columns('clever', 9)).toEqual([15, 28]);
    expect(columns('cunning', 9)).toEqual([15, 16]);
    expect(columns('clever', 3)).toEqual([15, 16]);
  });

  test('with no exit it takes the loop, not the dead end', () => {
    const drawing = `
      k......A.........#########
      ########.#################
      ########..................
      ########.################.
      ########..................`;
    expect(played(drawing, {}, 1).at('A')[1]).toBeGreaterThan(1);
  });

  test('cornered, it neither runs at the pursuer nor paces about', () => {
    const { did, at } = played('k....................A.....', { figures: { k: { move: 3 } } }, 5);
    expect(at('A')).toEqual([26, 0]);
    expect(did('A', 'move')).toHaveLength(1);
    expect(played('k..~....A...', {}, 6).did('A', 'move')).toEqual([]);
  });

  test('with no map it explores, and finds the exit', () => {
    const drawing = `
      k.........A.....#######
      ###############.#######
      ###############.......#
      #####################.#
      ##################>...#`;
    const { did } = played(
      drawing,
      { party: { knowsMap: false }, foes: { patience: 12 }, figures: { k: { move: 3 } } },
      12,
    );
    expect(did('A', 'move')[0].aim).toBe('explore');
    expect(did('A', 'escaped')).toHaveLength(1);
  });

  test('a group that keeps together waits for its slowest', () => {
    const gap = (together) => {
      const { at } = played(
        `k...............BA${LONG}${LONG}>`,
        { party: { together }, figures: { A: { move: 12 }, k: { move: 3 } } },
        4,
      );
      return at('A')[0] - at('B')[0];
    };
    expect(gap(false)).toBe(25);
    expect(gap(true)).toBeLessThanOrEqual(6);
  });
});

describe('gait', () => {
  const gait = (gap, wits = 'cunning') =>
    played(`k${'.'.repeat(gap)}A${LONG}>`, { party: { wits }, figures: { A: AUTO, k: { move: 7 } } }, 1).did(
      'A',
      'gait',
    )[0].gait;

  test('it rolls when the sure rate would leave it within reach, and not when that is enough', () => {
    expect([gait(0), gait(8)]).toEqual(['rolled', 'steady']);
  });

  test('the clever roll for a lead before they need it', () => {
    expect(gait(8, 'clever')).toBe('rolled');
  });

  test('a clever wearer of armour creeps once it is far ahead and unseen', () => {
    const drawing = `
      k............##############
      ############.##############
      ############.......A......>`;
    const first = (wits) =>
      played(
        drawing,
        {
          party: { wits },
          foes: { lastSeen: [12, 2] },
          figures: { A: { ...AUTO, clanks: true, move: 3 }, k: { clanks: true, move: 2 } },
        },
        2,
      ).did('A', 'gait')[1].gait;
    expect([first('cunning'), first('clever')]).toEqual(['steady', 'creep']);
  });
});

describe('tricks', () => {
  const DOOR = `k.......A+${LONG}>`;
  const changes = (options, drawing = DOOR) =>
    played(drawing, options, 1)
      .did('A', 'door')
      .map((event) => event.change);

  test('it shuts a door behind it, or spikes it, unless it is dim', () => {
    expect(changes({})).toEqual(['opened', 'shut']);
    expect(changes({ figures: { A: { spikes: 1 } } })).toEqual(['opened', 'spiked']);
    expect(changes({ party: { wits: 'dim' } })).toEqual(['opened']);
  });

  test('it does not shut a door on a companion', () => {
    expect(changes({}, `k......BA+${LONG}>`)).toEqual(['opened']);
  });

  test('it drops a load only when that would get it caught', () => {
    const drops = (move) =>
      played(`k......A${LONG}>`, { figures: { A: { move: 9, load: 4 }, k: { move } } }, 1).did(
        'A',
        'dropped',
      );
    expect(drops(9)).toHaveLength(1);
    expect(drops(3)).toEqual([]);
  });

  const NOOK = `
    k............A.${'#'.repeat(40)}
    ##############.#h${'#'.repeat(38)}
    ##############.${LONG}>`;
  const outpaced = (A = {}, more = {}) =>
    played(NOOK, { figures: { A: { move: 9, ...A }, k: { move: 12, darkvision: 120 } }, ...more }, 1);

  test('outpaced, it breaks sight and hides; with the legs to get out, it runs on', () => {
    expect(outpaced().did('A', 'hid')).toMatchObject([
      { at: [16, 1], reason: 'it is unlikely to reach an exit' },
    ]);
    expect(outpaced({ move: 15 }).did('A', 'hid')).toEqual([]);
    expect(outpaced({}, { party: { wits: 'dim' } }).did('A', 'hid')).toEqual([]);
  });

  test('before it hides it throws a lure on ahead', () => {
    const open = NOOK.replace('.#h#####', '..h.....');
    const [lure] = played(open, { figures: { A: { move: 9, lures: 1 }, k: { move: 12 } } }, 1).did(
      'A',
      'lured',
    );
    expect(lure.at[0]).toBeGreaterThan(16);
  });

  test('it douses its torch when it can see in the dark', () => {
    const { did } = played(
      `k.........A${LONG}>`,
      { map: { light: 'dark' }, figures: { A: { light: 30, darkvision: 60 }, k: { darkvision: 30 } } },
      1,
    );
    expect(did('A', 'light')).toMatchObject([{ state: 'doused' }]);
  });
});
