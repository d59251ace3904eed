import { UNIT } from '../board/geometry.ts';
import type { Point, Segment } from '../board/layout.ts';
import { LIMITS } from '../scenario/limits.ts';
import { cellName } from '../scenario/problem.ts';
import type { DoorSpec } from '../scenario/schema.ts';
import { MOST_IN_A_CELL, type Piece } from './masonry.ts';
import type { Mending } from './mending.ts';
import { about, firstFew } from './remarks.ts';
import { requireAtMost } from './source.ts';

// What the importers of free walls, Universal VTT and Foundry, have in common.

export const FARTHEST_LIGHT_FEET = 600;
/** Doors and lights together. The scenario file that an import writes can hold no more. */
export const MOST_FITTINGS = 5000;

export function requireLength(lines: readonly Segment[]): void {
  const length = lines.reduce(
    (total, [x1, y1, x2, y2]) => total + Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)),
    0,
  );
  requireAtMost(Math.round(length / UNIT), LIMITS.wallLength, "cells' length of wall");
}

export function requireSpread(points: readonly Point[], things: string): void {
  const counts = new Map<string, number>();
  for (const point of points) {
    const cell = point.map((value) => Math.floor(value / UNIT)).join();
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  requireAtMost(Math.max(0, ...counts.values()), MOST_IN_A_CELL, `${things} in one cell`);
}

export function inCells([x1, y1, x2, y2]: Segment): DoorSpec['line'] {
  return [x1 / UNIT, y1 / UNIT, x2 / UNIT, y2 / UNIT];
}

/** What mending the walls did, and which doors it could not mend. */
export function mendingRemarks(
  { fits, pinches }: Mending,
  cracks: number,
): { guessed: string[]; warnings: string[] } {
  const thatAre = (fit: string): Piece[] => [...fits.keys()].filter((door) => fits.get(door) === fit);
  const blocked = thatAre('blocked').flatMap(({ line }) =>
    line ? cellName([Math.floor(line[0] / UNIT), Math.floor(line[1] / UNIT)]) : [],
  );
  return {
    guessed: [
      about(cracks, 'hairline gap', (gaps) => `Closed ${gaps} where walls nearly meet.`),
      about(
        thatAre('widened').length,
        'doorway',
        (ways) => `Widened ${ways} a little, so that a step passes through.`,
      ),
      about(pinches, 'corner', (corners) => `Trimmed ${corners} of wall that sealed a narrow way.`),
    ].flat(),
    warnings: about(
      blocked.length,
      'door',
      (doors) => `No step passes through ${doors}, on the edge or walled in, near ${firstFew(blocked)}.`,
    ),
  };
}
