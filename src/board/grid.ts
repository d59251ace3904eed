import { type Cell, DX, DY, NOWHERE, type Point } from './layout.ts';

const DIRECTION_OF = [5, 3, 6, 1, -1, 0, 7, 2, 4];

function directionsWhere(along: readonly number[], way: number): number {
  return along.reduce((bits, step, direction) => (step === way ? bits | (1 << direction) : bits), 0);
}
const WEST = directionsWhere(DX, -1);
const EAST = directionsWhere(DX, 1);
const NORTH = directionsWhere(DY, -1);
const SOUTH = directionsWhere(DY, 1);

/** The measures of a map that hold all over it. */
export interface Measures {
  readonly width: number;
  readonly height: number;
  readonly cellFeet: number;
  /** Infinity where only walls limit sight. */
  readonly sightFeet: number;
  readonly dark: boolean;
}

/** Bare geometry: where cells lie, and nothing of what is in them. */
export class Grid implements Measures {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly cellFeet: number;
  readonly sightFeet: number;
  readonly dark: boolean;
  readonly xs: Int16Array;
  readonly ys: Int16Array;
  /** What to add to a cell to go in each direction. */
  readonly offsets: Int32Array;

  constructor({ width, height, cellFeet, sightFeet, dark }: Measures) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.cellFeet = cellFeet;
    this.sightFeet = sightFeet;
    this.dark = dark;
    this.xs = new Int16Array(this.size);
    this.ys = new Int16Array(this.size);
    for (let cell = 0; cell < this.size; cell++) {
      this.xs[cell] = cell % width;
      this.ys[cell] = Math.floor(cell / width);
    }
    this.offsets = Int32Array.from(DX, (dx, direction) => dx + DY[direction] * width);
  }

  /** `NOWHERE` if the point is off the map. */
  cellAt([x, y]: Point): Cell {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : NOWHERE;
  }

  pointOf(cell: Cell): Point {
    return [this.xs[cell], this.ys[cell]];
  }

  /** A bit for each direction in which the map goes on. */
  onMap(cell: Cell): number {
    const x = this.xs[cell];
    const y = this.ys[cell];
    const across = (x === 0 ? WEST : 0) | (x === this.width - 1 ? EAST : 0);
    return 0xff & ~(across | (y === 0 ? NORTH : 0) | (y === this.height - 1 ? SOUTH : 0));
  }

  /** The straight-line distance in cells, squared, so that comparing ranges stays exact. */
  span(a: Cell, b: Cell): number {
    const dx = this.xs[a] - this.xs[b];
    const dy = this.ys[a] - this.ys[b];
    return dx * dx + dy * dy;
  }

  within(a: Cell, b: Cell, feet: number): boolean {
    return feet === Infinity || this.span(a, b) * this.cellFeet * this.cellFeet <= feet * feet;
  }

  /** The direction from a cell to its neighbour, or -1 if they are not neighbours. */
  direction(from: Cell, to: Cell): number {
    const dx = this.xs[to] - this.xs[from];
    const dy = this.ys[to] - this.ys[from];
    return dx >= -1 && dx <= 1 && dy >= -1 && dy <= 1 ? DIRECTION_OF[dy * 3 + dx + 4] : -1;
  }
}
