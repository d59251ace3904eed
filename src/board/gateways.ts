import type { Grid } from './grid.ts';
import type { Cell } from './layout.ts';
import type { Ground } from './step-cost.ts';

/** Exits that lie side by side, counted as one way out. */
export type Gateway = readonly Cell[];

/** A long edge of exits is cut into stretches, so that one pursuer does not seem to hold it all. */
const WIDEST = 8;

export function gatewaysOf(ground: Ground, exits: readonly Cell[]): Gateway[] {
  const unplaced = new Set(exits);
  const gateways: Gateway[] = [];
  for (const first of unplaced) {
    const gateway = [first];
    unplaced.delete(first);
    for (const cell of gateway) {
      const links = ground.links(cell);
      for (let direction = 0; direction < 8 && gateway.length < WIDEST; direction++) {
        const next = cell + ground.offsets[direction];
        if (links & (1 << direction) && unplaced.delete(next)) gateway.push(next);
      }
    }
    gateways.push(gateway);
  }
  return gateways;
}

/** A figure weighs no more ways out than this. */
export const MOST_GATEWAYS = 8;

/** As the crow flies. */
export function nearestOf(grid: Grid, gateways: readonly Gateway[], cell: Cell): Gateway[] {
  return gateways.toSorted((a, b) => grid.span(cell, a[0]) - grid.span(cell, b[0])).slice(0, MOST_GATEWAYS);
}

const WAY_IN_CELLS = 12;

/** Strangers take an exit so near their start for the way that they came in by. */
export function mayBeWayIn(grid: Grid, start: Cell, exit: Cell): boolean {
  return grid.span(start, exit) <= WAY_IN_CELLS ** 2;
}
