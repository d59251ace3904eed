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
      [9, 2],
      [13, 9],
    ],
  },
];

export function levelTerms({ name, seat, loot }: Level, scenario: Scenario, seed: string): Terms {
  return { ...soloTerms(scenario, seed, seat), loot, challenge: { kind: 'level', name } };
}
