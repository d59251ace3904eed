import type { Cell } from './layout.ts';

/** One place that someone who left the origin could be making for. */
export interface Way {
  /** An `onward` way goes on past its end: round a loop, over the horizon or into unseen ground. */
  readonly kind: 'exit' | 'dead-end' | 'onward';
  readonly leadsOut: boolean;
  /** From the origin to the end. */
  readonly path: readonly Cell[];
  readonly end: Cell;
  /** The first door on it that was stuck, locked or lowered from the start, and is thought to be so still, or -1. */
  readonly barrier: number;
  /** For each way before it, and then itself, how many cells the two run together. */
  readonly shared: readonly number[];
}
