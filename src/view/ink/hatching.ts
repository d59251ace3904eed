import type { Segment } from '../../board/layout.ts';
import { type Draft, eachCell, type Region } from './draft.ts';
import { type Pen, stroke, tremor } from './pen.ts';

/** Hatching is made of patches of parallel strokes, two across each cell, in a pattern that repeats. */
const PATCH = 0.5;
const PERIOD = 24;
const SPACING = 0.135;
const GAP = 0.02;

function wrapped(index: number): number {
  return ((index % PERIOD) + PERIOD) % PERIOD;
}

/** Where a patch's centre lies, from the corner of its square. */
function centreOf(i: number, j: number): [number, number] {
  const shake = (salt: number): number => PATCH * (0.12 + 0.76 * tremor(wrapped(i), wrapped(j), salt));
  return [shake(1), shake(2)];
}

/** Strokes that fill the ground nearer to this patch's centre than to any other's. */
function strokesOf(i: number, j: number): Segment[] {
  const [cx, cy] = centreOf(i, j);
  // Turning each patch from the ones beside it keeps their strokes from running together.
  const angle = (i + 2 * j) * (Math.PI / 3) + tremor(i, j, 3) * 0.8;
  const [ux, uy] = [Math.cos(angle), Math.sin(angle)];
  const strokes: Segment[] = [];
  for (let row = -3; row <= 3; row++) {
    const [px, py] = [-uy * row * SPACING, ux * row * SPACING];
    let [from, to] = [-PATCH, PATCH];
    eachCell({ left: -1, top: -1, right: 2, bottom: 2 }, (di, dj) => {
      if (di === 0 && dj === 0) return;
      const [ox, oy] = centreOf(i + di, j + dj);
      const [nx, ny] = [ox + di * PATCH - cx, oy + dj * PATCH - cy];
      const slope = nx * ux + ny * uy;
      const limit = ((nx * nx + ny * ny) / 2 - nx * px - ny * py) / slope;
      if (slope > 0) to = Math.min(to, limit - GAP);
      else from = Math.max(from, limit + GAP);
    });
    if (to - from > 0.06)
      strokes.push([cx + px + ux * from, cy + py + uy * from, cx + px + ux * to, cy + py + uy * to]);
  }
  return strokes;
}

const patches: Segment[][] = [];

function isNearFloor(draft: Draft, x: number, y: number, reach: number): boolean {
  for (let row = Math.floor(y - reach); row <= y + reach; row++) {
    for (let column = Math.floor(x - reach); column <= x + reach; column++) {
      if (draft.isRock(column, row)) continue;
      const dx = Math.max(column - x, x - column - 1, 0);
      const dy = Math.max(row - y, y - row - 1, 0);
      if (dx * dx + dy * dy < reach * reach) return true;
    }
  }
  return false;
}

/** The band is deeper than a side can see into rock, so its ragged edge never hints at a room beyond. */
export function hatchRock(pen: Pen, draft: Draft, region: Region): void {
  const { left, top, right, bottom } = region;
  for (let j = 2 * top; j < 2 * bottom; j++) {
    for (let i = 2 * left; i < 2 * right; i++) {
      if (draft.depthAt(i >> 1, j >> 1) > 2.5 || !draft.isRock(i >> 1, j >> 1)) continue;
      const [x, y] = [i * PATCH, j * PATCH];
      const [cx, cy] = centreOf(i, j);
      if (!isNearFloor(draft, x + cx, y + cy, 0.8 + 0.3 * tremor(i, j, 4))) continue;
      const index = wrapped(j) * PERIOD + wrapped(i);
      patches[index] ??= strokesOf(wrapped(i), wrapped(j));
      for (const [x1, y1, x2, y2] of patches[index]) {
        pen.moveTo(x + x1, y + y1);
        pen.lineTo(x + x2, y + y2);
      }
    }
    stroke(pen, 0.042);
  }
}
