import { markStretch, outcomesOf, playStretch, type Stretch, surveyStretch } from './batch.ts';
import { Boards, type Cast } from './boards.ts';
import { traceCourse } from './course.ts';
import { listStretch } from './csv.ts';
import { marginsOf } from './margin.ts';
import { forkStretch } from './position.ts';

export const TASKS = {
  tally: playStretch,
  survey: surveyStretch,
  mark: markStretch,
  list: listStretch,
  trace: traceCourse,
  fork: forkStretch,
  margin: marginsOf,
  outcomes: outcomesOf,
};

export type Task = keyof typeof TASKS;
/** A stretch, with whatever else its task has to be told. */
export type Brief<Of extends Task> = Stretch & Parameters<(typeof TASKS)[Of]>[1];
export type Yield<Of extends Task> = ReturnType<(typeof TASKS)[Of]>;

/** A stretch for a worker to play. A map is large and seldom changes, so it goes by number. */
export interface Errand {
  readonly task: Task;
  readonly map: number;
  readonly cast: Cast;
  readonly stretch: Stretch;
}

/** One worker's table. */
export class Station extends Boards {
  play({ task, map, cast, stretch }: Errand): Yield<Task> {
    return TASKS[task](this.setUp(map, cast), stretch as never);
  }
}
