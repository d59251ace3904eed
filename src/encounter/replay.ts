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

/** A whole run to scrub through. A run is cheap, so going back plays it again instead of keeping every view. */
export class Replay {
  readonly outcome: Outcome;
  /** The first is the start. */
  readonly moments: Moment[] = [];
  /** How many commands lead up to each moment. */
  private readonly commands: number[] = [];
  private cursor: Encounter;
  private given = 0;

  constructor(
    private readonly setup: Setup,
    private readonly seed: string,
  ) {
    this.cursor = this.start();
    const taken = { referee: 0, party: 0, foes: 0 };
    const fresh = (pointOfView: PointOfView): GameEvent[] => {
      const events = this.cursor.events(pointOfView).slice(taken[pointOfView]);
      taken[pointOfView] += events.length;
      return events;
    };
    for (;;) {
      const events = { referee: fresh('referee'), party: fresh('party'), foes: fresh('foes') };
      if (events.referee.length > 0) {
        this.moments.push({ round: events.referee[0].round, events });
        this.commands.push(this.given);
      }
      if (this.cursor.over) break;
      this.cursor.step();
      this.given++;
    }
    this.outcome = this.cursor.outcome();
  }

  /** The state just after a moment. */
  viewAt(moment: number, pointOfView: PointOfView): View {
    const wanted = this.commands[Math.max(0, Math.min(moment, this.commands.length - 1))];
    if (wanted < this.given) {
      this.cursor = this.start();
      this.given = 0;
    }
    for (; this.given < wanted; this.given++) this.cursor.step();
    return this.cursor.view(pointOfView);
  }

  private start(): Encounter {
    return new Encounter(this.setup, seededDice(this.seed), true);
  }
}
