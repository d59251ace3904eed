import type { Cell } from '../board/layout.ts';
import { UNKNOWN } from '../knowledge/view.ts';
import { bestRoll } from '../rules/movement.ts';
import type { Turn } from './turn.ts';

/** The known cells that the sure rate reaches, and those that only the dice do. */
export interface Zones {
  readonly sure: Cell[];
  readonly gambles: { readonly cell: Cell; readonly chance: number }[];
}

export function zonesOf({ reach, outlook }: Turn): Zones {
  const { sure, rolls } = reach.mover;
  const farthest = Math.max(sure, bestRoll(rolls ?? 0));
  const cells = reach
    .cells()
    .filter((cell) => reach.totalAt(cell) <= farthest && outlook.view.ground[cell] !== UNKNOWN);
  return {
    sure: cells.filter((cell) => reach.totalAt(cell) <= sure),
    gambles: cells
      .filter((cell) => reach.totalAt(cell) > sure)
      .map((cell) => ({ cell, chance: reach.chanceAt(cell) })),
  };
}

export function lureCells({ figure, outlook: { board, rules, view } }: Turn): Cell[] {
  const doors = view.doors.map((state) => state ?? 'shut');
  return board
    .cellsWithin(figure.at, rules.lureFeet)
    .filter((cell) => view.ground[cell] !== UNKNOWN && board.canStandOn(cell))
    .filter((cell) => board.lines.join(figure.at, cell, doors));
}
