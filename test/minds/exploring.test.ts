import { expect, test } from 'vitest';
import { FROZEN, played } from './table.ts';

const STRANGER = { knowsMap: false };
const TWO_DOORS = {
  walls: [4, 9].flatMap((x) => [
    [x, 0, x, 1],
    [x, 2, x, 3],
  ]),
  doors: [4, 9].map((x) => ({ line: [x, 1, x, 2] })),
};
const escapes = (drawing, options, rounds) =>
  played(
    drawing,
    { party: STRANGER, foes: { patience: 30 }, figures: { k: FROZEN }, ...options },
    rounds,
  ).did('A', 'escaped');

test('a stranger in a room with two doors on lines goes through one, and then the other', () => {
  const room = `k#...........
                ##....A.....>
                ##...........`;
  expect(escapes(room, { map: TWO_DOORS }, 8)).toHaveLength(1);
});

test('a stranger with no light feels its way along a passage', () => {
  expect(escapes('k#>......A..', { map: { light: 'dark' } }, 12)).toHaveLength(1);
});

test('a stranger goes back a long way for the one turning that it has not tried', () => {
  const far = '.'.repeat(50);
  const rock = '#'.repeat(50);
  const drawing = `k##.>${rock}#
                   ###.#${rock}#
                   ##A..${far}+`;
  expect(escapes(drawing, {}, 20)).toHaveLength(1);
});

test.each([
  ['k.....A......', 12],
  ['......A.....k', 0],
])('of two turnings, a stranger takes the one away from its pursuer: %s', (row, x) => {
  const drawing = `..#########..
                   .###########.
                   ${row}`;
  const { at } = played(drawing, { party: STRANGER, figures: { k: FROZEN, A: { move: 7 } } }, 1);
  expect(at('A')[0]).toBe(x);
});

test('a pursuer with no map goes through the door by which its quarry was last seen', () => {
  const { events } = played(
    `.............
     ......k.....A
     .............`,
    { map: TWO_DOORS, foes: { ...STRANGER, lastSeen: [8, 1] }, figures: { A: FROZEN } },
    2,
  );
  expect(events('caught')).toHaveLength(1);
});

test('a pursuer with no map and no light gropes on past where its quarry was last seen', () => {
  const foes = { ...STRANGER, patience: 8, lastSeen: [5, 0] };
  const { events } = played('...k.........A', { map: { light: 'dark' }, foes, figures: { A: FROZEN } }, 5);
  expect(events('caught')).toHaveLength(1);
});

test('a stranger who must force a door does so, and does not look for a way round through the unseen', () => {
  const drawing = `##...##
                   ##.####
                   ##k####
                   ##.####
                   ##.####
                   ##.####
                   ##AL..>`;
  const { events } = played(drawing, { party: STRANGER, figures: { k: FROZEN, A: { force: 6 } } }, 8);
  expect(events('escaped')).toHaveLength(1);
});

const MAZE = `############################
              >.ABC.....#........#.......#
              #########.#.######.#.#####.#
              #k#.......#.#......#.#...#.#
              ###.#####...#.######.#.#.#.#
              #...#...#####........#.#...#
              ######################>#####`;

test.each(['lit', 'dark'])(
  'a party that advances with no map or route finds the far exit when it is %s',
  (light) => {
    const torch = { light: 15 };
    const party = { ...STRANGER, plan: 'advance' };
    const figures = { k: FROZEN, A: torch, B: torch, C: torch };
    const { events } = played(MAZE, { party, foes: { plan: 'guard' }, figures, map: { light } }, 40);
    expect(events('escaped').map(({ at }) => at)).toEqual(Array(3).fill([22, 6]));
  },
);

test('with nothing left to explore, it goes back out by the way that it came', () => {
  const party = { ...STRANGER, plan: 'advance' };
  const drawing = `k#>A.....#
                   ########.#
                   ########.#
                   ########.#
                   ###......#`;
  const { did } = played(drawing, { party, foes: { plan: 'guard' }, figures: { k: FROZEN } }, 10);
  expect(did('A', 'escaped')).toHaveLength(1);
  expect(did('A', 'move').some(({ path }) => path.some(([, y]) => y >= 3))).toBe(true);
});

test('the first far exit that strangers find is their goal, though another is farther', () => {
  const party = { ...STRANGER, plan: 'advance' };
  const drawing = `k#A.............>#......>
                   ###############.#########`;
  const { encounter } = played(drawing, { party, foes: { plan: 'guard' }, figures: { k: FROZEN } }, 10);
  expect(encounter.playOut().result).toBe('slipped-past');
});
