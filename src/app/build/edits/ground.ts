import { type Point, samePoint } from '../../../board/layout.ts';
import { FORMAT, type GroupSpec, type MapSpec, type Scenario } from '../../../scenario/schema.ts';
import { layoutOf, triggersOf } from '../../../scenario/setup.ts';
import { changed } from './changed.ts';
import { type Move, moveDevices, moveLinks, moveOrders } from './lair-cells.ts';

export type Pair = [number, number];

export function withMap(scenario: Scenario, change: Partial<MapSpec>): Scenario {
  return { ...scenario, map: changed(scenario.map, change) };
}

function sizeOf(map: MapSpec): Pair {
  const { rows } = layoutOf(map);
  return [Math.max(1, ...rows.map((row) => row.length)), rows.length];
}

export function filledRows(width: number, height: number, symbol: string): string {
  return `${symbol.repeat(width)}\n`.repeat(height);
}

/** One room in solid rock, so that there is somewhere to stand from the start. */
export function blankScenario(width: number, height: number): Scenario {
  const rock: Scenario = { hotfoot: FORMAT, name: 'New map', map: { rows: filledRows(width, height, '#') } };
  const [x, y] = [width >> 1, height >> 1];
  return paint(rock, cellsInBox([x - 3, y - 2], [x + 2, y + 2]), '.');
}

export function cellsInBox([x1, y1]: Point, [x2, y2]: Point): Pair[] {
  const cells: Pair[] = [];
  for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
    for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) cells.push([x, y]);
  }
  return cells;
}

/** The cells that a brush passes, joined by straight steps, as nothing can pass a diagonal crack. */
export function cellsAlong(points: readonly Point[]): Pair[] {
  let [x, y] = points[0];
  const cells: Pair[] = [[x, y]];
  for (const [toX, toY] of points) {
    const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
    for (let i = 0, j = 0; i < across || j < down; cells.push([x, y])) {
      if ((2 * i + 1) * down < (2 * j + 1) * across) [i, x] = [i + 1, x + Math.sign(toX - x)];
      else [j, y] = [j + 1, y + Math.sign(toY - y)];
    }
  }
  return cells;
}

/** Gives back the same scenario if nothing changes, so that an idle stroke is no step to undo. */
export function paint(scenario: Scenario, cells: readonly Point[], symbol: string): Scenario {
  const [width] = sizeOf(scenario.map);
  const grid = layoutOf(scenario.map).rows.map((row) => [...row.padEnd(width, '#')]);
  const differing = cells.filter(([x, y]) => (grid[y]?.[x] ?? symbol) !== symbol);
  if (differing.length === 0) return scenario;
  for (const [x, y] of differing) grid[y][x] = symbol;
  return withMap(scenario, { rows: grid.map((row) => `${row.join('')}\n`).join('') });
}

/** Cells to add on each side; a negative number crops. */
export type Margins = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

function movedGroup(group: GroupSpec, move: (point: Point) => Pair): GroupSpec {
  return changed(group, {
    route: group.route?.map(move),
    trigger: triggersOf(group).map(move),
    lastSeen: group.lastSeen && move(group.lastSeen),
    figures: group.figures.map((figure) =>
      changed(figure, { at: move(figure.at), post: figure.post && move(figure.post) }),
    ),
  });
}

/**
 * Everything keeps its place on the ground. A figure or waypoint that a crop would lose moves to the edge,
 * and a trap, lever or order goes with its last cell.
 */
export function resize(scenario: Scenario, { left, top, right, bottom }: Margins): Scenario {
  const { map } = scenario;
  const { rows } = layoutOf(map);
  const [oldWidth, oldHeight] = sizeOf(map);
  const [width, height] = [oldWidth + left + right, oldHeight + top + bottom];
  const rowAt = (y: number): string =>
    Array.from({ length: width }, (_, x) => rows[y - top]?.[x - left] ?? '#').join('');
  const shift = <Line extends number[]>(line: Line): Line =>
    line.map((value, i) => Number((value + (i % 2 ? top : left)).toFixed(4))) as Line;
  const held = ([x, y]: Point): Pair => [
    Math.max(0, Math.min(width - 1, x + left)),
    Math.max(0, Math.min(height - 1, y + top)),
  ];
  const touches = (line: number[]): boolean =>
    [width, height].every((limit, axis) => {
      const values = line.filter((_, i) => i % 2 === axis);
      return values.some((value) => value >= 0) && values.some((value) => value <= limit);
    });
  const { picture } = map;
  const [x, y] = shift([picture?.x ?? 0, picture?.y ?? 0]);
  const resized = withMap(scenario, {
    rows: Array.from({ length: height }, (_, y) => `${rowAt(y)}\n`).join(''),
    walls: map.walls?.map(shift).filter(touches),
    doors: map.doors
      ?.map((door) => ({ ...door, line: shift(door.line) }))
      .filter(({ line }) => touches(line)),
    picture: picture && { ...picture, x, y },
    lights: map.lights
      ?.filter(({ at }) => samePoint(shift(at), held(at)))
      .map((light) => ({ ...light, at: shift(light.at) })),
  });
  const kept: Move = (point) => (samePoint(shift<Pair>([...point]), held(point)) ? [held(point)] : []);
  const prepared = moveOrders(moveLinks(moveDevices(resized, kept), kept), kept);
  return changed(prepared, { groups: prepared.groups?.map((group) => movedGroup(group, held)) });
}
