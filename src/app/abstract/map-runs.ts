import { wrap } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { emptyTally, mergeTally, type Tally } from '../../lab/tally.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { messageOf } from '../notices.tsx';
import type { Play } from './map-runs.worker.ts';

const RUNS = 1000;
const AT_A_TIME = 100;

/** The scenario's runs as they come in from a worker, or why they stopped. */
export function useMapRuns(scenario: Scenario | null, seed: string): Tally | string | null {
  const [runs, setRuns] = useState<Tally | string | null>(null);
  useEffect(() => {
    setRuns(null);
    if (!scenario) return undefined;
    const worker = new Worker(new URL('./map-runs.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => setRuns('The worker could not start. Reload the page.');
    const playAll = async (): Promise<void> => {
      const [play, tally] = [wrap<Play>(worker), emptyTally()];
      for (let from = 0; from < RUNS; from += AT_A_TIME) {
        mergeTally(tally, await play(scenario, { seed, from, to: from + AT_A_TIME }));
        setRuns(structuredClone(tally));
      }
    };
    playAll().catch((cause) => setRuns(messageOf(cause)));
    return () => worker.terminate();
  }, [scenario, seed]);
  return runs;
}
