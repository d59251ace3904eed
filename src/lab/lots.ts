import type { FigureOutcome } from '../encounter/outcome.ts';
import { FATES } from '../rules/terms.ts';

/** The fates, and that a run ended before a figure arrived, which is not to be counted as staying. */
export const LOTS = [...FATES, 'absent'] as const;
export type Lot = (typeof LOTS)[number];

export function lotOf({ fate, absent }: FigureOutcome): Lot {
  return absent ? 'absent' : fate;
}
