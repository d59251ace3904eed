import { UNIT } from '../board/geometry.ts';
import type { Point, Segment } from '../board/layout.ts';
import { type Masonry, type Piece, pointAlong } from './masonry.ts';

/** Nine inches. No map means anyone to pass a gap so narrow, yet a step or a line can slip through it. */
const WIDEST_CRACK = 0.15 * UNIT;
/** Narrower ones come of rounding, and are closed without a word. */
const LEAST_TOLD = 0.002 * UNIT;
/** A point on a slanting wall has been rounded, so a bridge goes this much further. */
const OVERLAP = 3;
/** Nothing slips through such a thicket, and searching it would take minutes. */
const THICKET = 300;

function nearestOn(line: Segment, [x, y]: Point): { at: Point; midway: boolean } {
  const [dx, dy] = [line[2] - line[0], line[3] - line[1]];
  const share = ((x - line[0]) * dx + (y - line[1]) * dy) / (dx * dx + dy * dy);
  return { at: pointAlong(line, Math.max(0, Math.min(1, share))), midway: share > 0 && share < 1 };
}

/** Where the second end of `line` would have to reach to meet what it nearly meets. */
function reachOf(masonry: Masonry, piece: Piece, [fromX, fromY, x, y]: Segment): Point | null {
  const near = masonry.within([x, y], WIDEST_CRACK, THICKET).filter((other) => other !== piece);
  const length = Math.hypot(x - fromX, y - fromY);
  let best: { gap: number; to: Point } | null = null;
  for (const { line } of near) {
    if (!line) continue;
    const { at, midway } = nearestOn(line, [x, y]);
    const [dx, dy] = [at[0] - x, at[1] - y];
    const gap = Math.hypot(dx, dy);
    if (gap === 0) return null;
    // What lies behind the end is its own wall, or one that it has crossed already.
    const behind = (dx * (x - fromX) + dy * (y - fromY)) / length < -gap / 2;
    if (behind || gap > (best?.gap ?? WIDEST_CRACK)) continue;
    const beyond = midway && line[0] !== line[2] && line[1] !== line[3] ? OVERLAP / gap : 0;
    best = { gap, to: pointAlong([x, y, ...at], 1 + beyond) };
  }
  return best?.to ?? null;
}

/** Joins each loose end of a wall or door to whatever it nearly meets. Returns how many gaps that closed. */
export function closeCracks(masonry: Masonry): number {
  const meetings = new Map<string, number>();
  for (const { line } of masonry.pieces) {
    for (const end of line ? [`${line[0]},${line[1]}`, `${line[2]},${line[3]}`] : [])
      meetings.set(end, (meetings.get(end) ?? 0) + 1);
  }
  let closed = 0;
  for (const piece of [...masonry.pieces]) {
    for (const backward of [false, true]) {
      if (!piece.line) continue;
      const [x1, y1, x2, y2] = piece.line;
      const outward: Segment = backward ? [x2, y2, x1, y1] : piece.line;
      const [fromX, fromY, x, y] = outward;
      const to = meetings.get(`${x},${y}`) === 1 ? reachOf(masonry, piece, outward) : null;
      if (!to) continue;
      const straightOn = (to[0] - x) * (y - fromY) === (to[1] - y) * (x - fromX);
      if (straightOn) masonry.move(piece, backward ? [...to, x2, y2] : [x1, y1, ...to]);
      else masonry.add([x, y, ...to]);
      if (Math.hypot(to[0] - x, to[1] - y) >= LEAST_TOLD) closed++;
    }
  }
  return closed;
}
