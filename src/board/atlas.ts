import { NO_HAZARDS, Truth } from './believed-ground.ts';
import type { Board } from './board.ts';
import type { Chart } from './chart.ts';
import { editBetween } from './edit.ts';
import type { Cell, Door } from './layout.ts';
import { Lighting } from './lighting.ts';
import { RouteStore, type Routes } from './routes.ts';
import { Acoustics } from './sound.ts';
import { type Diagonals, Pricing } from './steps.ts';
import type { Tolls } from './tolls.ts';
import { Vistas } from './vistas.ts';

/** The rules that change what is worked out from a board. */
export interface Physics {
  readonly diagonals: Diagonals;
  readonly earshotFeet: number;
  readonly doorFeet: number;
}

const atlases = new WeakMap<Board, Atlas>();

/** All that is worked out lazily from one board, shared by every run on it and bounded in memory. */
export class Atlas {
  readonly pricing: Pricing;
  /** See `Truth`. */
  readonly plainLinks: Uint8Array;
  readonly acoustics: Acoustics;
  readonly lighting: Lighting;
  readonly vistas: Vistas;
  /** For each door, the cells from which it can be touched. */
  readonly doorsteps: readonly Cell[][];
  private readonly store: RouteStore;

  static of(board: Board, physics: Physics): Atlas {
    const known = atlases.get(board);
    if (
      known?.physics.diagonals === physics.diagonals &&
      known.physics.earshotFeet === physics.earshotFeet &&
      known.physics.doorFeet === physics.doorFeet
    )
      return known;
    const atlas = new Atlas(board, physics);
    atlases.set(board, atlas);
    return atlas;
  }

  /** Gives a new board all the sight and sound worked out on an old one that their difference leaves true. */
  static handDown(old: Board, board: Board): void {
    const known = atlases.get(old);
    const edit = known && editBetween(old, board);
    if (!edit) return;
    const atlas = Atlas.of(board, known.physics);
    board.lines.inherit(old.lines, edit, board.doors);
    atlas.acoustics.inherit(known.acoustics, edit);
    atlas.vistas.inherit(known.vistas, edit);
    atlas.lighting.inherit(known.lighting, edit);
  }

  private constructor(
    readonly board: Board,
    private readonly physics: Physics,
  ) {
    this.pricing = new Pricing(physics.diagonals);
    this.acoustics = new Acoustics(board, physics.earshotFeet, physics.doorFeet);
    this.lighting = new Lighting(board);
    this.vistas = new Vistas(board);
    this.store = new RouteStore(new Truth(board, this.pricing));
    this.plainLinks = this.store.truth.plainLinks;
    this.doorsteps = board.doors.map((): Cell[] => []);
    for (let cell = 0; cell < board.size; cell++) {
      for (const door of board.steps.doorsBeside(cell)) this.doorsteps[door.id].push(cell);
    }
  }

  /** The routes of someone who expects these tolls, one for each door. */
  routes(tolls: Tolls, chart: Chart | null): Routes {
    return this.store.routes({ tolls, chart, obstacles: [], hazards: NO_HAZARDS });
  }

  tollsOf(price: (door: Door) => number): Tolls {
    return this.board.doors.map(price);
  }
}
