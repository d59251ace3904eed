import { seededDice } from '../dice/dice.ts';
import { Encounter } from '../encounter/encounter.ts';
import type { Outcome } from '../encounter/outcome.ts';
import type { PointOfView, View } from '../knowledge/view.ts';
import type { Setup } from '../scenario/setup.ts';
import type { Enough, Footage, Moment } from './footage.ts';
import { toldSince } from './told-since.ts';

const NEVER: Enough = () => false;
const MOST_BOOKMARKS = 32;

interface Place {
  readonly encounter: Encounter;
  /** How many commands lead up to it. */
  given: number;
}

/** A run that the minds play. It keeps no views: a moment is reached from the nearest fork before it. */
export class Recording implements Footage {
  /** Null until the whole run has been recorded. */
  outcome: Outcome | null = null;
  readonly moments: Moment[] = [];
  /** How many commands lead up to each moment. */
  private readonly commands: number[] = [];
  private readonly counts = { referee: 0, party: 0, foes: 0 };
  private readonly head: Place;
  private cursor: Place;
  private bookmarks: Place[] = [];
  private spacing = 16;

  /** It records the whole run, unless `enough` breaks it off. */
  constructor(setup: Setup, seed: string, enough = NEVER) {
    this.head = { encounter: Encounter.start(setup, seededDice(seed), { watched: true }), given: 0 };
    this.cursor = { encounter: this.head.encounter.fork(), given: 0 };
    this.noteMoment();
    this.record(enough);
  }

  /** Records more of the run, and says whether that is all of it. */
  record(enough: Enough): boolean {
    while (this.outcome === null && !enough()) {
      this.head.encounter.step();
      this.head.given++;
      this.noteMoment();
    }
    return this.outcome !== null;
  }

  windTo(moment: number, enough = NEVER): number {
    const wanted = this.commands[Math.max(0, Math.min(moment, this.commands.length - 1))];
    const bookmark = this.bookmarks.findLast(({ given }) => given <= wanted) ?? this.bookmarks[0];
    if (wanted < this.cursor.given || bookmark.given > this.cursor.given)
      this.cursor = { encounter: bookmark.encounter.fork(), given: bookmark.given };
    const { cursor } = this;
    for (; cursor.given < wanted && !enough(); cursor.given++) cursor.encounter.step();
    return cursor.given === wanted ? 1 : (cursor.given - bookmark.given) / (wanted - bookmark.given);
  }

  viewAt(moment: number, pointOfView: PointOfView): View {
    this.windTo(moment);
    return this.cursor.encounter.view(pointOfView);
  }

  private noteMoment(): void {
    const { encounter, given } = this.head;
    const events = toldSince(encounter, this.counts);
    if (events.referee.length > 0) {
      this.moments.push({ round: events.referee[0].round, events });
      this.commands.push(given);
    }
    if (encounter.over) this.outcome = encounter.outcome();
    if (given % this.spacing === 0) this.bookmarks.push({ encounter: encounter.fork(), given });
    if (this.bookmarks.length <= MOST_BOOKMARKS) return;
    this.spacing *= 2;
    this.bookmarks = this.bookmarks.filter((place) => place.given % this.spacing === 0);
  }
}
