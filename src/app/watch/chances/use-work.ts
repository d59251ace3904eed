import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Aim, Question } from '../../../lab/aims.ts';
import { type Curve, chanceFrom, curveOf } from '../../../lab/chances.ts';
import type { Script } from '../../../lab/course.ts';
import type { Crew } from '../../../lab/crew.ts';
import type { Position } from '../../../lab/position.ts';
import type { Estimate } from '../../../lab/turning.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { Job, type Progress } from '../../odds/job.ts';

/** Good to 5 points either way. */
const CURVE_FORKS = 400;
const FIRST_FORKS = 100;
const POSITION_FORKS = 1000;

/** Has the workers do something whenever `inputs` change, and gives as much of the answer as there is. */
export function useWork<Result>(
  work: ((crew: Crew, offer: (soFar: Result) => void) => Promise<Result>) | null,
  inputs: readonly unknown[],
): Progress<Result> {
  const job = useMemo(() => new Job<Result>(), inputs);
  useLayoutEffect(() => {
    if (work) void job.start((crew, _, offer) => work(crew, offer));
    return () => job.clear();
  }, [job]);
  return job.progress.value;
}

/** Has one stretch out at a time, so that the board keeps a core to itself and other questions wait little. */
function unhurried(crew: Crew): Crew {
  let before: Promise<unknown> = Promise.resolve();
  return {
    ...crew,
    size: 1,
    play(task, scenario, stretch) {
      const part = before.then(() => crew.play(task, scenario, stretch));
      before = part;
      return part;
    },
  };
}

/** The curve of a run or of a played game: rough at first, then finer, then with its turning points. */
export function useCurve(script: Script | null, aim: Aim): Progress<Curve> {
  return useWork<Curve>(
    script && ((crew, offer) => curveOf(unhurried(crew), script, { aim, runs: CURVE_FORKS }, offer)),
    [script, aim],
  );
}

export function useChance(
  scenario: Scenario,
  position: Position | null,
  { aim, seed }: Omit<Question, 'runs'>,
): Progress<Estimate> {
  return useWork<Estimate>(
    position &&
      (async (crew, offer) => {
        offer(await chanceFrom(crew, scenario, position, { aim, seed, runs: FIRST_FORKS }));
        return chanceFrom(crew, scenario, position, { aim, seed, runs: POSITION_FORKS });
      }),
    [scenario, position, aim, seed],
  );
}
