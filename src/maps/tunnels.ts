import { type Cell, DX, DY, type Point } from '../board/layout.ts';
import type { Grid } from './grid.ts';
import type { Luck } from './luck.ts';

/** A straight way through rock, between two cells of floor. */
interface Tunnel {
  readonly from: Point;
  readonly dx: number;
  readonly dy: number;
  /** The cells of rock to dig. */
  readonly length: number;
}

/** Counts straight steps over a grid's floor. It keeps its buffer, as it is asked thousands of times. */
export class Pacer {
  private readonly visited: Int32Array;
  private walk = 0;

  constructor(private readonly grid: Grid) {
    this.visited = new Int32Array(grid.cells.length);
  }

  /** The floor within so many steps, nearest first. The grid must have a border of rock. */
  reach([x, y]: Point, steps = Infinity): Cell[] {
    const { cells, width } = this.grid;
    const found = [y * width + x];
    const offsets = [1, -1, width, -width];
    this.visited[found[0]] = ++this.walk;
    for (let step = 0, next = 0; step < steps && next < found.length; step++) {
      for (const end = found.length; next < end; next++) {
        for (const offset of offsets) {
          const cell = found[next] + offset;
          if (cells[cell] === '#' || this.visited[cell] === this.walk) continue;
          this.visited[cell] = this.walk;
          found.push(cell);
        }
      }
    }
    return found;
  }

  /** Whether the last `reach` came to a cell. */
  reached([x, y]: Point): boolean {
    return this.visited[y * this.grid.width + x] === this.walk;
  }
}

function along({ from: [x, y], dx, dy }: Tunnel, steps: number): Point {
  return [x + dx * steps, y + dy * steps];
}

/** A tunnel that grazed other floor would leave ragged holes in its walls. */
function runsThroughRock(grid: Grid, tunnel: Tunnel): boolean {
  const { dx, dy, length } = tunnel;
  for (let step = 1; step <= length; step++) {
    const [x, y] = along(tunnel, step);
    if (!grid.isRock(x, y) || !grid.isRock(x + dy, y + dx) || !grid.isRock(x - dy, y - dx)) return false;
  }
  return true;
}

function possibleTunnels(grid: Grid, longest: number): Tunnel[] {
  const tunnels: Tunnel[] = [];
  for (const from of grid.pointsWith('.')) {
    for (const direction of [0, 2]) {
      const [dx, dy] = [DX[direction], DY[direction]];
      let length = 0;
      while (length <= longest && grid.isRock(from[0] + dx * (length + 1), from[1] + dy * (length + 1))) {
        length++;
      }
      if (length > 0 && length <= longest) tunnels.push({ from, dx, dy, length });
    }
  }
  return tunnels;
}

/**
 * Digs short tunnels between places that lie close together but far apart on foot. That joins separate
 * parts and makes loops, without which a chase has no choices.
 */
export function digLoops(grid: Grid, luck: Luck, longest: number, detour: number): void {
  const pacer = new Pacer(grid);
  const tunnels = luck.shuffled(possibleTunnels(grid, longest));
  for (const tunnel of tunnels.sort((a, b) => (a.length >> 2) - (b.length >> 2))) {
    if (!runsThroughRock(grid, tunnel)) continue;
    pacer.reach(tunnel.from, detour + 2 * tunnel.length);
    if (pacer.reached(along(tunnel, tunnel.length + 1))) continue;
    for (let step = 1; step <= tunnel.length; step++) grid.set(...along(tunnel, step), '.');
  }
}

/** Fills in all but the largest part. */
export function keepLargestPart(grid: Grid): void {
  const pacer = new Pacer(grid);
  let largest: Cell[] = [];
  for (const point of grid.pointsWith('.')) {
    if (grid.isRock(...point)) continue;
    const part = pacer.reach(point);
    for (const cell of part) grid.cells[cell] = '#';
    if (part.length > largest.length) largest = part;
  }
  for (const cell of largest) grid.cells[cell] = '.';
}

/** Fills in passages that lead nowhere. */
export function fillDeadEnds(grid: Grid): void {
  const ends = grid.pointsWith('.');
  for (const [x, y] of ends) {
    if (grid.isRock(x, y) || grid.rockBeside(x, y) < 3) continue;
    grid.set(x, y, '#');
    for (let direction = 0; direction < 4; direction++) ends.push([x + DX[direction], y + DY[direction]]);
  }
}
