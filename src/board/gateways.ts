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
