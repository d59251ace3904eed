import { admitsNobody, swings } from './barriers.ts';
import type { Grid } from './grid.ts';
import {
  type Cell,
  CHASM,
  type Door,
  type DoorStates,
  DX,
  DY,
  isDiagonal,
  opposite,
  ROCK,
} from './layout.ts';
import { NO_DOORS, type Tracer } from './tracer.ts';

export type Diagonals = 'alternating' | 'equal' | 'none';

/** Prices in half points, where a diagonal step of 3 and a total rounded down make 1, 2, 1, 2. */
export const STRAIGHT = 2;
const DIAGONAL: Record<Diagonals, number> = { alternating: 3, equal: 2, none: 0 };

/** How steps are priced under one rule for diagonals. */
export class Pricing {
  /** A bit for each direction that may be taken. */
  readonly directions: number;
  readonly diagonal: number;

  constructor(readonly diagonals: Diagonals) {
    this.diagonal = DIAGONAL[diagonals];
    this.directions = diagonals === 'none' ? 0x0f : 0xff;
  }

  /** In half points. */
  step(direction: number, ontoRough: boolean): number {
    const price = STRAIGHT + +isDiagonal(direction) * (this.diagonal - STRAIGHT);
    return ontoRough ? 2 * price : price;
  }
}

/** Which neighbours each cell is joined to, with every door open. Each mask has a bit for each direction. */
export class Steps {
  /** What to add to a cell to go in each direction. */
  readonly offsets: Int32Array;
  /** Where a figure can step. */
  readonly walkable: Uint8Array;
  /** Where there is a line, and so a way for sound: over chasms and through windows too. */
  readonly airways: Uint8Array;
  /** Where a door is in the way. */
  readonly doored: Uint8Array;
  /** For a cell by a door, those on the step in each direction, and then all of them. */
  private readonly doorsByCell: ((readonly Door[])[] | undefined)[];

  constructor(
    private readonly grid: Grid,
    private readonly terrain: Uint8Array,
    private readonly tracer: Tracer,
  ) {
    const { size, width, height, xs, ys } = grid;
    this.offsets = grid.offsets;
    this.walkable = new Uint8Array(size);
    this.airways = new Uint8Array(size);
    this.doored = new Uint8Array(size);
    this.doorsByCell = new Array(size).fill(undefined);
    for (let from = 0; from < size; from++) {
      if (terrain[from] === ROCK) continue;
      for (let direction = 0; direction < 8; direction += 2) {
        const y = ys[from] + DY[direction];
        if (xs[from] + DX[direction] >= width || y < 0 || y >= height) continue;
        const to = from + this.offsets[direction];
        const doors = tracer.trace(from, to);
        if (doors === null) continue;
        this.join(from, direction, doors);
        this.join(to, opposite(direction), doors);
      }
    }
  }

  /** The direction from a cell to its neighbour, or -1 if they are not neighbours. */
  direction(from: Cell, to: Cell): number {
    return this.grid.direction(from, to);
  }

  /** The doors that a step needs open. Leaving a doorway needs none: it was opened to get in. */
  doorsOn(from: Cell, direction: number): readonly Door[] {
    return this.doorsByCell[from]?.[direction] ?? NO_DOORS;
  }

  /** The doors that a figure in this cell can lay a hand on. */
  doorsBeside(cell: Cell): readonly Door[] {
    return this.doorsByCell[cell]?.[8] ?? NO_DOORS;
  }

  /** Whether a figure in this cell stands in the doorway itself. */
  inDoorway(cell: Cell, door: Door): boolean {
    return this.tracer.trace(cell, cell)?.includes(door) ?? false;
  }

  isDoorway(cell: Cell): boolean {
    return this.tracer.trace(cell, cell) !== NO_DOORS;
  }

  inShutDoorway(cell: Cell, states: DoorStates): boolean {
    return (
      this.tracer.trace(cell, cell)?.some((door) => door.kind !== 'curtain' && states[door.id] !== 'open') ??
      false
    );
  }

  private join(from: Cell, direction: number, touched: readonly Door[]): void {
    const { terrain } = this;
    const { width } = this.grid;
    const bit = 1 << direction;
    const overChasm =
      terrain[from] === CHASM ||
      terrain[from + this.offsets[direction]] === CHASM ||
      terrain[from + DX[direction]] === CHASM ||
      terrain[from + DY[direction] * width] === CHASM;
    this.airways[from] |= bit;
    if (!overChasm && !touched.some(admitsNobody)) this.walkable[from] |= bit;
    if (touched.length === 0) return;
    const doors = touched.filter(
      (door) => (swings(door) || door.kind === 'crawlway') && !this.inDoorway(from, door),
    );
    if (doors.length === 0) return;
    this.doored[from] |= bit;
    const byDirection = this.doorsByCell[from] ?? Array.from({ length: 9 }, () => NO_DOORS);
    byDirection[direction] = doors;
    byDirection[8] = [...new Set([...byDirection[8], ...doors])];
    this.doorsByCell[from] = byDirection;
  }
}
