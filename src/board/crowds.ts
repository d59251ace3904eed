import type { Grid } from './grid.ts';
import { type Cell, CROWD } from './layout.ts';

/** How deep into a crowd anyone sees. */
export const CROWD_FEET = 10;

/** Whether more crowd lies between two cells than sight gets through. It is mutual, so the two ends count as one cell. */
export function isScreened(
  { xs, ys, width, cellFeet }: Grid,
  surface: Uint8Array,
  a: Cell,
  b: Cell,
): boolean {
  const from = Math.min(a, b);
  const dx = xs[a + b - from] - xs[from];
  const dy = ys[a + b - from] - ys[from];
  const steps = Math.max(Math.abs(dx), dy);
  let feet = surface[a] === CROWD || surface[b] === CROWD ? cellFeet : 0;
  for (let i = 1; i < steps; i++) {
    if (surface[from + Math.round((i * dy) / steps) * width + Math.round((i * dx) / steps)] !== CROWD)
      continue;
    feet += cellFeet;
    if (feet > CROWD_FEET) return true;
  }
  return false;
}
