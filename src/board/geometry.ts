import type { Segment } from './layout.ts';

/** Coordinates are whole ten-thousandths of a cell, so that every product below is exact. */
export const UNIT = 10_000;

export function inUnits([x1, y1, x2, y2]: Segment): Segment {
  return [Math.round(x1 * UNIT), Math.round(y1 * UNIT), Math.round(x2 * UNIT), Math.round(y2 * UNIT)];
}

export function centreOf(coordinate: number): number {
  return coordinate * UNIT + UNIT / 2;
}

function turn(ax: number, ay: number, bx: number, by: number, px: number, py: number): number {
  return Math.sign((bx - ax) * (py - ay) - (by - ay) * (px - ax));
}

/** Whether a segment shares any point with the one from a to b. An end or an overlap counts. */
export function touches(segment: Segment, ax: number, ay: number, bx: number, by: number): boolean {
  const cx = segment[0];
  const cy = segment[1];
  const dx = segment[2];
  const dy = segment[3];
  return (
    Math.max(ax, bx) >= Math.min(cx, dx) &&
    Math.max(cx, dx) >= Math.min(ax, bx) &&
    Math.max(ay, by) >= Math.min(cy, dy) &&
    Math.max(cy, dy) >= Math.min(ay, by) &&
    turn(ax, ay, bx, by, cx, cy) * turn(ax, ay, bx, by, dx, dy) <= 0 &&
    turn(cx, cy, dx, dy, ax, ay) * turn(cx, cy, dx, dy, bx, by) <= 0
  );
}

/** Visits every cell of the map that a segment touches, and perhaps a few that it only grazes. */
export function eachCellUnder(
  [x1, y1, x2, y2]: Segment,
  width: number,
  height: number,
  visit: (cell: number) => void,
): void {
  const left = Math.min(x1, x2);
  const right = Math.max(x1, x2);
  const slope = (y2 - y1) / (x2 - x1);
  const lastColumn = Math.min(width - 1, Math.floor((right + 1) / UNIT));
  for (let x = Math.max(0, Math.floor((left - 1) / UNIT)); x <= lastColumn; x++) {
    const enters = x1 === x2 ? y1 : y1 + (Math.max(left, x * UNIT) - x1) * slope;
    const leaves = x1 === x2 ? y2 : y1 + (Math.min(right, (x + 1) * UNIT) - x1) * slope;
    const firstRow = Math.max(0, Math.floor((Math.min(enters, leaves) - 1) / UNIT));
    const lastRow = Math.min(height - 1, Math.floor((Math.max(enters, leaves) + 1) / UNIT));
    for (let y = firstRow; y <= lastRow; y++) visit(y * width + x);
  }
}
