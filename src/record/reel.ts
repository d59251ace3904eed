import type { GameEvent } from '../knowledge/events.ts';
import type { PointOfView, View } from '../knowledge/view.ts';
import type { Line } from '../narration/log.ts';
import type { Footage } from './footage.ts';

/** How many rounds back a trail is still drawn. */
const TRAIL_ROUNDS = 2;

const LANDMARKS = ['contact', 'caught', 'down', 'escaped'] as const;

/** An event that the timeline marks. */
export interface Landmark {
  readonly moment: number;
  readonly type: (typeof LANDMARKS)[number];
}

function moverOf(events: readonly GameEvent[]): string | null {
  const deed = events.find((event) => 'figure' in event);
  return deed && 'figure' in deed ? deed.figure : null;
}

/** Footage from one point of view, cut up for stepping and playing. */
export class Reel {
  readonly last: number;
  readonly landmarks: Landmark[] = [];
  readonly events: GameEvent[] = [];
  /** How many events have happened by the end of each moment. */
  private readonly counts: number[] = [];
  /** The moments at which a figure's move is over. */
  private readonly stops: number[] = [0];

  constructor(
    readonly footage: Footage,
    readonly pointOfView: PointOfView,
  ) {
    this.last = footage.moments.length - 1;
    let mover: string | null = null;
    footage.moments.forEach(({ events: { [pointOfView]: events } }, moment) => {
      const next = moment > 0 ? moverOf(events) : null;
      if (mover && next && next !== mover) this.stops.push(moment - 1);
      mover = next ?? mover;
      for (const event of events) {
        this.events.push(event);
        const type = LANDMARKS.find((each) => each === event.type);
        if (type) this.landmarks.push({ moment, type });
      }
      this.counts.push(this.events.length);
      // A figure that moves alone would otherwise cover round after round in one step.
      if (mover && events.some(({ type }) => type === 'turn')) {
        this.stops.push(moment);
        mover = null;
      }
    });
    this.stops.push(this.last);
  }

  viewAt(moment: number): View {
    return this.footage.viewAt(moment, this.pointOfView);
  }

  /** What happens after `from`, up to and including `to`. A `from` of -1 includes the start. */
  between(from: number, to: number): GameEvent[] {
    return this.events.slice(this.counts[from] ?? 0, this.counts[to]);
  }

  recentAt(moment: number): GameEvent[] {
    const { round } = this.footage.moments[moment];
    return this.between(-1, moment).filter((event) => event.round >= round - TRAIL_ROUNDS);
  }

  /** How many events have happened by the end of a moment. */
  countAt(moment: number): number {
    return this.counts[moment];
  }

  /** Whether a line has begun by a moment. One that tells of a mob comes whole with its first mover. */
  isTold(line: Line, moment: number): boolean {
    return line.event < this.counts[moment];
  }

  /** The end of the move in which a line begins. */
  momentOf(line: Line): number {
    const moment = this.momentWith(line.event);
    return moment === 0 ? 0 : this.stopAfter(moment - 1);
  }

  /** The moment that holds the event with this number. Numbers run on from `from`, as in `between`. */
  momentWith(event: number, from = -1): number {
    const index = (this.counts[from] ?? 0) + event;
    let moment = from + 1;
    while (moment < this.last && this.counts[moment] <= index) moment++;
    return moment;
  }

  stopAfter(moment: number): number {
    return this.stops.find((stop) => stop > moment) ?? this.last;
  }

  stopBefore(moment: number): number {
    return this.stops.findLast((stop) => stop < moment) ?? 0;
  }

  /** The end of the half round that follows a moment. A side's moves are played together. */
  turnEndAfter(moment: number): number {
    let end = moment + 1;
    while (end < this.last && !this.between(end - 1, end).some((event) => event.type === 'turn')) end++;
    return Math.min(end, this.last);
  }
}
