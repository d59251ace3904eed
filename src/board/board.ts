import {
  type Cell,
  CHASM,
  type Door,
  type DoorMake,
  type DoorState,
  EXIT,
  type FixedLight,
  type Layout,
  LEGEND,
  NOWHERE,
  type Point,
  ROCK,
  type Segment,
  SPOT,
  TORCH_FEET,
} from './layout.ts';
import { Lines } from './lines.ts';
import { Steps } from './steps.ts';
import { Tracer } from './tracer.ts';

export function segmentsOf(polyline: readonly number[]): Segment[] {
  const segments: Segment[] = [];
  for (let i = 0; i + 3 < polyline.length; i += 2) {
    segments.push([polyline[i], polyline[i + 1], polyline[i + 2], polyline[i + 3]]);
  }
  return segments;
}

/** A map compiled once. It never changes, so every run shares it and its caches. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly cellFeet: number;
  readonly sightFeet: number;
  readonly dark: boolean;
  readonly terrain: Uint8Array;
  readonly xs: Int16Array;
  readonly ys: Int16Array;
  readonly walls: readonly Segment[];
  /** The doors of the rows in reading order, then those on lines. */
  readonly doors: Door[] = [];
  readonly lights: FixedLight[] = [];
  readonly exits: Cell[] = [];
  readonly spots: Cell[] = [];
  readonly lines: Lines;
  readonly steps: Steps;

  constructor(readonly layout: Layout) {
    this.width = Math.max(1, ...layout.rows.map((row) => row.length));
    this.height = Math.max(1, layout.rows.length);
    this.size = this.width * this.height;
    this.cellFeet = layout.cellFeet;
    this.sightFeet = layout.sightFeet;
    this.dark = layout.dark;
    this.terrain = new Uint8Array(this.size);
    this.xs = new Int16Array(this.size);
    this.ys = new Int16Array(this.size);
    for (let cell = 0; cell < this.size; cell++) this.readCell(cell);
    for (const door of layout.doors) {
      const [x1, y1, x2, y2] = door.line;
      this.hang(door, this.nearestCell((x1 + x2) / 2, (y1 + y2) / 2), door.line);
    }
    for (const { at, feet } of layout.lights) this.lights.push({ cell: this.nearestCell(...at), feet });
    this.walls = layout.walls.flatMap(segmentsOf);
    const tracer = new Tracer(this.width, this.height, this.terrain, this.walls, this.doors);
    this.lines = new Lines(tracer, this.xs, this.ys);
    this.steps = new Steps(this, tracer);
  }

  /** `NOWHERE` if the point is off the map. */
  cellAt([x, y]: Point): Cell {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : NOWHERE;
  }

  pointOf(cell: Cell): Point {
    return [this.xs[cell], this.ys[cell]];
  }

  canStandOn(cell: Cell): boolean {
    return cell >= 0 && cell < this.size && this.terrain[cell] !== ROCK && this.terrain[cell] !== CHASM;
  }

  startingDoors(): DoorState[] {
    return this.doors.map((door) => door.state);
  }

  /** The straight-line distance in cells, squared, so that comparing ranges stays exact. */
  span(a: Cell, b: Cell): number {
    const dx = this.xs[a] - this.xs[b];
    const dy = this.ys[a] - this.ys[b];
    return dx * dx + dy * dy;
  }

  within(a: Cell, b: Cell, feet: number): boolean {
    return this.span(a, b) * this.cellFeet * this.cellFeet <= feet * feet;
  }

  /** Every cell in range that is not rock, in reading order, whatever lies between. */
  cellsWithin(centre: Cell, feet: number): Cell[] {
    const reach = Math.floor(feet / this.cellFeet);
    const right = Math.min(this.width - 1, this.xs[centre] + reach);
    const bottom = Math.min(this.height - 1, this.ys[centre] + reach);
    const cells: Cell[] = [];
    for (let y = Math.max(0, this.ys[centre] - reach); y <= bottom; y++) {
      for (let x = Math.max(0, this.xs[centre] - reach); x <= right; x++) {
        const cell = y * this.width + x;
        if (this.terrain[cell] !== ROCK && this.within(centre, cell, feet)) cells.push(cell);
      }
    }
    return cells;
  }

  private nearestCell(x: number, y: number): Cell {
    const held = (value: number, limit: number): number =>
      Math.max(0, Math.min(limit - 1, Math.floor(value)));
    return held(y, this.height) * this.width + held(x, this.width);
  }

  private hang({ kind, state, secret, weight }: DoorMake, cell: Cell, line: Segment | null): void {
    this.doors.push({ id: this.doors.length, kind, state, secret, weight, cell, line });
  }

  private readCell(cell: Cell): void {
    const x = cell % this.width;
    const y = (cell - x) / this.width;
    const { terrain, door, light } = LEGEND[this.layout.rows[y]?.[x] ?? '#'];
    this.xs[cell] = x;
    this.ys[cell] = y;
    this.terrain[cell] = terrain;
    if (door) this.hang(door, cell, null);
    if (light) this.lights.push({ cell, feet: TORCH_FEET });
    if (terrain === EXIT) this.exits.push(cell);
    if (terrain === SPOT) this.spots.push(cell);
  }
}
