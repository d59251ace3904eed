import { segmentsOf } from '../../../board/board.ts';
import { LEGEND, type Point, ROCK, type Segment, samePoint } from '../../../board/layout.ts';
import { lineDoorOf } from '../../../maps/seating.ts';
import type { DoorSpec, MapSpec, Scenario } from '../../../scenario/schema.ts';
import { layoutOf } from '../../../scenario/setup.ts';
import { changed } from './changed.ts';
import { type Pair, paint, withMap } from './ground.ts';
import { mended } from './mended.ts';

/** How near, in cells, a pointer must come to catch a wall or a corner. */
export const GRASP = 0.3;

function tidy(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

/** How far along the segment the point lies: 0 at its start, 1 at its end. */
function shareAlong([x1, y1, x2, y2]: Segment, [x, y]: Point): number {
  return ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
}

function pointAlong([x1, y1, x2, y2]: Segment, share: number): Pair {
  return [tidy(x1 + share * (x2 - x1)), tidy(y1 + share * (y2 - y1))];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function distanceTo(segment: Segment, point: Point): number {
  return distance(point, pointAlong(segment, Math.max(0, Math.min(1, shareAlong(segment, point)))));
}

function nearest<Thing>(
  things: readonly Thing[],
  away: (thing: Thing) => number,
  reach = GRASP,
): Thing | undefined {
  return things.filter((thing) => away(thing) <= reach).sort((a, b) => away(a) - away(b))[0];
}

/** Draws a point to the nearest end of a wall or door, or else to a grid corner, so that walls leave no gaps. */
export function snap(map: MapSpec, point: Point): Pair {
  const lines = [...(map.walls ?? []).flatMap(segmentsOf), ...(map.doors ?? []).map((door) => door.line)];
  const ends = lines.flatMap(([x1, y1, x2, y2]): Pair[] => [
    [x1, y1],
    [x2, y2],
  ]);
  const away = (other: Point): number => distance(other, point);
  const corner: Pair = [Math.round(point[0]) + 0, Math.round(point[1]) + 0];
  const wall = nearest(lines, (line) => distanceTo(line, point));
  return (
    nearest(ends, away) ??
    nearest([corner], away) ??
    (wall ? pointAlong(wall, shareAlong(wall, point)) : [tidy(point[0]), tidy(point[1])])
  );
}

/** Replaces each segment by what is left of it, and joins the pieces up again. */
function trimWalls(scenario: Scenario, remains: (segment: Segment) => Segment[]): Scenario {
  let touched = false;
  const walls = scenario.map.walls?.flatMap((wall) => {
    const pieces: number[][] = [];
    for (const segment of segmentsOf(wall)) {
      const left = remains(segment);
      touched ||= left[0] !== segment;
      for (const [x1, y1, x2, y2] of left) {
        const open = pieces.at(-1);
        if (open?.at(-2) === x1 && open.at(-1) === y1) open.push(x2, y2);
        else pieces.push([x1, y1, x2, y2]);
      }
    }
    return pieces;
  });
  return touched ? withMap(scenario, { walls }) : scenario;
}

export function eraseWalls(scenario: Scenario, points: readonly Point[]): Scenario {
  return trimWalls(scenario, (segment) =>
    points.some((point) => distanceTo(segment, point) <= GRASP) ? [] : [segment],
  );
}

/** Cuts a narrow gap in each wall that a level or upright line crosses, such as the far face of a thick one. */
export function pierceWalls(scenario: Scenario, line: Segment): Scenario {
  const axis = line[1] === line[3] ? 1 : 0;
  return trimWalls(scenario, (segment) => {
    const rise = segment[axis + 2] - segment[axis];
    const share = (line[axis] - segment[axis]) / rise;
    if (!(share >= 0 && share <= 1) || distanceTo(line, pointAlong(segment, share)) > 0.01) return [segment];
    const half = GRASP / Math.abs(rise);
    const [x1, y1, x2, y2] = segment;
    const left: Segment[] = [];
    if (share > half) left.push([x1, y1, ...pointAlong(segment, share - half)]);
    if (share + half < 1) left.push([...pointAlong(segment, share + half), x2, y2]);
    return left;
  });
}

/** What a doorway leaves of a segment that runs along it. A wall that only meets the doorway stays whole. */
function besideDoorway(segment: Segment, door: Segment): Segment[] {
  const [x1, y1, x2, y2] = segment;
  const [start, end] = [shareAlong(door, [x1, y1]), shareAlong(door, [x2, y2])];
  const alongDoor = Math.abs(end - start) * distance([door[0], door[1]], [door[2], door[3]]);
  if (alongDoor <= 0.8 * distance([x1, y1], [x2, y2])) return [segment];
  const [first, last] = [-start / (end - start), (1 - start) / (end - start)].sort((a, b) => a - b);
  const [from, to] = [Math.max(0, first), Math.min(1, last)];
  if (to - from < 1e-6 || distanceTo(door, pointAlong(segment, (from + to) / 2)) > GRASP) return [segment];
  const [near, far] = start < end ? [0, 1] : [1, 0];
  const left: Segment[] = [];
  if (from > 1e-6) left.push([x1, y1, ...pointAlong(door, near)]);
  if (to < 1 - 1e-6) left.push([...pointAlong(door, far), x2, y2]);
  return left;
}

/** It cuts its doorway out of any wall that it lies on, and takes the place of a door that was there. */
export function addDoor(scenario: Scenario, door: DoorSpec): Scenario {
  const middle = pointAlong(door.line, 0.5);
  const others = (scenario.map.doors ?? []).filter(({ line }) => distanceTo(line, middle) > GRASP);
  const cut = trimWalls(scenario, (segment) => besideDoorway(segment, door.line));
  return { ...cut, map: mended(changed(cut.map, { doors: [...others, door] }), door.line) };
}

/** The doorway that a wall needs if it bars the way through a door that fills the cell. */
function doorwayBy([x, y]: Point, wall: Segment, rows: readonly string[]): DoorSpec['line'] | undefined {
  const [x1, y1, x2, y2] = wall;
  const upright = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  const shareAt = (offset: number): number =>
    upright ? (y + offset - y1) / (y2 - y1) : (x + offset - x1) / (x2 - x1);
  const middle = shareAt(0.5);
  if (middle < 0 || middle > 1 || distance(pointAlong(wall, middle), [x + 0.5, y + 0.5]) >= 1)
    return undefined;
  const sides = [-1, 1].map((way) => (upright ? rows[y][x + way] : rows[y + way]?.[x]) ?? '#');
  if (sides.some((symbol) => LEGEND[symbol].terrain === ROCK)) return undefined;
  return [...pointAlong(wall, shareAt(0)), ...pointAlong(wall, shareAt(1))];
}

/** A door that fills a cell moves into the wall that is drawn along it. */
function rehangDoors(scenario: Scenario, wall: Segment): Scenario {
  const { rows } = layoutOf(scenario.map);
  let rehung = scenario;
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      const { door } = LEGEND[symbol];
      const line = door && doorwayBy([x, y], wall, rows);
      if (line) rehung = addDoor(paint(rehung, [[x, y]], '.'), lineDoorOf(door, line));
    }
  }
  return rehung;
}

/** It leaves a doorway for each door along it. One that starts where the last one ended carries that one on. */
export function addWall(scenario: Scenario, from: Point, to: Point): Scenario {
  if (samePoint(from, to)) return scenario;
  const wall: Segment = [...from, ...to];
  const rehung = rehangDoors(scenario, wall);
  const pieces = (rehung.map.doors ?? []).reduce(
    (left, { line }) => left.flatMap((piece) => besideDoorway(piece, line)),
    [wall],
  );
  const walls = [...(rehung.map.walls ?? [])];
  for (const [x1, y1, x2, y2] of pieces) {
    const last = walls.at(-1);
    if (last?.at(-2) === x1 && last.at(-1) === y1) walls[walls.length - 1] = [...last, x2, y2];
    else walls.push([x1, y1, x2, y2]);
  }
  return { ...rehung, map: mended(changed(rehung.map, { walls }), wall) };
}

/** The place among `map.doors` of the door at a point, or -1. */
export function doorNear({ doors = [] }: MapSpec, point: Point, reach = GRASP): number {
  return doors.findIndex(({ line }) => distanceTo(line, point) <= reach);
}

export function edgeNear([x, y]: Point): DoorSpec['line'] {
  const [column, row] = [Math.round(x) + 0, Math.round(y) + 0];
  return Math.abs(x - column) <= Math.abs(y - row)
    ? [column, Math.floor(y), column, Math.floor(y) + 1]
    : [Math.floor(x), row, Math.floor(x) + 1, row];
}

/** Where a door would go in the free wall or door at a point: one cell of it. Undefined if there is none. */
export function doorwayNear(map: MapSpec, point: Point, reach = GRASP): DoorSpec['line'] | undefined {
  const door = map.doors?.[doorNear(map, point)];
  if (door) return door.line;
  const wall = nearest((map.walls ?? []).flatMap(segmentsOf), (segment) => distanceTo(segment, point), reach);
  if (!wall) return undefined;
  const [x1, y1, x2, y2] = wall;
  const [x, y] = [Math.floor(point[0]), Math.floor(point[1])];
  if (x1 === x2) return [x1, y, x1, y + 1];
  if (y1 === y2) return [x, y1, x + 1, y1];
  const half = 0.75 / distance([x1, y1], [x2, y2]);
  const share = shareAlong(wall, point);
  return [...pointAlong(wall, share - half), ...pointAlong(wall, share + half)];
}

export function toggleLight(scenario: Scenario, at: Point): Scenario {
  const lights = scenario.map.lights ?? [];
  const others = lights.filter((light) => !samePoint(light.at, at));
  return withMap(scenario, { lights: others.length < lights.length ? others : [...lights, { at: [...at] }] });
}
