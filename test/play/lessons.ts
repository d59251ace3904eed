import { act, asTheMindsWould, bolt, go, wait } from './players.ts';

const take = (point, gait = null) => [
  go(point, gait),
  (match) => match.figures.every((figure) => !match.loot.under(figure)) || act('Take loot')(match),
];

/** For each level, a way to win it by its lesson, and a way to win it with all the loot. */
export const LESSONS = {
  'hot-foot': {
    safe: [bolt('steady')],
    greedy: [...take([16, 2]), ...take([4, 7]), ...take([11, 12]), bolt(null)],
  },
  'bar-the-door': {
    safe: [go([16, 2]), act('Spike'), bolt(null)],
    greedy: [go([16, 2]), act('Spike'), ...take([18, 3]), ...take([14, 8]), ...take([11, 13]), bolt(null)],
  },
  'the-barrel': {
    safe: [go([15, 4]), act('Hide'), ...wait(3), bolt(null)],
    greedy: [go([15, 4]), act('Hide'), ...wait(3), ...take([13, 6]), ...take([3, 1]), bolt(null)],
  },
  'a-bone-for-the-dog': {
    safe: [go([19, 3]), act('Drop food'), bolt(null)],
    greedy: [
      go([19, 3]),
      act('Drop food'),
      ...take([10, 6]),
      ...take([3, 10]),
      ...take([12, 10]),
      bolt(null),
    ],
  },
  'soft-steps': {
    safe: [go([5, 4], 'creep'), go([3, 8], 'creep'), go([7, 9], 'creep'), bolt('creep')],
    greedy: [...take([8, 2], 'creep'), ...take([2, 6], 'creep'), ...take([7, 10], 'creep'), bolt('creep')],
  },
  'lights-out': {
    safe: [act('Douse'), go([12, 8], 'steady'), bolt('steady')],
    greedy: [
      act('Douse'),
      ...take([20, 4], 'steady'),
      ...take([12, 9], 'steady'),
      ...take([8, 6], 'steady'),
      bolt('steady'),
    ],
  },
  'a-stones-throw': {
    safe: [act('Throw', { at: [8, 2] }), go([2, 8], 'steady'), bolt('steady')],
    greedy: [
      act('Throw', { at: [8, 2] }),
      ...take([2, 7], 'steady'),
      ...take([9, 10], 'steady'),
      bolt('steady'),
    ],
  },
  'all-together': {
    safe: [go([19, 2]), act('Lift'), go([21, 2]), act('Drop portcullis'), bolt(null)],
    greedy: [
      go([19, 2]),
      act('Lift'),
      go([21, 2]),
      act('Drop portcullis'),
      ...take([22, 3]),
      ...take([16, 7]),
      ...take([15, 11]),
      bolt(null),
    ],
  },
  'the-other-side': { safe: [asTheMindsWould], greedy: [asTheMindsWould] },
};
