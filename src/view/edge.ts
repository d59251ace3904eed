import type { Point } from '../board/layout.ts';
import type { Region } from './ink/draft.ts';

/** Where the arrow to something off the screen stands, in pixels, and the way that it points. */
export interface Pinning {
  readonly at: Point;
  readonly angle: number;
}

/** Pixels at the board's top and bottom that buttons or words cover. */
export interface Covered {
  readonly top: number;
  readonly bottom: number;
}

export const UNCOVERED: Covered = { top: 0, bottom: 0 };

/** An arrow's middle keeps this many pixels inside the edge. */
const INSET = 26;

function holds({ left, top, right, bottom }: Region, [x, y]: Point, spare = 0): boolean {
  return x >= left - spare && x <= right + spare && y >= top - spare && y <= bottom + spare;
}

/** Null for a place that is within the frame and under none of the controls, and so needs no arrow. */
export function pinningOf(place: Point, frame: Region, controls: readonly Region[] = []): Pinning | null {
  if (holds(frame, place) && !controls.some((control) => holds(control, place))) return null;
  const [[x, y], { left, top, right, bottom }] = [place, frame];
  const [midX, midY] = [(left + right) / 2, (top + bottom) / 2];
  const [dx, dy] = [x - midX, y - midY];
  const share = Math.min(
    1,
    Math.max(1, right - midX - INSET) / Math.abs(dx),
    Math.max(1, bottom - midY - INSET) / Math.abs(dy),
  );
  const at: Point = [midX + dx * share, midY + dy * share];
  const over = controls.find((control) => holds(control, at, INSET / 2));
  if (!over) return { at, angle: Math.atan2(dy, dx) };
  const clear = dy > 0 ? over.top - INSET : over.bottom + INSET;
  return { at: [at[0], clear], angle: Math.atan2(y - clear, x - at[0]) };
}
