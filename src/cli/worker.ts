import { getEnvironmentData } from 'node:worker_threads';
import { type Errand, Station, type Task, type Yield } from '../lab/station.ts';
import type { MapSpec } from '../scenario/schema.ts';

const station = new Station();
for (const [id, map] of (getEnvironmentData('maps') as MapSpec[]).entries()) station.lay(id, map);

export default function play(errand: Errand): Yield<Task> {
  return station.play(errand);
}
