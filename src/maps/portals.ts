import type { Board } from '../board/board.ts';
import { eachCellUnder, UNIT } from '../board/geometry.ts';
import type { Cell, DoorMake, Point, Segment } from '../board/layout.ts';
import { enclosuresOf, isIndoors } from './enclosure.ts';
import { hasLength, type Masonry, partOf, pointAlong } from './masonry.ts';
import { Parts } from './parts.ts';

/** A Universal VTT file says no more of a door or a window than this. */
export interface Portal {
  readonly line: Segment;
  readonly open: boolean;
  /** Only in a file that Hotfoot wrote. */
  readonly make?: Pick<DoorMake, 'kind' | 'state' | 'secret'>;
}

/** Portals that lie side by side within this are in one wall. */
const WALL_DEPTH = 0.25 * UNIT;
/** The leaves of a double door may overlap by so much, and stay two. */
const LAP = 0.1 * UNIT;
/** Dungeondraft draws doors a cell wide, and its usual windows about three quarters. */
const WINDOW_WIDTH = { least: 0.74 * UNIT, most: 0.79 * UNIT };

function widthOf([x1, y1, x2, y2]: Segment): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

/** Where along `line` another starts and ends, as shares, if it lies in the same wall and overlaps it. */
function spanOn(line: Segment, other: Segment): Point | null {
  const [dx, dy, width] = [line[2] - line[0], line[3] - line[1], widthOf(line)];
  const ends = [0, 2].map((i) => [other[i] - line[0], other[i + 1] - line[1]]);
  if (ends.some(([x, y]) => Math.abs(x * dy - y * dx) > WALL_DEPTH * width)) return null;
  const [from, to] = ends.map(([x, y]) => (x * dx + y * dy) / width ** 2).sort((a, b) => a - b);
  const along = (to - from) * width > 0.9 * widthOf(other);
  return along && Math.min(1, to) - Math.max(0, from) > 1e-3 ? [from, to] : null;
}

/** Makes one of portals that repeat or overlap. A shut one wins, and an open one keeps what is left of it. */
export function unitePortals(portals: readonly Portal[], width: number, height: number): Portal[] {
  const united = new Map<Portal, Segment[]>();
  const byCell = new Map<Cell, Portal[]>();
  for (const portal of portals.toSorted((a, b) => Number(a.open) - Number(b.open))) {
    const near = new Set<Portal>();
    const [x1, y1, x2, y2] = portal.line;
    for (const shift of [-WALL_DEPTH, 0, WALL_DEPTH]) {
      eachCellUnder([x1 + shift, y1 + shift, x2 + shift, y2 + shift], width, height, (cell) => {
        const here = byCell.get(cell) ?? [];
        for (const other of here) near.add(other);
        if (here.at(-1) !== portal) here.push(portal);
        byCell.set(cell, here);
      });
    }
    let parts = [portal.line];
    for (const earlier of near) {
      const lines = earlier === portal ? [] : (united.get(earlier) ?? []);
      for (const [i] of lines.entries()) {
        parts = parts.flatMap((part) => {
          const span = spanOn(part, lines[i]);
          if (!span) return [part];
          if (earlier.open !== portal.open)
            return [partOf(part, 0, Math.max(0, span[0])), partOf(part, Math.min(1, span[1]), 1)].filter(
              hasLength,
            );
          const [from, to] = spanOn(lines[i], part) ?? [0, 0];
          if ((Math.min(1, to) - Math.max(0, from)) * widthOf(lines[i]) <= LAP) return [part];
          lines[i] = partOf(lines[i], Math.min(0, from), Math.max(1, to));
          return [];
        });
      }
    }
    united.set(portal, parts);
  }
  return portals.flatMap((portal) => (united.get(portal) ?? []).map((line) => ({ ...portal, line })));
}

/** The cells that a light might stand in, best first: a wall torch belongs to the side that it hangs on. */
export function cellsFor(masonry: Masonry, [x, y]: Point): { near: Cell[]; inView: Cell[] } {
  const distance = (cell: Cell): number => {
    const [dx, dy] = masonry.centre(cell).map((value, i) => value - [x, y][i]);
    return dx * dx + dy * dy;
  };
  const near = [...masonry.around([x, y, x, y])].sort((a, b) => distance(a) - distance(b));
  return { near, inView: near.filter((cell) => masonry.isClear([x, y, ...masonry.centre(cell)])) };
}

/**
 * The shut portals that are windows: the narrow ones that look out of doors, and those of a window's own width
 * between rooms that a door joins anyway.
 */
export function shutWindows(portals: readonly Portal[], masonry: Masonry, boardOf: () => Board): Set<Portal> {
  const shut = portals.filter(({ open }) => !open);
  const narrow = new Set(shut.filter(({ line, make }) => !make && widthOf(line) < WINDOW_WIDTH.most));
  if (narrow.size === 0) return narrow;
  const { of, list } = enclosuresOf(boardOf());
  const sidesOf = ({ line }: Portal): number[] =>
    [1, -1].flatMap((side) => {
      const [x, y] = pointAlong(line, 0.5);
      const reach = (side * 0.05 * UNIT) / widthOf(line);
      const at: Point = [
        Math.round(x - (line[3] - line[1]) * reach),
        Math.round(y + (line[2] - line[0]) * reach),
      ];
      const onMap = at[0] > 0 && at[1] > 0 && at[0] < masonry.width * UNIT && at[1] < masonry.height * UNIT;
      return onMap
        ? cellsFor(masonry, at)
            .inView.slice(0, 1)
            .map((cell) => of[cell])
        : [];
    });
  const parts = new Parts(list.length);
  for (const door of shut) {
    const sides = narrow.has(door) ? [] : sidesOf(door);
    if (sides.length === 2) parts.join(sides[0], sides[1]);
  }
  const isWindow = (portal: Portal): boolean => {
    const sides = sidesOf(portal);
    const outside = sides.filter((region) => !isIndoors(list[region])).length;
    const usual = widthOf(portal.line) > WINDOW_WIDTH.least;
    return outside === 1 || (usual && (sides.length < 2 || parts.together(sides[0], sides[1])));
  };
  return new Set([...narrow].filter(isWindow));
}
