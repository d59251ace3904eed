import { seededDice } from '../dice/dice.ts';
import type { GameEvent } from '../knowledge/events.ts';
import type { PointOfView, View } from '../knowledge/view.ts';
import type { Setup } from '../scenario/setup.ts';
import { Encounter } from './encounter.ts';
import type { Outcome } from './outcome.ts';

/** One command's worth of events, as each point of view has them. */
export interface Moment {
  readonly round: number;
  readonly events: Record<PointOfView, GameEvent[]>;
}

/** Asked between commands. True breaks the work off, for a later call to go on with. */
export type Enough = () => boolean;

const NEVER: Enough = () => false;

/** A run to scrub through. It keeps no views, so going back plays it again from the start. */
export class Replay {
  /** Null until the whole run has been recorded. */
  outcome: Outcome | null = null;
  /** The first is the start. */
  readonly moments: Moment[] = [];
  /** How many commands lead up to each moment. */
  private readonly commands: number[] = [];
  private readonly taken = { referee: 0, party: 0, foes: 0 };
  private cursor: Encounter;
  private given = 0;

  /** It records the whole run, unless `enough` breaks it off. */
  constructor(
    private readonly setup: Setup,
    private readonly seed: string,
    enough = NEVER,
  ) {
    this.cursor = this.start();
    this.noteMoment();
    this.record(enough);
  }

  /** Records more of the run, and says whether that is all of it. */
  record(enough: Enough): boolean {
    while (this.outcome === null && !enough()) {
      this.step();
      this.noteMoment();
    }
    return this.outcome !== null;
  }

  /** Works toward a moment, and gives the share of the way that is done. At 1, its views cost little. */
  windTo(moment: number, enough = NEVER): number {
    const wanted = this.commands[Math.max(0, Math.min(moment, this.commands.length - 1))];
    if (wanted < this.given) {
      this.cursor = this.start();
      this.given = 0;
    }
    while (this.given < wanted && !enough()) this.step();
    return this.given === wanted ? 1 : this.given / wanted;
  }

  /** The state just after a moment. */
  viewAt(moment: number, pointOfView: PointOfView): View {
    this.windTo(moment);
    return this.cursor.view(pointOfView);
  }

  private start(): Encounter {
    return new Encounter(this.setup, seededDice(this.seed), true);
  }

  private step(): void {
    this.cursor.step();
    this.given++;
  }

  private noteMoment(): void {
    const { cursor, taken } = this;
    const fresh = (pointOfView: PointOfView): GameEvent[] => {
      const events = cursor.events(pointOfView).slice(taken[pointOfView]);
      taken[pointOfView] += events.length;
      return events;
    };
    const events = { referee: fresh('referee'), party: fresh('party'), foes: fresh('foes') };
    if (events.referee.length > 0) {
      this.moments.push({ round: events.referee[0].round, events });
      this.commands.push(this.given);
    }
    if (cursor.over) this.outcome = cursor.outcome();
  }
}
