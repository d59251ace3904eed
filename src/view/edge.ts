import type { Point } from '../board/layout.ts';
import type { Region } from './ink/draft.ts';

/** Where the arrow to something off the screen stands, in pixels, and the way that it points. */
export interface Pinning {
  readonly at: Point;
  readonly angle: number;
}

/** An arrow's middle keeps this many pixels inside the edge. */
const INSET = 26;

/** Null for a place that is within the frame, and so needs no arrow. */
export function pinningOf([x, y]: Point, { left, top, right, bottom }: Region): Pinning | null {
  if (x >= left && x <= right && y >= top && y <= bottom) return null;
  const [midX, midY] = [(left + right) / 2, (top + bottom) / 2];
  const [dx, dy] = [x - midX, y - midY];
  const share = Math.min(
    Math.max(1, right - midX - INSET) / Math.abs(dx),
    Math.max(1, bottom - midY - INSET) / Math.abs(dy),
  );
  return { at: [midX + dx * share, midY + dy * share], angle: Math.atan2(dy, dx) };
}
