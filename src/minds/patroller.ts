import { NO_WAY } from '../board/field.ts';
import type { Cell } from '../board/layout.ts';
import type { Command } from '../knowledge/commands.ts';
import { leadOf } from '../knowledge/lead.ts';
import { Column } from './column.ts';
import { reasonFor } from './reasons.ts';

const CALL: Command = { type: 'whisper', reason: 'the rest of the patrol should know' };
/** With nobody advancing, a run ends when the patrols have gone round so many times. */
const LAPS = 2;

/** Walks its route round and round, and goes to look at whatever it notices. */
export class Patroller extends Column {
  private toldRound = -1;
  private lookedAt = -1;
  private reported = false;

  protected waypoint(passed: number): Cell | undefined {
    const { route, members } = this.self.orders;
    // With one waypoint, it paces between there and where it began.
    const round = route.length === 1 ? [route[0], members[0].start] : route;
    return round[passed % round.length];
  }

  protected think(): Command {
    const { self, known } = this;
    if (this.toldRound !== self.round && known.hasNews()) {
      this.toldRound = self.round;
      return CALL;
    }
    const lead = leadOf(known);
    if (lead && lead.round > this.lookedAt && self.round - lead.round <= self.orders.patience) {
      const field = known.routes.beside(lead.cell);
      const away = field.at(self.at);
      const seen = known.sightings.some((sighting) => known.isFresh(sighting));
      const reason = seen ? 'it has seen an intruder' : reasonFor(lead);
      if (away > (seen ? 0 : 2) && away < NO_WAY)
        return this.go({ field, aim: 'investigate', reason }, 'steady');
      this.lookedAt = lead.round;
      this.reported = false;
      if (!this.hasLapped()) return this.pause('it looks about and finds nothing');
    }
    const field = self.rate > 0 ? this.fieldAhead() : null;
    const command = field
      ? this.march(field, 'route', 'that is its round')
      : this.stay('it has no round to walk');
    if (command.type !== 'end' || this.reported || (field && !this.hasLapped())) return command;
    this.reported = true;
    return { type: 'arrive', reason: 'it has walked its round' };
  }

  private hasLapped(): boolean {
    return this.self.intent.waypoints > LAPS * Math.max(2, this.self.orders.route.length);
  }
}
