import { NO_WAY } from '../board/field.ts';
import type { Command } from '../knowledge/commands.ts';
import type { Sighting } from '../knowledge/knowledge.ts';
import { leadOf } from '../knowledge/lead.ts';
import { Mind } from './mind.ts';
import { reasonFor } from './reasons.ts';

/** Closes with the nearest enemy that it knows of, and strikes. */
export class Fighter extends Mind {
  toGo(): number {
    const target = this.nearest();
    return target ? this.away(target) : NO_WAY;
  }

  protected think(): Command {
    const target = this.nearest();
    if (target && this.away(target) === 0)
      return { type: 'attack', target: target.enemy, reason: 'that one is the nearest' };
    const lead = leadOf(this.known);
    const cell = target?.cell ?? lead?.cell;
    if (cell === undefined) return this.stay('it knows of no enemy');
    const field = this.known.routes.beside(cell);
    const reason = target || !lead ? 'that one is the nearest' : reasonFor(lead);
    return this.go(
      { field, aim: 'engage', reason, target: target?.enemy },
      this.gaitFor(field.at(this.self.at)),
    );
  }

  private away(sighting: Sighting): number {
    return this.known.routes.beside(sighting.cell).at(this.self.at);
  }

  private nearest(): Sighting | undefined {
    return this.known.sightings
      .filter((sighting) => this.known.isFresh(sighting))
      .sort((a, b) => this.away(a) - this.away(b))[0];
  }
}
