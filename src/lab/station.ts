import { Board } from '../board/board.ts';
import type { MapSpec, Scenario } from '../scenario/schema.ts';
import { layoutOf, type Setup, setUp } from '../scenario/setup.ts';
import { markStretch, playStretch, type Stretch, surveyStretch } from './batch.ts';
import { listStretch } from './csv.ts';

const TASKS = { tally: playStretch, survey: surveyStretch, mark: markStretch, list: listStretch };

export type Task = keyof typeof TASKS;
export type Yield<Of extends Task> = ReturnType<(typeof TASKS)[Of]>;

/** A stretch for a worker to play. A map is large and seldom changes, so it goes by number. */
export interface Errand {
  readonly task: Task;
  readonly map: number;
  readonly cast: Pick<Scenario, 'rules' | 'groups'>;
  readonly stretch: Stretch;
}

/** Enough for a comparison that goes to and fro. */
const SETUPS_KEPT = 32;

/** One worker's table. It keeps its boards between set-ups, since warm caches are what make odds come at once. */
export class Station {
  private readonly tables = new Map<number, { map: MapSpec; board: Board; setups: Map<string, Setup> }>();

  lay(id: number, map: MapSpec): void {
    this.tables.set(id, { map, board: new Board(layoutOf(map)), setups: new Map() });
  }

  clear(id: number): void {
    this.tables.delete(id);
  }

  play({ task, map, cast, stretch }: Errand): Yield<Task> {
    const table = this.tables.get(map);
    if (!table) throw new Error('The map did not reach the worker.');
    const key = JSON.stringify(cast);
    const setup = table.setups.get(key) ?? setUp({ hotfoot: 1, map: table.map, ...cast }, table.board);
    if (table.setups.size >= SETUPS_KEPT) table.setups.clear();
    table.setups.set(key, setup);
    return TASKS[task](setup, stretch);
  }
}
