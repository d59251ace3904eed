import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setEnvironmentData } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { emptyTally, mergeTally, type Tally } from '../lab/tally.ts';
import type { Scenario } from '../scenario/schema.ts';

export interface Batch {
  readonly seed: string;
  readonly runs: number;
  readonly workers?: number;
}

/** Each worker has a heap and caches of its own, so more than these are used only when asked for. */
const USUAL_WORKERS = 2;
/** A worker repays its start and its cold caches only over this many runs. */
const RUNS_A_WORKER = 500;
const LONGEST_STRETCH = 1000;

/** Plays a batch on worker threads. Only one stretch for each is ever in hand, so memory stays flat. */
export async function playBatch(
  scenario: Scenario,
  batch: Batch,
  progress?: (done: number, total: number) => void,
): Promise<Tally> {
  const { seed, runs } = batch;
  const usual = Math.min(availableParallelism(), USUAL_WORKERS, Math.ceil(runs / RUNS_A_WORKER));
  const workers = Math.min(batch.workers ?? usual, runs);
  const stretch = Math.min(LONGEST_STRETCH, Math.ceil(runs / (workers * 40)));
  // Every worker starts here and now, with its own copy.
  setEnvironmentData('scenario', { ...scenario, map: { ...scenario.map, picture: undefined } });
  const pool = new Tinypool({
    filename: join(fileURLToPath(import.meta.url), '../worker.js'),
    minThreads: workers,
    maxThreads: workers,
    // A run's garbage dies young, and left alone V8 would let it fill 48 MB in every worker.
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  const total = emptyTally();
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < runs) {
      const from = next;
      next = Math.min(runs, from + stretch);
      mergeTally(total, await pool.run({ seed, from, to: next }));
      progress?.(total.runs, runs);
    }
  };
  try {
    await Promise.all(Array.from({ length: workers }, work));
  } finally {
    next = runs;
    await pool.destroy();
  }
  return total;
}
