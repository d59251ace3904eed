import type { Board } from '../../board/board.ts';
import { centreOf, eachCellUnder, inUnits, touches } from '../../board/geometry.ts';
import { type DoorState, DX, DY, opposite, ROCK, type Segment } from '../../board/layout.ts';

export type Scenery = 'dungeon' | 'city' | 'fog' | 'woods';

/** A map that names its limit of sight is drawn as that kind of place. */
export function sceneryOf(sightFeet: Scenery | number | undefined): Scenery {
  return typeof sightFeet === 'string' ? sightFeet : 'dungeon';
}

/** A box of cells. The right and bottom are outside it. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How far the drawing runs past the map's edge, in cells. */
export const MARGIN = 5;

export function eachCell(region: Region, visit: (x: number, y: number) => void): void {
  for (let y = region.top; y < region.bottom; y++)
    for (let x = region.left; x < region.right; x++) visit(x, y);
}

/**
 * The map as one point of view would draw it. A secret door that it has not found is rock or wall
 * here, so no later stage of the drawing can give it away.
 */
export class Draft {
  readonly bounds: Region;
  readonly walls: Segment[];
  private readonly terrain: Uint8Array;
  private readonly barred = new Set<number>();
  private depths: Float32Array | undefined;
  private walledEdges: Set<string> | undefined;

  constructor(
    readonly board: Board,
    doors: readonly (DoorState | null)[],
    readonly scenery: Scenery,
  ) {
    this.bounds = { left: -MARGIN, top: -MARGIN, right: board.width + MARGIN, bottom: board.height + MARGIN };
    this.terrain = board.terrain.slice();
    this.walls = [...board.walls];
    for (const door of board.doors) {
      if (!door.line) this.barred.add(door.cell);
      if (doors[door.id] !== null) continue;
      if (door.line) this.walls.push(door.line);
      else this.terrain[door.cell] = ROCK;
    }
  }

  terrainAt(x: number, y: number): number {
    const { width, height } = this.board;
    return x < 0 || y < 0 || x >= width || y >= height ? ROCK : this.terrain[y * width + x];
  }

  isRock(x: number, y: number): boolean {
    return this.terrainAt(x, y) === ROCK;
  }

  /** Whether a door or some other barrier fills a cell. */
  hasBarrier(x: number, y: number): boolean {
    return this.barred.has(this.board.cellAt([x, y]));
  }

  /** Roughly how many cells lie between a cell's centre and that of the nearest open one. */
  depthAt(x: number, y: number): number {
    this.depths ??= this.measureDepths();
    return this.depths[(y + MARGIN) * (this.board.width + 2 * MARGIN) + x + MARGIN] ?? MARGIN;
  }

  /** Whether a free wall runs between a cell and its neighbour in one of the straight directions. */
  isWalled(x: number, y: number, way: number): boolean {
    this.walledEdges ??= this.findWalledEdges();
    return this.walledEdges.has(`${x},${y},${way}`);
  }

  private findWalledEdges(): Set<string> {
    const { board } = this;
    const edges = new Set<string>();
    for (const wall of this.walls.map(inUnits)) {
      eachCellUnder(wall, board.width, board.height, (cell) => {
        const [x, y] = board.pointOf(cell);
        for (let way = 0; way < 4; way++) {
          const [nx, ny] = [x + DX[way], y + DY[way]];
          if (!touches(wall, centreOf(x), centreOf(y), centreOf(nx), centreOf(ny))) continue;
          edges.add(`${x},${y},${way}`).add(`${nx},${ny},${opposite(way)}`);
        }
      });
    }
    return edges;
  }

  private measureDepths(): Float32Array {
    const across = this.board.width + 2 * MARGIN;
    const depths = new Float32Array(across * (this.board.height + 2 * MARGIN));
    let next = 0;
    eachCell(this.bounds, (x, y) => {
      depths[next++] = this.isRock(x, y) ? 2 * MARGIN : 0;
    });
    const relax = (i: number, way: number): void => {
      const row = i + way * across;
      const straight = Math.min(depths[i + way], depths[row]) + 1;
      depths[i] = Math.min(depths[i], straight, Math.min(depths[row - 1], depths[row + 1]) + Math.SQRT2);
    };
    for (let i = across + 1; i < depths.length; i++) relax(i, -1);
    for (let i = depths.length - across - 2; i >= 0; i--) relax(i, 1);
    return depths;
  }
}
