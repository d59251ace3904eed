import { expect, test } from 'vitest';
import { played, SEEDS } from './table.ts';

const FAST = { A: { gait: 'auto' }, B: { gait: 'auto' }, k: { move: 9 } };

function share(drawing, options, holds) {
  return SEEDS.filter((seed) => holds(played(drawing, options, 1, seed))).length / SEEDS.length;
}

test('an outpaced runner chooses between a hiding spot and the exit when it has seen the dice', () => {
  const drawing = `
    ###################h###########################
    ###################.###########################
    k...........A.................................>`;
  const runs = SEEDS.map((seed) => played(drawing, { party: { wits: 'clever' }, figures: FAST }, 1, seed));
  const rolls = runs.map(({ did }) => ({
    points: did('A', 'gait')[0].points,
    hid: did('A', 'hid').length > 0,
  }));
  expect(rolls.filter(({ hid }) => hid)).toEqual(rolls.filter(({ points }) => points >= 9));
  expect(rolls.some(({ hid }) => hid)).toBe(true);
});

test('outpaced runners part company where there are two ways out', () => {
  const drawing = `
    ##############k##############
    ##############.##############
    ##############.##############
    ##############.##############
    ##############.##############
    ##############.##############
    ##############.##############
    ##############.##############
    ##############B##############
    >.............A..............
    ############################.
    ############################>`;
  const parted = ({ at }) => (at('A')[0] - 14) * (at('B')[0] - 14) < 0;
  expect(share(drawing, { party: { wits: 'clever' }, figures: FAST }, parted)).toBeGreaterThan(0.5);
  expect(share(drawing, { party: { wits: 'cunning' }, figures: FAST }, parted)).toBe(0);
});

test('one who is outpaced and cut off runs away, and not at its pursuer', () => {
  const { at } = played('>..k......A...................', { party: { wits: 'clever' }, figures: FAST }, 1);
  expect(at('A')[0]).toBeGreaterThan(10);
});

test('one who is outpaced takes an exit in sure reach without rolling, though a hiding spot is nearer', () => {
  const { did, figure } = played(
    `#############h#####
     #############.#####
     k...........A.....>`,
    { party: { wits: 'clever' }, figures: FAST },
    1,
  );
  expect(did('A', 'gait')[0].gait).toBe('steady');
  expect(figure('A').fate).toBe('exit');
});

test('an outpaced runner takes a longer way out sooner than be overtaken at a stuck door', () => {
  const stem = [...'kkk.........'].map((cell) => `${'#'.repeat(13)}${cell}${'#'.repeat(34)}`);
  const drawing = [...stem, `>..!.........A${'.'.repeat(33)}>`].join('\n');
  expect(share(drawing, { party: { wits: 'clever' }, figures: FAST }, ({ at }) => at('A')[0] > 13)).toBe(1);
});

test.each([
  ['with a comrade to draw the pack on, it slips aside', 'B', true],
  ['alone, it runs on', '.', false],
])('when a runner has lost the race, %s', (_, comrade, slips) => {
  const rock = '#'.repeat(50);
  const drawing = `
    #######....${rock}
    #######.###${rock}
    #######.###${rock}
    kkk...A...${comrade}${'.'.repeat(49)}>`;
  const options = {
    party: { wits: 'clever' },
    figures: { ...FAST, A: { move: 7, gait: 'auto' }, k: { move: 12 } },
  };
  const asides = SEEDS.map(
    (seed) => played(drawing, options, 1, seed).did('A', 'move').at(-1).path.at(-1)[1] === 0,
  );
  expect(asides).toEqual(SEEDS.map(() => slips));
});

test('while the others force a door, one who has lost the race stands at the mouth of the passage', () => {
  const rock = '#'.repeat(30);
  const drawing = `
    ########....#${rock}
    kkk....A...B!${'.'.repeat(29)}>
    ########..C.#${rock}`;
  const options = { party: { wits: 'clever' }, figures: { ...FAST, C: { gait: 'auto' }, k: { move: 12 } } };
  const runs = SEEDS.map((seed) => played(drawing, options, 1, seed));
  const held = runs.map(({ events }) => events('door')[0].change === 'held');
  const posts = runs.map(({ events, did }) =>
    events('move').flatMap(({ figure, reason }) =>
      /bars the way/.test(reason) ? [did(figure, 'move').at(-1).path.at(-1)] : [],
    ),
  );
  expect(new Set(held).size).toBe(2);
  expect(posts).toEqual(held.map((holds) => (holds ? [[8, 1]] : [])));
});

test.each([
  [6, 1],
  [9, 0],
])(
  'a clever runner with dark sight, before pursuers of rate %i, spends %i points on dousing its torch',
  (move, douses) => {
    const figures = { A: { light: 30, darkvision: 60 }, k: { move } };
    const drawing = `k...........A${'.'.repeat(40)}>`;
    const { did } = played(drawing, { map: { light: 'dark' }, party: { wits: 'clever' }, figures }, 1);
    expect(did('A', 'light')).toHaveLength(douses);
  },
);
