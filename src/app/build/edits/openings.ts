import type { DoorKind } from '../../../board/barriers.ts';
import { Board } from '../../../board/board.ts';
import { LEGEND, type Point, ROCK, samePoint } from '../../../board/layout.ts';
import { lineDoorOf } from '../../../maps/seating.ts';
import type { DoorSpec, Scenario } from '../../../scenario/schema.ts';
import { layoutOf } from '../../../scenario/setup.ts';
import { cellsInBox, type Pair, paint, withMap } from './ground.ts';
import { addDoor, doorwayNear, pierceWalls } from './walls.ts';

/** A slit or a crawlway is a hole in a wall, which closes when it is taken away. */
export function isHole(kind: DoorKind | undefined): boolean {
  return kind === 'slit' || kind === 'crawlway';
}

/** The character that fills a cell with a barrier, if it has one. */
export function symbolFor(kind: DoorKind): string | undefined {
  return Object.keys(LEGEND).find((symbol) => LEGEND[symbol].door?.kind === kind);
}

const [SLIT, CRAWLWAY] = ['|', 'o'];

/** In cells: the thickest rock that a click cuts through, and how near it must come to a free wall. */
const THICKEST = 3;
export const AIM = 0.5;

/** The pairs of floor cells that face each other through the wall or rock at a point, nearest first. */
function facingCells(board: Board, point: Point): [Pair, Pair][] {
  const pairs = [0, 1].flatMap((axis): [Pair, Pair][] => {
    const [a, b] = [-1, 1].map((way) =>
      Array.from({ length: THICKEST + 1 }, (_, i): Pair => {
        const along = Math.floor(point[axis] + way / 2) + way * i;
        return axis === 0 ? [along, Math.floor(point[1])] : [Math.floor(point[0]), along];
      }).find((at) => board.canStandOn(board.cellAt(at))),
    );
    const parted = a && b && board.barriersBetween(board.cellAt(a), board.cellAt(b))?.length !== 0;
    return parted && b[axis] - a[axis] <= THICKEST + 1 ? [[a, b]] : [];
  });
  const gap = ([a, b]: [Pair, Pair]): number => b[0] - a[0] + b[1] - a[1];
  return pairs.sort((a, b) => gap(a) - gap(b));
}

/** Cuts a slit or crawlway right through the wall or rock at a point. Undefined unless there is floor on both sides. */
export function cutHole(
  scenario: Scenario,
  board: Board,
  point: Point,
  make: Omit<DoorSpec, 'line'>,
): Scenario | undefined {
  const { kind = 'slit' } = make;
  const symbol = kind === 'slit' ? SLIT : CRAWLWAY;
  const line = doorwayNear(scenario.map, point, AIM);
  const hung = line && addDoor(scenario, { ...make, line });
  for (const [a, b] of facingCells(board, point)) {
    const rock = cellsInBox(a, b).filter((at) => board.terrain[board.cellAt(at)] === ROCK);
    // Behind a slit in thick rock is a recess to stand in.
    const dug = paint(hung ?? scenario, rock, hung || kind === 'slit' ? '.' : symbol);
    const filled = hung ? dug : paint(dug, [[Math.floor(point[0]), Math.floor(point[1])]], symbol);
    const cut = pierceWalls(filled, [a[0] + 0.5, a[1] + 0.5, b[0] + 0.5, b[1] + 0.5]);
    const fresh = new Board(layoutOf(cut.map));
    const between = fresh.barriersBetween(fresh.cellAt(a), fresh.cellAt(b));
    if (between?.some((door) => door.kind === kind)) return cut;
  }
  return undefined;
}

/** Takes away doors on lines, by their places in `map.doors`. */
export function removeDoors(scenario: Scenario, indices: readonly number[]): Scenario {
  const { doors = [], walls = [] } = scenario.map;
  const holes = doors.filter(({ kind }, i) => indices.includes(i) && isHole(kind));
  return withMap(scenario, {
    doors: doors.filter((_, i) => !indices.includes(i)),
    walls: [...walls, ...holes.map(({ line }) => line)],
  });
}

/** Makes plain floor of some cells, or rock of those that were holes in it. */
export function clearCells(scenario: Scenario, cells: readonly Point[]): Scenario {
  const { rows } = layoutOf(scenario.map);
  const holes = cells.filter(([x, y]) => isHole(LEGEND[rows[y]?.[x]]?.door?.kind));
  return paint(paint(scenario, cells, '.'), holes, '#');
}

/** Moves a door that fills a cell on to the cell's edge, where it can have keys of its own. It goes last in `map.doors`. */
export function hungOnLine(scenario: Scenario, board: Board, [x, y]: Point): Scenario {
  const door = LEGEND[board.layout.rows[y][x]].door;
  if (!door) return scenario;
  const level = [-1, 1].every((way) => board.canStandOn(board.cellAt([x, y + way])));
  return addDoor(
    paint(scenario, [[x, y]], '.'),
    lineDoorOf(door, level ? [x, y, x + 1, y] : [x, y, x, y + 1]),
  );
}

/** Makes a crawlway of the rock along a way, and opens the free walls at its mouths. */
export function digCrawlway(scenario: Scenario, way: readonly Point[], rock: readonly Point[]): Scenario {
  return way.slice(1).reduce(
    (dug, to, i) => {
      const from = way[i];
      const inRock = rock.some((cell) => samePoint(cell, from) || samePoint(cell, to));
      return inRock ? pierceWalls(dug, [from[0] + 0.5, from[1] + 0.5, to[0] + 0.5, to[1] + 0.5]) : dug;
    },
    paint(scenario, rock, CRAWLWAY),
  );
}
