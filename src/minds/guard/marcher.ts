import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { leadOf } from '../../knowledge/lead.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { Fighter } from '../fight/fighter.ts';
import { fighterMemory } from '../fight/memory.ts';
import { freshFootwork } from '../footwork.ts';
import { isUnderArrows } from '../lair/wariness.ts';
import { Column, type ColumnMemory } from './column.ts';
import { farthestExit, wayToExplore } from './pathfinding.ts';

const WARN: Command = { type: 'whisper', reason: 'the others should know' };
/** The most rounds in a row that a party waits, for the way to clear or for the rest to come up. */
const LONGEST_WAIT = 10;
/** An enemy that is this near its way, in half points, is in it. */
const IN_THE_WAY = 30;
/** How far behind its place in the file, in half points, one is straggling. */
const STRAGGLING = 4;
const MOST_ROUNDS_STUCK = 20;

export interface MarcherMemory extends ColumnMemory {
  readonly stance: 'advance';
  signRound: number;
  warnedRound: number;
  waits: number;
  /** Rounds that it has spent waiting for stragglers. */
  closings: number;
  waitRound: number;
}

export function marcherMemory({ self }: Knowledge): MarcherMemory {
  return {
    stance: 'advance',
    footwork: freshFootwork(),
    lastCell: self.at,
    movedRound: self.round,
    signRound: -1,
    warnedRound: -1,
    waits: 0,
    closings: 0,
    waitRound: -1,
  };
}

/** Advances along a route, and does as its orders say at the first sign of an enemy. */
export class Marcher extends Column<MarcherMemory> {
  /** With no route, it crosses the map to the farthest exit. */
  protected waypoint(passed: number): Cell | undefined {
    const { route } = this.self.orders;
    return route.length > 0 || passed > 0 ? route[passed] : farthestExit(this.known);
  }

  override toGo(): number {
    return this.wayToExplore()?.at(this.self.at) ?? super.toGo();
  }

  protected override mustTreadOn(waypoint: Cell): boolean {
    return this.known.routes.isExit(waypoint) && this.waypoint(this.self.intent.waypoints + 1) === undefined;
  }

  protected think(): Command {
    const { self, known } = this;
    const { orders } = self;
    if (
      self.alarmed &&
      this.memory.warnedRound !== self.round &&
      this.comrades().some((fellow) => !fellow.alarmed)
    ) {
      this.memory.warnedRound = self.round;
      return WARN;
    }
    if (self.alarmed && this.memory.signRound < 0) this.memory.signRound = self.round;
    if (this.joinsIn()) return new Fighter(known, fighterMemory(known)).decide();
    const din = known.signs.some(({ kind, round }) => kind === 'fighting' && round >= self.round - 1);
    const beset = din ? this.comrades().find(({ stance }) => stance === 'fight') : undefined;
    const toFight = beset && known.routes.beside(beset.at);
    if (toFight)
      return this.go({ field: toFight, aim: 'engage', reason: 'its comrades are fighting' }, 'steady');
    // Once the sides have met, there is nothing left to be stealthy for.
    const wary = self.alarmed && !self.engaged;
    if (wary && orders.cover && self.light === 'lit' && this.grid.dark && this.canStep) {
      return { type: 'light', state: 'covered', reason: 'something is near' };
    }
    const exploring = this.wayToExplore();
    const field = exploring ?? this.fieldAhead();
    if (!field || self.rate === 0 || this.roundsStuck > MOST_ROUNDS_STUCK)
      return { type: 'arrive', reason: 'it can go no farther along the route' };
    const scouting = orders.scout === self.profile.name;
    if (wary && self.round < this.memory.signRound + orders.halt) {
      if (!scouting) return this.pause('the party halts to listen');
      if (known.sightings.some((sighting) => sighting.inSight)) return this.pause('it has seen enough');
      // Creeping gives too few points to get past those in front.
      return this.march(
        field,
        'scout',
        'it goes ahead to look',
        self.allyAt(field.next(self.at)) ? 'steady' : 'creep',
      );
    }
    if (wary && scouting && this.isFarAhead(field)) return this.pause('it waits for the others to come up');
    if (self.prepared && this.hasStragglers(field)) return this.pause('it waits for the others to come up');
    if (orders.slipBy && this.shouldWait(field)) return this.pause('it waits for the way to clear');
    if (exploring) return this.march(field, 'explore', 'it has no map, and looks for a way on');
    return this.march(field, this.mustTreadOn(field.goals[0]) ? 'exit' : 'route', 'that is the route');
  }

  private wayToExplore(): Field | null {
    return this.known.routes.mapless ? wayToExplore(this.known, this.comrades()) : null;
  }

  /** The clever do not wait to be drawn into their comrades' fight, once they know where an enemy is. */
  private joinsIn(): boolean {
    const { self, known } = this;
    if (self.orders.wits !== 'clever' || self.bidding.keepsBack) return false;
    const lead = this.comrades().some(({ stance }) => stance === 'fight') ? leadOf(known) : null;
    return (
      lead !== null && lead.round >= self.round - 1 && known.routes.beside(lead.cell).at(self.at) < NO_WAY
    );
  }

  /** Traps and gates string a party out. Unless it is being shot at, it waits for a while to close up. */
  private hasStragglers(field: Field): boolean {
    const { self, known, memory } = this;
    if (self.gait !== null || (!self.engaged && self.lair().trapsMet === 0) || isUnderArrows(known))
      return false;
    const lags = ({ at, rate, held, intent }: Fellow): boolean =>
      rate > 0 &&
      field.at(at) < NO_WAY &&
      intent.waypoints <= self.intent.waypoints &&
      field.at(at) > field.at(self.at) + (held ? 0 : STRAGGLING + 2 * self.orders.members.length);
    if (!this.comrades().some(lags)) return false;
    if (memory.waitRound !== self.round) memory.closings++;
    memory.waitRound = self.round;
    return memory.closings <= LONGEST_WAIT;
  }

  private isFarAhead(field: Field): boolean {
    const { self } = this;
    if (!self.alarmed || self.round >= this.memory.signRound + self.orders.halt + LONGEST_WAIT) return false;
    const comrades = this.comrades().filter((fellow) => fellow.rate > 0);
    const behind = ({ at, intent }: Fellow): boolean =>
      intent.waypoints < self.intent.waypoints || field.at(at) > field.at(self.at) + 6;
    return comrades.length > 0 && comrades.every(behind);
  }

  /** It waits while an enemy who is up and about is near its way ahead, but not for ever. */
  private shouldWait(field: Field): boolean {
    const { self, known } = this;
    const lead = leadOf(known);
    const asleep = known.sightings.some(
      (sighting) => sighting.cell === lead?.cell && sighting.posture === 'unready',
    );
    if (!lead || asleep || lead.round < self.round - 1 || lead.sign === 'revelry') {
      this.memory.waits = 0;
      return false;
    }
    const detour = known.routes.beside(lead.cell).at(self.at) + field.at(lead.cell) - field.at(self.at);
    if (detour > IN_THE_WAY || field.at(lead.cell) >= field.at(self.at)) return false;
    if (this.memory.waitRound !== self.round) this.memory.waits++;
    this.memory.waitRound = self.round;
    return this.memory.waits <= LONGEST_WAIT;
  }
}
