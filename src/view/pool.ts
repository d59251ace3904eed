import { BARRIERS } from '../board/barriers.ts';
import type { DoorState, Point, Segment } from '../board/layout.ts';
import type { Draft } from './ink/draft.ts';

const RAYS = 240;
/** Light soaks a little way into rock, so that the wall it falls on is lit too. */
const SOAK = 0.42;
const THIN_SOAK = 0.08;

function rangeToRock(
  isSolid: (x: number, y: number) => boolean,
  [x, y]: Point,
  [dx, dy]: Point,
  reach: number,
): number {
  let [column, row] = [Math.floor(x), Math.floor(y)];
  for (;;) {
    const across = Math.abs((column + (dx > 0 ? 1 : 0) - x) / dx);
    const down = Math.abs((row + (dy > 0 ? 1 : 0) - y) / dy);
    const range = Math.min(across, down);
    if (range >= reach) return reach;
    if (across < down) column += Math.sign(dx);
    else row += Math.sign(dy);
    if (isSolid(column, row)) return range + SOAK;
  }
}

function rangeToWall([x1, y1, x2, y2]: Segment, [x, y]: Point, [dx, dy]: Point): number {
  const slant = dx * (y2 - y1) - dy * (x2 - x1);
  const range = ((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)) / slant;
  const along = ((x1 - x) * dy - (y1 - y) * dx) / slant;
  return range > 0 && along >= 0 && along <= 1 ? range + THIN_SOAK : Infinity;
}

/** The outline of the pool that a light throws. It is only a picture: the rules decide what is lit. */
export function poolOutline(
  draft: Draft,
  doors: readonly (DoorState | null)[],
  from: Point,
  reach: number,
): Point[] {
  const [x, y] = from;
  const isNear = ([x1, y1, x2, y2]: Segment): boolean =>
    Math.max(x1, x2) > x - reach &&
    Math.min(x1, x2) < x + reach &&
    Math.max(y1, y2) > y - reach &&
    Math.min(y1, y2) < y + reach;
  const shut = draft.board.doors.filter(({ kind, id }) => BARRIERS[kind].opaque && doors[id] !== 'open');
  const walls = draft.walls.filter(isNear);
  const shutCells = new Set<number>();
  for (const { line, cell } of shut) {
    if (!line) shutCells.add(cell);
    else if (isNear(line)) walls.push(line);
  }
  const isSolid = (column: number, row: number): boolean =>
    draft.isRock(column, row) || shutCells.has(row * draft.board.width + column);
  return Array.from({ length: RAYS }, (_, ray): Point => {
    const angle = ((ray + 0.5) / RAYS) * 2 * Math.PI;
    const way: Point = [Math.cos(angle), Math.sin(angle)];
    let range = rangeToRock(isSolid, from, way, reach);
    for (const wall of walls) range = Math.min(range, rangeToWall(wall, from, way));
    return [x + way[0] * range, y + way[1] * range];
  });
}
