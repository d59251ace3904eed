import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell, DoorFrame } from '../../board/layout.ts';
import { TRAMPLING } from '../../board/routes.ts';
import { STRAIGHT } from '../../board/steps.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { COST, pointsFor } from '../../rules/movement.ts';
import type { Gait } from '../../rules/terms.ts';
import { DONE, Mind, ROLL } from '../mind.ts';
import { bolt } from './bolting.ts';
import { CloseChase } from './close-chase.ts';
import { flightGait } from './flight-gait.ts';
import type { QuarryMemory } from './memory.ts';
import type { Refuge } from './refuge.ts';
import { chooseRefuge } from './refuges.ts';
import { isOutpaced, safetyAt, type Threat, threatsTo } from './threats.ts';
import { leash, refugeTogether } from './together.ts';
import { feelsWatched, scatterObstacle, shedLoad, strandsAnAlly, tendLight, throwLure } from './tricks.ts';
import { countTheWait, lastResort } from './waiting.ts';

const WHISPER: Command = { type: 'whisper', reason: 'its companions should know' };
const ROUNDS_AWAY = 2;
const SHOUT: Command = { type: 'shout', reason: 'it has been seen, and its companions should know' };

export class Quarry extends Mind<QuarryMemory> {
  toGo(): number {
    const { routes } = this.known;
    const { at } = this.self;
    let nearest = NO_WAY;
    for (const gateway of routes.gatewaysNear(at))
      nearest = Math.min(nearest, routes.toGateway(gateway).at(at));
    if (nearest < NO_WAY) return nearest;
    // With no exit, the goal is to be far from the pursuers.
    return NO_WAY - Math.min(NO_WAY, ...threatsTo(this.known).map((threat) => threat.field.at(at)));
  }

  protected think(): Command {
    const { self, known } = this;
    countTheWait(known, this.memory);
    if ((self.hidden && !this.memory.desperate) || this.memory.foreseenRound === self.round) return DONE;
    const wily = self.orders.wits !== 'dim';
    if (
      wily &&
      this.memory.whisperRound !== self.round &&
      self.orders.members.length > 1 &&
      known.hasNews()
    ) {
      this.memory.whisperRound = self.round;
      // One who is seen already gives nothing away by shouting.
      return self.orders.wits === 'clever' && self.watched ? SHOUT : WHISPER;
    }
    const door = this.shutDoorBehind();
    if (door) return door;
    if (self.gait !== null && !this.canStep && self.intent.aim !== 'hide') return DONE;
    return this.flee(threatsTo(known), wily);
  }

  private flee(threats: readonly Threat[], wily: boolean): Command {
    const { self, known } = this;
    const atSpot = self.intent.aim === 'hide' && self.intent.goal === self.at;
    if (this.memory.hidIn === self.at || (atSpot && feelsWatched(known))) this.memory.spoilt = self.at;
    const dash = this.memory.desperate ? lastResort(known, threats) : null;
    const bolting = !dash && this.mustBolt(threats) ? bolt(known, threats, this.memory.spoilt) : null;
    const refuge = dash ?? bolting ?? this.refugeFrom(threats);
    if (!refuge)
      return this.stay(
        threats.length > 0 ? 'it has nowhere to run' : 'it knows no way out, and of nothing to run from',
      );
    if (this.letsExitBe(refuge, threats)) return this.stay('it waits for the way out to clear');
    const trick = wily ? this.trick(threats, refuge) : null;
    if (trick) return trick;
    const { field, aim, reason } = refuge;
    const planned =
      self.orders.wits === 'clever' &&
      aim !== 'hide' &&
      self.spikes === 0 &&
      CloseChase.forQuarry(known)?.command();
    if (planned) {
      if (planned.type !== 'gait') this.memory.foreseenRound = self.round;
      return planned;
    }
    if (aim === 'hide' && field.at(self.at) === 0) {
      this.memory.hidIn = self.at;
      return { type: 'hide', reason };
    }
    // Where it makes for depends on how the dice fall.
    if (bolting?.gait === 'rolled' && self.gait === null && !self.groping && !self.prepared) return ROLL;
    const command = this.go(
      { field, aim, reason, most: aim === 'hide' ? undefined : leash(known, field) },
      () => bolting?.gait ?? this.gaitTo(threats, refuge),
    );
    return (command.type === 'end' && wily ? scatterObstacle(known, threats, true) : null) ?? command;
  }

  /** The clever weigh each move with more care when they are outpaced, if they know the map and are free to choose. */
  private mustBolt(threats: readonly Threat[]): boolean {
    const { self, known } = this;
    const { wits, together } = self.orders;
    if (wits !== 'clever' || together || self.profile.gait !== 'auto' || self.load || self.rate === 0)
      return false;
    return isOutpaced(known, threats) && !known.routes.mapless && !self.streets();
  }

  private refugeFrom(threats: readonly Threat[]): Refuge | null {
    const { known, memory } = this;
    return this.self.orders.together
      ? refugeTogether(known, threats, memory.spoilt)
      : chooseRefuge(known, threats, memory.spoilt, this.trustsHiding());
  }

  /** Those who win a fight may stand in the way out without chasing. One who has twice turned back from them stays away a while. */
  private letsExitBe({ aim }: Refuge, threats: readonly Threat[]): boolean {
    const { self, memory } = this;
    if (this.known.rules.contact !== 'fight') return false;
    if (aim === 'exit') return self.round <= memory.waitsUntil && safetyAt(threats, self.at) > 0.5;
    if (self.intent.aim === 'exit' && ++memory.turnedBack >= 2) memory.waitsUntil = self.round + ROUNDS_AWAY;
    return false;
  }

  protected trustsHiding(): boolean {
    return true;
  }

  private trick(threats: readonly Threat[], refuge: Refuge): Command | null {
    const { known, self } = this;
    const lure = this.memory.luredRound === self.round ? null : throwLure(known, threats, refuge);
    if (lure) this.memory.luredRound = self.round;
    return (
      lure ??
      tendLight(known, threats, refuge) ??
      shedLoad(known, threats, refuge) ??
      scatterObstacle(known, threats, false)
    );
  }

  private gaitTo(threats: readonly Threat[], refuge: Refuge): Gait {
    const { self } = this;
    if (self.profile.gait !== 'auto') return self.profile.gait;
    if (refuge.aim !== 'hide') return flightGait(this.known, threats, refuge);
    // A field prices a hiding spot above its real cost.
    const away = refuge.field.at(self.at) - TRAMPLING;
    const spent = self.rate - pointsFor(self.halvesLeft);
    const creeps = self.orders.wits === 'clever' && pointsFor(away) + spent <= Math.floor(self.rate / 2);
    return creeps ? 'creep' : this.gaitFor(away);
  }

  /** Stops just past a door that is worth shutting, or short of its last points if it means to scatter. */
  protected override shorten(path: Cell[], field: Field): Cell[] {
    const { self, grid, known } = this;
    const { routes } = known;
    if (self.orders.wits === 'dim' || path.length === 0 || field.at(path[path.length - 1]) === 0) return path;
    let door: DoorFrame | undefined;
    for (let i = 0, from = self.at; i < path.length && known.routes.knows(from); from = path[i++]) {
      if (routes.hasDoorBeside(from)) door ??= routes.doorsOn(from, grid.direction(from, path[i]))[0];
      if (!door || routes.inDoorway(path[i], door)) continue;
      if (!self.allyAt(path[i]) && this.isWorthShutting(door, path[i], field)) {
        this.memory.doorBehind = door.id;
        this.memory.shutFrom = path[i];
        return path.slice(0, i + 1);
      }
      door = undefined;
    }
    const short = path.length - COST.scatter;
    const scatters =
      self.obstacles > 0 && known.rules.stumbling && short > 0 && !self.allyAt(path[short - 1]);
    return scatters && threatsTo(known).length > 0 ? path.slice(0, short) : path;
  }

  private isWorthShutting(door: DoorFrame, past: Cell, field: Field): boolean {
    const { self } = this;
    if (self.profile.beast || this.memory.slammed.includes(door.id)) return false;
    const bars =
      self.spikes > 0 ||
      door.kind === 'portcullis' ||
      (this.known.routes.mappedState(door) === 'locked' && self.orders.holdsKeys);
    const here = field.at(past);
    // A plain door only delays those close behind. A barred one would strand even an ally who hides or still fights.
    const needsIt = ({ at, stance, hidden }: Fellow): boolean =>
      stance !== 'guard' && field.at(at) > here && (bars || (!hidden && field.at(at) < here + 60));
    if (self.hasFellow(needsIt) || (bars && strandsAnAlly(this.known, door))) return false;
    // A plain door costs each side a point, so it pays only by hiding the quarry from those close behind.
    return threatsTo(this.known).some(
      (threat) => bars || threat.field.upTo(past, 200) < 4 * threat.rate + 2 * self.rate,
    );
  }

  private shutDoorBehind(): Command | null {
    const { self } = this;
    const { doorBehind } = this.memory;
    if (doorBehind < 0 || self.at !== this.memory.shutFrom || (self.gait !== null && !this.canStep))
      return null;
    this.memory.doorBehind = -1;
    const door = this.known.routes.doorsBeside(self.at).find(({ id }) => id === doorBehind);
    if (!this.canStep || !door || self.doorState(door) !== 'open') return null;
    if (
      !door.line &&
      (self.allyAt(door.cell) ||
        this.known.sightings.some(({ inSight, cell }) => inSight && cell === door.cell))
    )
      return null;
    this.memory.slammed = [...this.memory.slammed, door.id];
    const spikes = self.spikes > 0 && door.kind === 'door' && self.halvesLeft >= STRAIGHT * COST.spike;
    if (spikes)
      return { type: 'spike', door: door.id, reason: 'a spiked door may hold the pursuers for rounds' };
    return {
      type: 'shut',
      door: door.id,
      reason: door.kind === 'door' ? 'a shut door breaks their sight' : 'the pursuers must lift it again',
    };
  }
}
