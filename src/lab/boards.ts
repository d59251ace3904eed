import { Atlas } from '../board/atlas.ts';
import { Board } from '../board/board.ts';
import type { Layout } from '../board/layout.ts';
import type { MapSpec, Scenario } from '../scenario/schema.ts';
import { layoutOf, type Setup, setUp } from '../scenario/setup.ts';

/** All that is put on a board. */
export type Cast = Pick<Scenario, 'rules' | 'groups'> & Pick<MapSpec, 'traps' | 'levers'>;

const BOARD_KEYS = ['rows', 'walls', 'doors', 'lights', 'cellFeet', 'light', 'sightFeet'] as const;

/** Whether one map was made from the other by changing only what no board holds, such as its traps. */
export function sameBoard(a: MapSpec, b: MapSpec): boolean {
  return BOARD_KEYS.every((key) => a[key] === b[key]);
}

export function castOf({ map: { traps, levers }, rules, groups }: Scenario): Cast {
  return { rules, groups, traps, levers };
}

/** Enough for a comparison that goes to and fro. */
const SETUPS_KEPT = 32;
/** Small boards are kept by the dozen, and of large ones only two. */
const CELLS_KEPT = 20_000;

/** One worker's boards. It keeps them between set-ups, since warm caches are what make odds come at once. */
export class Boards {
  private readonly maps = new Map<number, MapSpec>();
  /** The one used last comes last. */
  private readonly tables = new Map<number, { board: Board; setups: Map<string, Setup> }>();
  private lastPlayed: Board | null = null;

  lay(id: number, map: MapSpec): void {
    this.maps.set(id, map);
  }

  clear(id: number): void {
    this.maps.delete(id);
    this.tables.delete(id);
  }

  setUp(id: number, cast: Cast): Setup {
    const map = this.maps.get(id);
    if (!map) throw new Error('The map did not reach the worker.');
    const table = this.tables.get(id) ?? { board: this.boardFor(layoutOf(map)), setups: new Map() };
    this.tables.delete(id);
    this.tables.set(id, table);
    const kept = Math.max(2, Math.floor(CELLS_KEPT / table.board.size));
    for (const old of [...this.tables.keys()].slice(0, -kept)) this.tables.delete(old);
    this.lastPlayed = table.board;
    const key = JSON.stringify(cast);
    const { rules, groups, traps, levers } = cast;
    const setup =
      table.setups.get(key) ??
      setUp({ hotfoot: 1, map: { ...map, traps, levers }, rules, groups }, table.board);
    if (table.setups.size >= SETUPS_KEPT) table.setups.clear();
    table.setups.set(key, setup);
    return setup;
  }

  /** A new map is most often the last one with a small change, or with none to its board: a trap, say. */
  private boardFor(layout: Layout): Board {
    const old = this.lastPlayed;
    if (old && JSON.stringify(old.layout) === JSON.stringify(layout)) return old;
    const board = new Board(layout);
    if (old) Atlas.handDown(old, board);
    return board;
  }
}
