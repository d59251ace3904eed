import type { Moment } from '../encounter/replay.ts';
import type { GameEvent } from '../knowledge/events.ts';
import type { PointOfView, View } from '../knowledge/view.ts';
import type { Game } from './game.ts';
import { type Match, replayed } from './match.ts';
import type { Step } from './record.ts';

/** A played game to scrub through from any point of view. Each act is a moment. */
export class Rerun {
  readonly moments: Moment[] = [];
  private readonly steps: readonly Step[];
  private cursor: { matches: Generator<Match>; match: Match; moment: number } | null = null;

  constructor(private readonly game: Game) {
    this.steps = game.steps;
    const told = { referee: 0, party: 0, foes: 0 };
    let round = 0;
    for (const { encounter } of replayed(game.terms, game.setup, this.steps)) {
      const since = (pointOfView: PointOfView): GameEvent[] => {
        const all = encounter.events(pointOfView);
        const from = told[pointOfView];
        told[pointOfView] = all.length;
        return all.slice(from);
      };
      const events = { referee: since('referee'), party: since('party'), foes: since('foes') };
      round = events.referee[0]?.round ?? round;
      this.moments.push({ round, events });
    }
  }

  viewAt(moment: number, pointOfView: PointOfView): View {
    const wanted = Math.max(0, Math.min(moment, this.moments.length - 1));
    if (!this.cursor || wanted < this.cursor.moment) {
      const matches = replayed(this.game.terms, this.game.setup, this.steps);
      this.cursor = { matches, match: matches.next().value, moment: 0 };
    }
    for (; this.cursor.moment < wanted; this.cursor.moment++) this.cursor.matches.next();
    return this.cursor.match.encounter.view(pointOfView);
  }
}
