import { getEnvironmentData } from 'node:worker_threads';
import { markStretch, playStretch } from '../lab/batch.ts';
import { Boards } from '../lab/boards.ts';
import type { Errand, Task, Yield } from '../lab/station.ts';
import type { MapSpec } from '../scenario/schema.ts';

const boards = new Boards();
for (const [id, map] of (getEnvironmentData('maps') as MapSpec[]).entries()) boards.lay(id, map);

export default async function play({ task, map, cast, stretch }: Errand): Promise<Yield<Task>> {
  const setup = boards.setUp(map, cast);
  if (task === 'tally') return playStretch(setup, stretch);
  if (task === 'mark') return markStretch(setup, stretch);
  // The other tasks bring saved games and their schemas with them, which every worker would have to hold.
  const { TASKS } = await import('../lab/station.ts');
  return TASKS[task](setup, stretch as never);
}
