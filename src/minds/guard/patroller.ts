import { NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { leadOf } from '../../knowledge/lead.ts';
import { freshFootwork } from '../footwork.ts';
import { reasonFor } from '../reasons.ts';
import { Column, type ColumnMemory } from './column.ts';

const CALL: Command = { type: 'whisper', reason: 'the rest of the patrol should know' };
/** With nobody advancing, a run ends when the patrols have gone round so many times. */
const LAPS = 2;

export interface PatrollerMemory extends ColumnMemory {
  readonly stance: 'patrol';
  toldRound: number;
  /** The round of the last lead that it went to look at. */
  lookedAt: number;
  reported: boolean;
}

export function patrollerMemory({ self }: Knowledge): PatrollerMemory {
  return {
    stance: 'patrol',
    footwork: freshFootwork(),
    lastCell: self.at,
    movedRound: self.round,
    toldRound: -1,
    lookedAt: -1,
    reported: false,
  };
}

/** Walks its route round and round, and goes to look at whatever it notices. */
export class Patroller extends Column<PatrollerMemory> {
  protected waypoint(passed: number): Cell | undefined {
    const { route, members } = this.self.orders;
    // With one waypoint, it paces between there and where it began.
    const round = route.length === 1 ? [route[0], members[0].start] : route;
    return round[passed % round.length];
  }

  protected think(): Command {
    const { self, known } = this;
    if (this.memory.toldRound !== self.round && known.hasNews()) {
      this.memory.toldRound = self.round;
      return CALL;
    }
    const lead = leadOf(known);
    if (lead && lead.round > this.memory.lookedAt && self.round - lead.round <= self.orders.patience) {
      const field = known.routes.beside(lead.cell);
      const away = field.at(self.at);
      const seen = known.sightings.some((sighting) => known.isFresh(sighting));
      const reason = seen ? 'it has seen an intruder' : reasonFor(lead);
      if (away > (seen ? 0 : 2) && away < NO_WAY)
        return this.go({ field, aim: 'investigate', reason }, 'steady');
      this.memory.lookedAt = lead.round;
      this.memory.reported = false;
      if (!this.hasLapped()) return this.pause('it looks about and finds nothing');
    }
    const field = self.rate > 0 ? this.fieldAhead() : null;
    const command = field
      ? this.march(field, 'route', 'that is its round')
      : this.stay('it has no round to walk');
    if (command.type !== 'end' || this.memory.reported || (field && !this.hasLapped())) return command;
    this.memory.reported = true;
    return { type: 'arrive', reason: 'it has walked its round' };
  }

  private hasLapped(): boolean {
    return this.self.intent.waypoints > LAPS * Math.max(2, this.self.orders.route.length);
  }
}
