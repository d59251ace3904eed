import type { Point } from '../board/layout.ts';
import type { Side } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';
import { soloTerms, type Terms } from './record.ts';

export interface Level {
  /** Its file in maps/levels, without the ending. Best scores are kept under it. */
  readonly name: string;
  readonly teaches: string;
  readonly seat: Side;
  readonly loot: readonly Point[];
}

/** In the order that they are meant to be played. */
export const LADDER: readonly Level[] = [
  {
    name: 'hot-foot',
    teaches: 'The sure rate, or the dice',
    seat: 'party',
    loot: [
      [16, 2],
      [4, 7],
      [11, 12],
    ],
  },
  {
    name: 'bar-the-door',
    teaches: 'Shut a door and spike it',
    seat: 'party',
    loot: [
      [18, 3],
      [14, 8],
      [11, 13],
    ],
  },
  {
    name: 'the-barrel',
    teaches: 'Break sight, hide, and let them by',
    seat: 'party',
    loot: [
      [3, 1],
      [13, 6],
    ],
  },
  {
    name: 'a-bone-for-the-dog',
    teaches: 'Drop a load, and buy time',
    seat: 'party',
    loot: [
      [10, 6],
      [3, 10],
      [12, 10],
    ],
  },
  {
    name: 'soft-steps',
    teaches: 'Creep past those who hunt by ear',
    seat: 'party',
    loot: [
      [8, 2],
      [2, 6],
      [7, 10],
    ],
  },
  {
    name: 'lights-out',
    teaches: 'A torch gives you away',
    seat: 'party',
    loot: [
      [20, 4],
      [8, 6],
      [12, 9],
    ],
  },
  {
    name: 'a-stones-throw',
    teaches: 'Draw a guard off with a lure',
    seat: 'party',
    loot: [
      [2, 7],
      [9, 10],
    ],
  },
  {
    name: 'all-together',
    teaches: 'Move as one, and lift as one',
    seat: 'party',
    loot: [
      [22, 3],
      [16, 7],
      [15, 11],
    ],
  },
  { name: 'the-other-side', teaches: 'Hunt: split up, and search', seat: 'foes', loot: [] },
];

export function levelTerms({ name, seat, loot }: Level, scenario: Scenario, seed: string): Terms {
  return { ...soloTerms(scenario, seed, seat), loot, challenge: { kind: 'level', name } };
}
