import type { Board } from '../board/board.ts';
import type { Door, Point } from '../board/layout.ts';

/** The point is in board coordinates, in which a cell's corner is whole, and `within` is in cells. */
export function nearestDoor(
  { xs, ys }: Board,
  doors: readonly Door[],
  [x, y]: Point,
  within: number,
): Door | undefined {
  const away = ({ cell, line }: Door): number =>
    line
      ? Math.hypot((line[0] + line[2]) / 2 - x, (line[1] + line[3]) / 2 - y)
      : Math.hypot(xs[cell] + 0.5 - x, ys[cell] + 0.5 - y);
  return doors.filter((door) => away(door) < within).sort((a, b) => away(a) - away(b))[0];
}
