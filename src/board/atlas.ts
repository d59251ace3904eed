import type { Board } from './board.ts';
import type { Field } from './field.ts';
import { type Cell, type Door, EXIT } from './layout.ts';
import { Lighting } from './lighting.ts';
import { Memo } from './memo.ts';
import { type Chart, type RouteStore, Routes } from './routes.ts';
import { Acoustics } from './sound.ts';
import { type Diagonals, Pricing } from './steps.ts';

/** The rules that change what is worked out from a board. */
export interface Physics {
  readonly diagonals: Diagonals;
  readonly earshotFeet: number;
  readonly doorFeet: number;
}

const HANDY_BYTES = 32_000_000;

const atlases = new WeakMap<Board, { key: string; atlas: Atlas }>();

/** All that is worked out lazily from one board, shared by every run on it and bounded in memory. */
export class Atlas implements RouteStore {
  readonly pricing: Pricing;
  readonly acoustics: Acoustics;
  readonly lighting: Lighting;
  /** The exits, with those that lie side by side counted as one way out. */
  readonly gateways: readonly (readonly Cell[])[];
  /** For each door, the cells from which it can be touched. */
  readonly doorsteps: readonly Cell[][];
  readonly findings = new Memo<number, { readonly bytes: number }>(16);
  readonly fields = new Memo<number, Field>(64);
  /** The latest field for each of some slots, which is quicker to find than in the memo. */
  readonly handyFields: (Field | undefined)[];
  private readonly beliefs = new Memo<string, Routes>(2);
  private nextId = 0;

  static of(board: Board, physics: Physics): Atlas {
    const key = `${physics.diagonals} ${physics.earshotFeet} ${physics.doorFeet}`;
    const known = atlases.get(board);
    if (known?.key === key) return known.atlas;
    const atlas = new Atlas(board, physics);
    atlases.set(board, { key, atlas });
    return atlas;
  }

  private constructor(
    readonly board: Board,
    physics: Physics,
  ) {
    let slots = 8192;
    while (slots * 3 * board.size > HANDY_BYTES) slots /= 2;
    this.handyFields = Array.from({ length: slots });
    this.pricing = new Pricing(physics.diagonals);
    this.acoustics = new Acoustics(board, physics.earshotFeet, physics.doorFeet);
    this.lighting = new Lighting(board);
    this.gateways = this.findGateways();
    this.doorsteps = board.doors.map((): Cell[] => []);
    for (let cell = 0; cell < board.size; cell++) {
      for (const door of board.steps.doorsBeside(cell)) this.doorsteps[door.id].push(cell);
    }
  }

  /** The routes of someone who expects these tolls, one for each door. */
  routes(tolls: readonly number[], chart: Chart | null): Routes {
    if (chart) return new Routes(this, this.nextId++, tolls, chart);
    const key = tolls.join();
    return this.beliefs.get(key) ?? this.beliefs.keep(key, new Routes(this, this.nextId++, tolls, null));
  }

  tollsOf(price: (door: Door) => number): readonly number[] {
    return this.board.doors.map(price);
  }

  private findGateways(): Cell[][] {
    const { steps, terrain, exits } = this.board;
    // A long edge of exits is cut into stretches, so that one pursuer does not seem to hold it all.
    const widest = 8;
    const placed = new Set<Cell>();
    const gateways: Cell[][] = [];
    for (const first of exits) {
      if (placed.has(first)) continue;
      const gateway = [first];
      placed.add(first);
      for (const cell of gateway) {
        for (let direction = 0; direction < 8 && gateway.length < widest; direction++) {
          const next = cell + steps.offsets[direction];
          if ((steps.walkable[cell] & (1 << direction)) === 0 || terrain[next] !== EXIT || placed.has(next))
            continue;
          placed.add(next);
          gateway.push(next);
        }
      }
      gateways.push(gateway);
    }
    return gateways;
  }
}
