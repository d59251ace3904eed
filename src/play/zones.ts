import type { Cell } from '../board/layout.ts';
import { UNKNOWN } from '../knowledge/view.ts';
import { bestRoll } from '../rules/movement.ts';
import type { Turn } from './turn.ts';

/** The known cells that the sure rate reaches, and those that only the dice do. */
export interface Zones {
  readonly sure: Cell[];
  /** Those in reach whose way leads through harm. They are in neither of the others. */
  readonly harmful: Cell[];
  readonly gambles: { readonly cell: Cell; readonly chance: number }[];
}

export function zonesOf({ reach, outlook }: Turn): Zones {
  const { sure, rolls } = reach.traveller;
  const farthest = Math.max(sure, bestRoll(rolls ?? 0));
  const inReach = reach
    .cells()
    .filter((cell) => reach.totalAt(cell) <= farthest && outlook.view.ground[cell] !== UNKNOWN);
  const harmful = new Set(inReach.filter((cell) => reach.harmOnWayTo(cell) !== undefined));
  const cells = inReach.filter((cell) => !harmful.has(cell));
  return {
    harmful: [...harmful],
    sure: cells.filter((cell) => reach.totalAt(cell) <= sure),
    gambles: cells
      .filter((cell) => reach.totalAt(cell) > sure)
      .map((cell) => ({ cell, chance: reach.chanceAt(cell) })),
  };
}
