import { centreOf, eachCellUnder, inUnits, touches } from './geometry.ts';
import { type Cell, type Door, NOWHERE, ROCK, type Segment } from './layout.ts';

interface Obstacle {
  /** Null for a door that fills its cell. */
  readonly segment: Segment | null;
  /** Null for a wall. */
  readonly door: Door | null;
}

export const NO_DOORS: readonly Door[] = [];

/** The one rule of geometry: what the straight segment between two cells' centres touches. */
export class Tracer {
  private readonly obstacles: (Obstacle[] | undefined)[];
  private ax = 0;
  private ay = 0;
  private bx = 0;
  private by = 0;
  private touched: readonly Door[] = NO_DOORS;
  /** The rock that stopped the line last traced, if any did. */
  rock: Cell = NOWHERE;

  constructor(
    private readonly width: number,
    height: number,
    private readonly terrain: Uint8Array,
    walls: readonly Segment[],
    doors: readonly Door[],
  ) {
    this.obstacles = new Array(terrain.length).fill(undefined);
    const put = (cell: Cell, obstacle: Obstacle): void => {
      this.obstacles[cell] ??= [];
      this.obstacles[cell].push(obstacle);
    };
    const lay = (line: Segment, door: Door | null): void => {
      const obstacle = { segment: inUnits(line), door };
      eachCellUnder(obstacle.segment, width, height, (cell) => put(cell, obstacle));
    };
    for (const wall of walls) lay(wall, null);
    for (const door of doors) {
      if (door.line) lay(door.line, door);
      else put(door.cell, { segment: null, door });
    }
  }

  /** The doors that the segment touches, open or not, or null if it touches rock or a wall. */
  trace(from: Cell, to: Cell): readonly Door[] | null {
    const { width } = this;
    const x1 = from % width;
    const y1 = (from - x1) / width;
    const x2 = to % width;
    const y2 = (to - x2) / width;
    this.ax = centreOf(x1);
    this.ay = centreOf(y1);
    this.bx = centreOf(x2);
    this.by = centreOf(y2);
    this.touched = NO_DOORS;
    this.rock = NOWHERE;
    const dx = Math.abs(x2 - x1);
    const dy = Math.abs(y2 - y1);
    const across = x2 > x1 ? 1 : -1;
    const down = y2 > y1 ? width : -width;
    // Positive while the next grid line to cross is an upright one, and zero at a corner.
    let lead = dx - dy;
    let cell = from;
    while (this.passes(cell)) {
      if (cell === to) return this.touched;
      if (lead === 0 && !(this.passes(cell + across) && this.passes(cell + down))) break;
      const was = lead;
      if (was >= 0) {
        cell += across;
        lead -= 2 * dy;
      }
      if (was <= 0) {
        cell += down;
        lead += 2 * dx;
      }
    }
    return null;
  }

  /** In how many places the line last traced meets a hedge. Two that join on it make one place. */
  hedgesCrossed(): number {
    const { ax, ay, bx, by } = this;
    let places: Set<number> | undefined;
    for (const { kind, line } of this.touched) {
      if (kind !== 'hedge' || !line) continue;
      const [cx, cy, dx, dy] = inUnits(line);
      places ??= new Set();
      places.add(
        ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / ((bx - ax) * (dy - cy) - (by - ay) * (dx - cx)),
      );
    }
    return places?.size ?? 0;
  }

  private passes(cell: Cell): boolean {
    if (this.terrain[cell] === ROCK) {
      this.rock = cell;
      return false;
    }
    const obstacles = this.obstacles[cell];
    if (obstacles === undefined) return true;
    for (const { segment, door } of obstacles) {
      if (segment && !touches(segment, this.ax, this.ay, this.bx, this.by)) continue;
      if (!door) return false;
      if (!this.touched.includes(door)) this.touched = [...this.touched, door];
    }
    return true;
  }
}
