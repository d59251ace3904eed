import type { Scenario } from '../scenario/schema.ts';
import { seedOfRun } from './batch.ts';
import { type Crew, shareOut } from './crew.ts';
import type { Margin } from './margin.ts';

const RUNS_TRIED = 100;

export async function marginOfRun(crew: Crew, scenario: Scenario, seed: string): Promise<Margin> {
  return (await crew.play('margin', scenario, { seed, from: 0, to: 1, seeds: [seed] }))[0];
}

/** The seed of the run with the narrowest margin in a short batch. */
export async function closestRun(crew: Crew, scenario: Scenario, seed: string): Promise<string> {
  const seeds = Array.from({ length: RUNS_TRIED }, (_, index) => seedOfRun(seed, index));
  const slacks: number[] = [];
  await shareOut(
    crew,
    { seed, from: 0, to: RUNS_TRIED },
    (stretch) => crew.play('margin', scenario, { ...stretch, seeds: seeds.slice(stretch.from, stretch.to) }),
    (margins) => slacks.push(...margins.map(({ slack }) => slack)),
  );
  return seeds[slacks.indexOf(Math.min(...slacks))];
}
