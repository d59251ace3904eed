import { admitsNobody } from './barriers.ts';
import { isScreened } from './crowds.ts';
import { Grid } from './grid.ts';
import {
  type Cell,
  CHASM,
  CROWD,
  type Door,
  type DoorMake,
  type DoorState,
  EXIT,
  type FixedLight,
  type Layout,
  LEGEND,
  ROCK,
  type Segment,
  SPOT,
  TORCH_FEET,
} from './layout.ts';
import { Lines } from './lines.ts';
import { Plots } from './plots.ts';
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
export class Board extends Grid {
  readonly terrain: Uint8Array;
  /** `WATER`, `CROWD` or 0, for each cell. */
  readonly surface: Uint8Array;
  readonly crowded: boolean;
  readonly walls: readonly Segment[];
  /** The doors of the rows in reading order, then those on lines. */
  readonly doors: Door[] = [];
  readonly lights: FixedLight[] = [];
  readonly exits: Cell[] = [];
  readonly spots: Cell[] = [];
  /** Of all that is not rock. */
  readonly plots: Plots;
  readonly lines: Lines;
  readonly steps: Steps;
  /** The cells that a window, slit or low wall fills. */
  private readonly sills = new Set<Cell>();
  private readonly tracer: Tracer;

  constructor(readonly layout: Layout) {
    const { rows, cellFeet, sightFeet, dark } = layout;
    const width = Math.max(1, ...rows.map((row) => row.length));
    super({ width, height: Math.max(1, rows.length), cellFeet, sightFeet, dark });
    this.terrain = new Uint8Array(this.size);
    this.surface = new Uint8Array(this.size);
    for (let cell = 0; cell < this.size; cell++) this.readCell(cell);
    this.crowded = this.surface.includes(CROWD);
    for (const door of layout.doors) {
      const [x1, y1, x2, y2] = door.line;
      this.hang(door, this.nearestCell((x1 + x2) / 2, (y1 + y2) / 2), door.line);
    }
    for (const { at, feet } of layout.lights) this.lights.push({ cell: this.nearestCell(...at), feet });
    this.walls = layout.walls.flatMap(segmentsOf);
    const tracer = new Tracer(this.width, this.height, this.terrain, this.walls, this.doors);
    this.tracer = tracer;
    this.plots = new Plots(this, (cell) => this.terrain[cell] !== ROCK);
    this.lines = new Lines(this, this.plots, tracer);
    this.steps = new Steps(this, this.terrain, tracer);
  }

  canStandOn(cell: Cell): boolean {
    if (cell < 0 || cell >= this.size || (this.sills.size > 0 && this.sills.has(cell))) return false;
    return this.terrain[cell] !== ROCK && this.terrain[cell] !== CHASM;
  }

  /** The barriers of every kind that the line between two cells touches, or null if it meets a wall. */
  barriersBetween(a: Cell, b: Cell): readonly Door[] | null {
    return this.tracer.trace(a, b);
  }

  /** Whether a crowd hides each of two cells from the other. */
  screens(a: Cell, b: Cell): boolean {
    return this.crowded && isScreened(this, this.surface, a, b);
  }

  startingDoors(): DoorState[] {
    return this.doors.map((door) => door.state);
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

  private hang({ kind, state, secret, weight, cover }: DoorMake, cell: Cell, line: Segment | null): void {
    const id = this.doors.length;
    // The rules take a crawlway for an open door and a curtain for a shut one, and neither is ever secret.
    const stands = kind === 'crawlway' ? 'open' : kind === 'curtain' ? 'shut' : null;
    this.doors.push({
      id,
      kind,
      state: stands ?? state,
      secret: secret && !stands,
      weight,
      cover,
      cell,
      line,
    });
    if (!line && admitsNobody({ kind })) this.sills.add(cell);
  }

  private readCell(cell: Cell): void {
    const { terrain, surface, door, light } = LEGEND[this.layout.rows[this.ys[cell]]?.[this.xs[cell]] ?? '#'];
    this.terrain[cell] = terrain;
    if (surface) this.surface[cell] = surface;
    if (door) this.hang(door, cell, null);
    if (light) this.lights.push({ cell, feet: TORCH_FEET });
    if (terrain === EXIT) this.exits.push(cell);
    if (terrain === SPOT) this.spots.push(cell);
  }
}
