import type { Board } from './board.ts';
import type { Chart } from './chart.ts';
import { Grid } from './grid.ts';
import {
  type Cell,
  type Door,
  type DoorFrame,
  type DoorState,
  EXIT,
  FLOOR,
  lowestBit,
  opposite,
  ROUGH,
  SPOT,
} from './layout.ts';
import type { Ground } from './step-cost.ts';
import { type Pricing, STRAIGHT } from './steps.ts';
import { TOLL, type Tolls } from './tolls.ts';

const NO_FRAMES: readonly DoorFrame[] = [];

/** The true board, with what every belief about it needs. */
export class Truth {
  readonly grid: Grid;
  /** For each door, a list of its frame alone. */
  readonly frames: readonly (readonly [DoorFrame])[];
  /** Marks the cells whose steps a secret door may touch. */
  readonly nearSecret: Uint8Array;
  /** For each cell, a bit for each step that joins plain floor, with no door on it either way and no secret one near. */
  readonly plainLinks: Uint8Array;

  constructor(
    readonly board: Board,
    readonly pricing: Pricing,
  ) {
    this.grid = new Grid(board);
    this.frames = board.doors.map(({ id, kind, cell, line }) => [{ id, kind, cell, line }]);
    const { doored } = board.steps;
    const plain = board.terrain.map((terrain) => Number(terrain === FLOOR));
    this.nearSecret = new Uint8Array(board.size);
    for (let cell = 0; cell < board.size; cell++) {
      if (!board.steps.doorsBeside(cell).some((door) => door.secret)) continue;
      for (const offset of [0, ...board.offsets]) {
        this.nearSecret[cell + offset] = 1;
        plain[cell + offset] = 0;
      }
    }
    this.plainLinks = board.steps.walkable.map((walkable, cell) => {
      let links = plain[cell] === 0 ? 0 : walkable & pricing.directions & ~doored[cell];
      for (let left = links; left !== 0; left &= left - 1) {
        const direction = lowestBit(left);
        const to = cell + board.offsets[direction];
        if (plain[to] === 0 || doored[to] & (1 << opposite(direction))) links ^= 1 << direction;
      }
      return links;
    });
  }
}

/** In order of cell. */
export type Hazards = readonly (readonly [cell: Cell, halves: number])[];
export const NO_HAZARDS: Hazards = [];

/** What sets one figure's map apart from the true one. */
export interface Belief {
  readonly tolls: Tolls;
  /** The obstacles that it has seen. */
  readonly obstacles: readonly Cell[];
  /** What it would rather walk than enter each cell with a trap or a fire that it knows of, in half points. */
  readonly hazards: Hazards;
  /** Null for one who knows the map. */
  readonly chart: Chart | null;
}

/**
 * The map as one figure believes it to be, from which the true one cannot be reached. A secret door that it
 * has not found is wall, and ground that is not on its chart is bare floor that it has no line across.
 */
export class BelievedGround implements Ground {
  readonly grid: Grid;
  readonly pricing: Pricing;
  readonly offsets: Int32Array;
  /** It knows only what its group has seen. */
  readonly mapless: boolean;
  readonly #truth: Truth;
  readonly #board: Board;
  readonly #tolls: Tolls;
  readonly #obstacles: readonly Cell[];
  readonly #hazards: ReadonlyMap<Cell, number> | null;
  readonly #chart: Chart | null;
  readonly #unfound: readonly Door[];
  /** Parts of the board that every step reads. */
  readonly #terrain: Uint8Array;
  readonly #doored: Uint8Array;
  readonly #walkable: Uint8Array;
  readonly #plainLinks: Uint8Array;
  /** The cells that an obstacle or a hazard makes dearer. */
  readonly #marred: readonly Cell[];

  constructor(truth: Truth, { tolls, obstacles, hazards, chart }: Belief) {
    this.grid = truth.grid;
    this.pricing = truth.pricing;
    this.offsets = truth.grid.offsets;
    this.mapless = chart !== null;
    this.#truth = truth;
    this.#board = truth.board;
    this.#terrain = truth.board.terrain;
    this.#doored = truth.board.steps.doored;
    this.#walkable = truth.board.steps.walkable;
    this.#hazards = hazards.length > 0 ? new Map(hazards) : null;
    this.#plainLinks = truth.plainLinks;
    this.#marred = [...obstacles, ...hazards.map(([cell]) => cell)];
    this.#tolls = tolls;
    this.#obstacles = obstacles;
    this.#chart = chart;
    this.#unfound = truth.board.doors.filter(({ id }) => tolls[id] === TOLL.WALL);
  }

  knows(cell: Cell): boolean {
    return this.#chart === null || this.#chart.has(cell);
  }

  /** A short cut for most steps: of its `links`, those with this bit meet no door and cost only their price, either way. */
  plainLinks(cell: Cell): number {
    const chart = this.#chart;
    const links = this.#marred.length === 0 ? this.#plainLinks[cell] : this.#unmarredLinks(cell);
    if (chart === null) return links;
    // Unseen ground is taken for bare floor.
    return chart.has(cell) ? links & chart.around(cell) : ~chart.around(cell) & 0xff;
  }

  /** A bit for each direction in which it knows the next cell. */
  knowsAround(cell: Cell): number {
    return this.#chart === null ? 0xff : this.#chart.around(cell);
  }

  /** In half points, as if all between were bare floor. */
  asTheCrowFlies(a: Cell, b: Cell): number {
    const across = Math.abs(this.grid.xs[a] - this.grid.xs[b]);
    const down = Math.abs(this.grid.ys[a] - this.grid.ys[b]);
    const saving = this.pricing.diagonal === 0 ? 0 : 2 * STRAIGHT - this.pricing.diagonal;
    return STRAIGHT * (across + down) - saving * Math.min(across, down);
  }

  isRough(cell: Cell): boolean {
    if (this.#terrain[cell] === ROUGH && this.knows(cell)) return true;
    return this.#obstacles.length > 0 && this.#obstacles.includes(cell);
  }

  hazardAt(cell: Cell): number {
    return this.#hazards === null ? 0 : (this.#hazards.get(cell) ?? 0);
  }

  isExit(cell: Cell): boolean {
    return this.#terrain[cell] === EXIT && this.knows(cell);
  }

  isSpot(cell: Cell): boolean {
    return this.#terrain[cell] === SPOT && this.knows(cell);
  }

  /** `WATER`, `CROWD` or 0. */
  surfaceOf(cell: Cell): number {
    return this.knows(cell) ? this.#board.surface[cell] : 0;
  }

  /** Whether it knows of a crowd that hides each of two cells from the other. */
  screens(a: Cell, b: Cell): boolean {
    return this.#board.screens(a, b) && this.#chart?.covers(a, b) !== false;
  }

  exits(): Cell[] {
    return this.#board.exits.filter((cell) => this.knows(cell));
  }

  spots(): readonly Cell[] {
    const { spots } = this.#board;
    return this.mapless ? spots.filter((cell) => this.knows(cell)) : spots;
  }

  /** The cells in range that it knows could be stood on, in reading order. */
  floorWithin(centre: Cell, feet: number): Cell[] {
    const board = this.#board;
    return board
      .cellsWithin(centre, feet)
      .filter(
        (cell) =>
          this.knows(cell) &&
          board.canStandOn(cell) &&
          !this.#unfound.some((door) => door.cell === cell && !door.line),
      );
  }

  links(cell: Cell): number {
    return this.knows(cell) ? this.#linksOfKnown(cell) : this.#linksOfUnseen(cell);
  }

  doorsOn(from: Cell, direction: number): readonly DoorFrame[] {
    const { steps } = this.#board;
    if (this.knows(from))
      return (this.#doored[from] & (1 << direction)) === 0
        ? NO_FRAMES
        : (this.#framesOf(steps.doorsOn(from, direction)) ?? NO_FRAMES);
    const to = from + this.offsets[direction];
    return this.knows(to) ? this.doorsOn(to, opposite(direction)) : NO_FRAMES;
  }

  hasDoorBeside(cell: Cell): boolean {
    const doored = this.#doored[cell];
    return doored !== 0 && this.knows(cell) && (doored & this.#linksOfKnown(cell)) !== 0;
  }

  /** The doors on any step from a cell. */
  doorsBeside(cell: Cell): DoorFrame[] {
    const links = this.hasDoorBeside(cell) ? this.links(cell) : 0;
    const doors: DoorFrame[] = [];
    for (let direction = 0; links >> direction !== 0; direction++) {
      if ((links & (1 << direction)) === 0) continue;
      for (const door of this.doorsOn(cell, direction)) if (!doors.includes(door)) doors.push(door);
    }
    return doors;
  }

  inDoorway(cell: Cell, { id }: DoorFrame): boolean {
    return this.#board.steps.inDoorway(cell, this.#board.doors[id]);
  }

  /** The doors that must be open for a line, or null if it knows of no line even then. It is quickest to vary `b`. */
  doorsBetween(a: Cell, b: Cell): readonly DoorFrame[] | null {
    const doors = this.#board.lines.doorsBetween(a, b);
    if (doors === null || this.#chart?.covers(a, b) === false) return null;
    return this.#framesOf(doors);
  }

  /** Whether a watcher is in range of a cell, with a line to it if the doors are open. */
  mayOverlook(watcher: Cell, cell: Cell): boolean {
    return this.grid.within(watcher, cell, this.grid.sightFeet) && this.doorsBetween(watcher, cell) !== null;
  }

  /** Whether it knows of a line that no door can shut. */
  alwaysJoins(a: Cell, b: Cell): boolean {
    return this.#board.lines.alwaysJoin(a, b) && this.#chart?.covers(a, b) !== false;
  }

  tollOf({ id }: Pick<DoorFrame, 'id'>): number {
    return this.#tolls[id];
  }

  /** How its map shows a door. A stranger takes every door for a shut one. */
  mappedState({ id }: DoorFrame): DoorState {
    return this.mapless ? 'shut' : this.#board.doors[id].state;
  }

  /** Null if one of them is wall to it. */
  #framesOf(doors: readonly Door[]): readonly DoorFrame[] | null {
    if (doors.length === 0) return NO_FRAMES;
    if (this.#unfound.length > 0 && this.#hasUnfound(doors)) return null;
    const { frames } = this.#truth;
    if (doors.length === 1) return frames[doors[0].id];
    const all: DoorFrame[] = [];
    for (const { id } of doors) all.push(frames[id][0]);
    return all;
  }

  #hasUnfound(doors: readonly Door[]): boolean {
    for (let i = 0; i < doors.length; i++) if (this.#tolls[doors[i].id] === TOLL.WALL) return true;
    return false;
  }

  #linksOfKnown(cell: Cell): number {
    const links = this.#walkable[cell] & this.pricing.directions;
    return this.#unfound.length === 0 || this.#truth.nearSecret[cell] === 0
      ? links
      : this.#withoutSecrets(cell, links);
  }

  #linksOfUnseen(cell: Cell): number {
    let links = this.grid.onMap(cell) & this.pricing.directions;
    for (let known = links & this.knowsAround(cell); known !== 0; known &= known - 1) {
      const direction = lowestBit(known);
      if ((this.#linksOfKnown(cell + this.offsets[direction]) & (1 << opposite(direction))) === 0)
        links ^= 1 << direction;
    }
    return links;
  }

  #unmarredLinks(cell: Cell): number {
    let links = this.#plainLinks[cell];
    for (const marred of this.#marred) {
      if (marred === cell) return 0;
      const direction = this.grid.direction(cell, marred);
      if (direction >= 0) links &= ~(1 << direction);
    }
    return links;
  }

  #withoutSecrets(cell: Cell, all: number): number {
    const { steps } = this.#board;
    let links = all;
    if (this.#unfound.some((door) => steps.inDoorway(cell, door))) return 0;
    for (let direction = 0; direction < 8; direction++)
      if (this.#hasUnfound(steps.doorsOn(cell, direction))) links &= ~(1 << direction);
    return links;
  }
}
