import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { setEnvironmentData } from 'node:worker_threads';
import { Option } from 'commander';
import { Tinypool } from 'tinypool';
import { castOf, sameBoard } from '../lab/boards.ts';
import type { Crew } from '../lab/crew.ts';
import type { Errand } from '../lab/station.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Scenario } from '../scenario/schema.ts';
import { wholeNumber } from './options.ts';

export interface Batch {
  readonly seed: string;
  readonly runs: number;
  readonly workers?: number;
  /** The most runs to hand over at a time, for work that is done in short heats. */
  readonly stride?: number;
}

const MOST_WORKERS = 64;
/** Each worker has a heap and caches of its own. Unless more are asked for, they leave most of the memory free. */
const BYTES_A_WORKER = 500e6;
/** A worker repays its start and its cold caches only over this many runs. */
const RUNS_A_WORKER = 500;
/** Short enough that no worker waits long for another at the end. */
const LONGEST_STRETCH = 200;
/** Short enough that every worker has a part in a short heat. */
export const HEAT_STRIDE = 25;

export function runsOption(description: string, usual: number): Option {
  return new Option('-n, --runs <count>', description).argParser(wholeNumber(1, LIMITS.runs)).default(usual);
}

export function workersOption(): Option {
  return new Option('-w, --workers <count>', 'threads to use; it never changes a count').argParser(
    wholeNumber(1, MOST_WORKERS),
  );
}

/** One for each core, as far as the memory and the length of the batch allow. */
export function usualWorkers(
  runs: number,
  cores: number = availableParallelism(),
  bytes: number = Math.min(totalmem(), process.constrainedMemory() || Infinity),
): number {
  return Math.max(
    1,
    Math.min(cores, MOST_WORKERS, Math.floor(bytes / BYTES_A_WORKER), Math.ceil(runs / RUNS_A_WORKER)),
  );
}

/** Lends `work` a crew of worker threads that can play anything on the maps of these scenarios. */
export async function withCrew<Result>(
  scenarios: readonly Scenario[],
  { runs, workers, stride: longest = LONGEST_STRETCH }: Batch,
  work: (crew: Crew) => Promise<Result>,
): Promise<Result> {
  const size = Math.min(workers ?? usualWorkers(runs), runs);
  const stride = Math.min(longest, Math.ceil(runs / (size * 20)));
  const maps = scenarios
    .map(({ map }) => map)
    .filter((map, i, all) => all.findIndex((other) => sameBoard(map, other)) === i);
  // Every worker starts here and now, with its own copy.
  setEnvironmentData(
    'maps',
    maps.map((map) => ({ ...map, picture: undefined })),
  );
  // V8 may judge by one slow first run that a run's parts are long-lived, and then keep every run long after its end.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const pool = new Tinypool({
    filename: join(fileURLToPath(import.meta.url), '../worker.js'),
    minThreads: size,
    maxThreads: size,
    // With every core busy this thread is slow to answer, so each worker has its next stretch in hand.
    concurrentTasksPerWorker: 2,
    // A run's garbage dies young, and left alone V8 would let it fill 48 MB in every worker.
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  try {
    return await work({
      size,
      stride: () => stride,
      play: (task, scenario, stretch) => {
        const map = maps.findIndex((other) => sameBoard(scenario.map, other));
        return pool.run({ task, map, cast: castOf(scenario), stretch } satisfies Errand);
      },
    });
  } finally {
    await pool.destroy();
  }
}
