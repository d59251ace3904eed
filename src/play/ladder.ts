import type { Point } from '../board/layout.ts';
import type { Terms } from '../record/terms.ts';
import type { Side } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';
import { soloTerms } from './terms.ts';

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
      [20, 2],
      [4, 7],
      [11, 12],
    ],
  },
  {
    name: 'bar-the-door',
    teaches: 'Shut a door and spike it',
    seat: 'party',
    loot: [
      [20, 3],
      [17, 9],
      [16, 13],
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
      [10, 2],
      [2, 6],
      [8, 10],
    ],
  },
  {
    name: 'lights-out',
    teaches: 'Light gives you away',
    seat: 'party',
    loot: [
      [21, 4],
      [12, 9],
      [16, 12],
    ],
  },
  {
    name: 'a-stones-throw',
    teaches: 'Draw a guard off with a lure',
    seat: 'party',
    loot: [
      [2, 7],
      [5, 10],
      [10, 13],
    ],
  },
  {
    name: 'all-together',
    teaches: 'Move as one, and lift as one',
    seat: 'party',
    loot: [
      [24, 3],
      [18, 7],
      [20, 13],
    ],
  },
  { name: 'the-other-side', teaches: 'Hunt: split up, and search', seat: 'foes', loot: [] },
  {
    name: 'too-clever-by-half',
    teaches: 'Choose the exit that you can reach first',
    seat: 'party',
    loot: [
      [18, 3],
      [22, 8],
      [10, 12],
    ],
  },
  {
    name: 'mind-your-step',
    teaches: 'Creep to find traps, and work a lever',
    seat: 'party',
    loot: [
      [12, 1],
      [21, 5],
      [14, 10],
    ],
  },
];

export function levelTerms({ name, seat, loot }: Level, scenario: Scenario, seed: string): Terms {
  return { ...soloTerms(scenario, seed, seat), loot, challenge: { kind: 'level', name } };
}
