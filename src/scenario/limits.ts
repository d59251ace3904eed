import { InputError } from './problem.ts';

export const LIMITS = {
  mapSide: 512,
  wallSegments: 100_000,
  /** In cells: enough to wall every cell of the largest map. */
  wallLength: 600_000,
  figures: 500,
  /** Of traps and of levers on a map, and of orders for a group. */
  devices: 200,
  trapCells: 400,
  powers: 12,
  rate: 120,
  fileBytes: 100_000_000,
  runs: 10_000_000,
  rounds: 10_000,
} as const;

/** Base64 adds a third, and the scenario's file must stay within the limit. */
export const PICTURE_BYTES = 0.7 * LIMITS.fileBytes;

export function requireFileSize(bytes: number, limit: number = LIMITS.fileBytes): void {
  if (bytes > limit)
    throw new InputError(`The file is over the limit of ${limit / 1e6} MB.`, 'Use a smaller picture.');
}
