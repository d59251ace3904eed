import { lootUnder } from '../../src/encounter/actions/loot.ts';
import { act, bolt, go, sweep, wait } from './players.ts';

const take = (point, gait = null) => [
  go(point, gait),
  (match) =>
    match.figures.every((figure) => !lootUnder(match.encounter.world, figure)) || act('Take loot')(match),
];

const walk = (...points) => points.map((point) => go(point, 'steady'));

const lesson = (trick, gait, ...sacks) => ({
  greedy: [...trick, ...sacks.flatMap((sack) => take(sack, gait)), bolt(gait)],
});

const roomsOf = (spots) =>
  [
    [0, 1, 4],
    [2, 3, 5],
    [6, 7, 8],
  ].map((room) => room.map((spot) => spots[spot]));
const twoToARoom = sweep((id, spots) => roomsOf(spots)[id % 3]);

const byTheWinch = (gait) => [go([2, 8], gait), act('Pull Winch')];

/** For one who has learnt each level's map, a way to win it with all the loot. `naive` ways stand in where no straight run could win. */
export const LEARNT = {
  'hot-foot': lesson([], null, [20, 2], [4, 7], [11, 12]),
  'bar-the-door': lesson([go([16, 2]), act('Spike')], null, [20, 3], [17, 9], [16, 13]),
  'the-barrel': lesson([go([15, 4]), act('Hide'), ...wait(4)], null, [13, 6], [3, 1]),
  'a-bone-for-the-dog': lesson([go([19, 3]), act('Drop food')], null, [10, 6], [3, 10], [12, 10]),
  'soft-steps': {
    greedy: [
      ...take([10, 2], 'creep'),
      go([6, 4], 'creep'),
      ...take([2, 6], 'creep'),
      ...take([8, 10], 'creep'),
      bolt('creep'),
    ],
  },
  'lights-out': {
    greedy: [
      act('Douse'),
      ...walk([11, 7], [11, 3], [20, 3]),
      ...take([21, 4], 'steady'),
      ...walk([22, 10]),
      ...take([16, 12], 'steady'),
      ...take([12, 9], 'steady'),
      ...walk([4, 9]),
      bolt('steady'),
    ],
  },
  'a-stones-throw': lesson([act('Throw', { at: [8, 2] })], 'steady', [2, 7], [5, 10], [10, 13]),
  'all-together': lesson(
    [
      go([21, 2]),
      act('Lift'),
      go([24, 4], null, 'Wizard'),
      go([25, 3], null, 'Fighter'),
      go([23, 2], null, 'Thief'),
      act('Drop portcullis'),
    ],
    null,
    [24, 3],
    [18, 7],
    [20, 13],
  ),
  'the-other-side': {
    greedy: [twoToARoom],
    naive: [[sweep((_, spots) => roomsOf(spots).flat())]],
  },
  'too-clever-by-half': {
    greedy: [...take([18, 3]), go([19, 6]), act('Spike'), ...take([22, 8]), ...take([10, 12]), go([7, 15])],
  },
  'mind-your-step': {
    greedy: [
      ...take([12, 1], 'creep'),
      ...take([21, 5], 'creep'),
      ...byTheWinch('creep'),
      ...take([14, 10], 'creep'),
      bolt('creep'),
    ],
    naive: ['rolled', 'steady'].map((gait) => [...byTheWinch(gait), bolt(gait)]),
  },
};
