import { expose } from 'comlink';
import { type Errand, Station, type Task, type Yield } from '../../lab/station.ts';

export interface Timed {
  readonly part: Yield<Task>;
  readonly milliseconds: number;
}

/** Stretches are timed here, since on the page a slow frame would pass for slow runs. */
export class TimedStation extends Station {
  time(errand: Errand): Timed {
    const began = performance.now();
    return { part: this.play(errand), milliseconds: performance.now() - began };
  }
}

expose(new TimedStation());
