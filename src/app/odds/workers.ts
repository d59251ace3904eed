import { type Remote, wrap } from 'comlink';
import type { Stretch } from '../../lab/batch.ts';
import { castOf, sameBoard } from '../../lab/boards.ts';
import type { Crew } from '../../lab/crew.ts';
import type { Task, Yield } from '../../lab/station.ts';
import type { MapSpec, Scenario } from '../../scenario/schema.ts';
import type { Timed, TimedStation } from './worker.ts';

/** One core is left for the page, unless there are only two. */
const CORES = navigator.hardwareConcurrency;
const SIZE = Math.min(4, CORES > 2 ? CORES - 1 : CORES);
/** A stretch cannot be interrupted, so it is kept short enough that nobody waits for a stale one. */
const STRETCH_MS = 80;
const FIRST_STRIDE = 8;
const LONGEST_STRIDE = 500;
/** A worker that is still at cancelled work after so long is ended, at the cost of its caches. */
const GRACE_MS = 2000;
/** Each barrier that is taken away makes a map of its own. The worker decides how many to keep compiled. */
const MAPS_KEPT = 32;

/** A worker, and the maps that it has been sent. */
class Hand {
  ended = false;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly station: Remote<TimedStation> = wrap(this.worker);
  /** The one used last comes last. */
  private readonly maps = new Map<MapSpec, number>();
  private mapsSent = 0;
  private fail: (cause: Error) => void = () => {};

  constructor() {
    // A worker that dies never answers, so its errand has to be failed from here.
    this.worker.onerror = (event: Partial<ErrorEvent>): void => {
      event.preventDefault?.();
      this.end(`A worker failed: ${event.message || 'its script could not be loaded.'}`);
    };
  }

  end(why: string): void {
    this.ended = true;
    this.worker.terminate();
    this.fail(new Error(why));
  }

  play(task: Task, scenario: Scenario, stretch: Stretch): Promise<Timed> {
    return new Promise((resolve, reject) => {
      this.fail = reject;
      const cast = castOf(scenario);
      this.send(scenario.map)
        .then((map) => this.station.time({ task, map, cast, stretch }))
        .then(resolve, reject);
    });
  }

  private async send(given: MapSpec): Promise<number> {
    const map = [...this.maps.keys()].find((sent) => sameBoard(sent, given)) ?? given;
    let id = this.maps.get(map);
    this.maps.delete(map);
    if (id === undefined) {
      for (const [old, oldId] of [...this.maps].toReversed().slice(MAPS_KEPT - 1)) {
        this.maps.delete(old);
        await this.station.clear(oldId);
      }
      id = this.mapsSent++;
      await this.station.lay(id, { ...map, picture: undefined });
    }
    this.maps.set(map, id);
    return id;
  }
}

/** A null is a place for a worker that has not been started. */
const idle: (Hand | null)[] = Array(SIZE).fill(null);
const waiting: ((hand: Hand | null) => void)[] = [];

function nextFree(): Promise<Hand | null> {
  const hand = idle.pop();
  return hand === undefined ? new Promise((take) => waiting.push(take)) : Promise.resolve(hand);
}

function release(hand: Hand | null): void {
  const take = waiting.shift();
  if (take) take(hand);
  else idle.push(hand);
}

/** The page's workers, for one piece of work. Once `signal` is aborted, every stretch rejects. */
export function crewUntil(signal: AbortSignal): Crew {
  let stride = FIRST_STRIDE;
  const play = async (task: Task, scenario: Scenario, stretch: Stretch): Promise<Yield<Task>> => {
    let hand = await nextFree();
    let overdue: ReturnType<typeof setTimeout> | undefined;
    const abandon = (): void => {
      overdue = setTimeout(() => hand?.end('It was cancelled.'), GRACE_MS);
    };
    try {
      signal.throwIfAborted();
      signal.addEventListener('abort', abandon);
      if (!hand || hand.ended) hand = new Hand();
      const { part, milliseconds } = await hand.play(task, scenario, stretch);
      signal.throwIfAborted();
      const fitting = ((stretch.to - stretch.from) * STRETCH_MS) / (milliseconds + 1);
      stride = Math.ceil(Math.min(fitting, 8 * stride, LONGEST_STRIDE));
      return part;
    } finally {
      signal.removeEventListener('abort', abandon);
      clearTimeout(overdue);
      release(hand);
    }
  };
  return { size: SIZE, stride: () => stride, play: play as Crew['play'] };
}
