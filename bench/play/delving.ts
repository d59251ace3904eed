import { delveTerms, floorBelow, kindAt, leaveStairs, offersOn } from '../../src/play/delve/delve.ts';
import type { DelveFloor, Terms } from '../../src/record/terms.ts';
import type { Delver } from './players.ts';
import { type Fairness, gotOut, playFloor } from './sitting.ts';

export interface Delved {
  readonly won: boolean;
  readonly depth: number;
  readonly rounds: number;
  readonly bought: number;
}

export function playDelve(seed: string, { on, buys }: Delver, fairness?: Fairness): Delved {
  let [rounds, bought] = [0, 0];
  for (let terms: Terms = delveTerms(seed), depth = 1; ; depth++) {
    const match = playFloor(terms, on(kindAt(seed, depth)), fairness);
    rounds += match.encounter.round;
    const won = gotOut(match);
    const below = won ? (floorBelow(match, 0)?.challenge as DelveFloor | undefined) : undefined;
    if (!below?.kit) return { won, depth, rounds, bought };
    const ware = buys?.(offersOn(below), below.kit, kindAt(seed, depth + 1)) ?? null;
    bought += Number(ware !== null);
    terms = leaveStairs(below, ware);
  }
}
