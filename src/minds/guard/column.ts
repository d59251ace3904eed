import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Aim, Command } from '../../knowledge/commands.ts';
import type { Fellow } from '../../knowledge/self.ts';
import type { Gait } from '../../rules/terms.ts';
import type { BasicMemory } from '../footwork.ts';
import { gaitOfMarch } from '../lair/wariness.ts';
import { Mind } from '../mind.ts';

export interface ColumnMemory extends BasicMemory {
  /** Where it last set out from, and when it last got anywhere. */
  lastCell: Cell;
  movedRound: number;
}

/** The part of a mind that follows waypoints in marching order. */
export abstract class Column<Memory extends ColumnMemory> extends Mind<Memory> {
  /** The waypoint after so many have been passed, or undefined at the end. */
  protected abstract waypoint(passed: number): Cell | undefined;

  toGo(): number {
    const field = this.fieldAhead();
    return (field?.at(this.self.at) ?? 0) - NO_WAY * this.self.intent.waypoints;
  }

  protected comrades(): readonly Fellow[] {
    const { orders } = this.self;
    const fellows = this.self.fellows();
    // Mostly a party is one group.
    return this.known.allies.length === 1 ? fellows : fellows.filter((fellow) => fellow.orders === orders);
  }

  /** The way to its next waypoint, passing any that it has reached. Null at the end of the route. */
  protected fieldAhead(): Field | null {
    const { self, known } = this;
    const { intent, orders } = self;
    let leaders = 0;
    for (const fellow of this.comrades()) leaders = Math.max(leaders, fellow.intent.waypoints);
    const first = intent.waypoints;
    for (let passed = first; passed <= first + orders.route.length; passed++) {
      const cell = this.waypoint(passed);
      if (cell === undefined) return null;
      const field = known.routes.to(cell);
      const away = field.at(self.at);
      // Followers turn when the leader does, or a column could never double back in a passage.
      const near = leaders > passed && away <= 2 * orders.members.length + 2;
      const taken =
        away <= 3 &&
        (self.allyAt(cell) ||
          known.sightings.some((sighting) => sighting.cell === cell && known.isFresh(sighting)));
      if (away > 0 && away < NO_WAY && !((near || taken) && !this.mustTreadOn(cell))) return field;
      // In a lair, a way that is barred now may yet be opened.
      if (away < NO_WAY || !self.prepared) intent.waypoints = passed + 1;
    }
    return null;
  }

  protected mustTreadOn(_waypoint: Cell): boolean {
    return false;
  }

  protected march(field: Field, aim: Aim, reason: string, gait: Gait = gaitOfMarch(this.known)): Command {
    const { self } = this;
    if (self.at !== this.memory.lastCell) this.memory.movedRound = self.round;
    this.memory.lastCell = self.at;
    // The order holds unless they rush, or it has been held up for rounds.
    const inFile = gait !== 'rolled' && aim !== 'scout' && self.round - this.memory.movedRound <= 2;
    return this.go({ field, aim, reason, inFile }, gait);
  }

  /** Rounds for which it has tried to march and got nowhere. */
  protected get roundsStuck(): number {
    return this.self.at === this.memory.lastCell ? this.self.round - this.memory.movedRound : 0;
  }

  protected pause(reason: string): Command {
    this.memory.movedRound = this.self.round;
    return this.stay(reason);
  }
}
