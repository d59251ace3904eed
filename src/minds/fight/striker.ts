import { NO_WAY } from '../../board/field.ts';
import type { Command } from '../../knowledge/commands.ts';
import { DONE, Mind } from '../mind.ts';
import { archersOn, breakOff, drawOff, makeForCover } from './cover.ts';
import type { FighterMemory, Plan } from './memory.ts';
import { shieldOf } from './ranks.ts';
import { strikeFromHere } from './skirmish.ts';
import { type Gambit, type Target, targetsOf } from './targets.ts';

const ALWAYS_ROLLS: Command = { type: 'gait', gait: 'rolled', reason: 'it always rolls' };

/** With more allies than this to each archer, it trusts to luck. */
const CROWD = 4;
/** How long one who has gone to cover stays there, while its allies hold the enemy. */
const SHELTER_ROUNDS = 3;

/** The part of a fighter's mind that carries out a walk and its attack, and gets out of a line of fire. */
export abstract class Striker extends Mind<FighterMemory> {
  protected readonly dim = this.self.orders.wits === 'dim';

  protected strikeOr(targets: readonly Target[], reason: string): Command {
    const gambit = strikeFromHere(this.known, targets);
    return gambit ? this.finish(gambit) : this.stay(reason);
  }

  protected play(gambit: Gambit): Command {
    const { self } = this;
    if (gambit.path.length === 0) return this.finish(gambit);
    if (self.gait === null && self.profile.gait === 'rolled' && !self.groping) return ALWAYS_ROLLS;
    const { path, aim, reason, target } = gambit;
    const enemy = target && aim === 'engage' ? target.sighting.enemy : -1;
    this.memory.plan = { cell: path[path.length - 1], round: self.round, enemy, reason };
    return { type: 'walk', path, aim, reason, target: target?.sighting.enemy };
  }

  /** Attacks from where it has come to, with a fresh choice if the one that it came for is not to be had. */
  protected followThrough({ enemy, reason }: Plan): Command {
    const inSight = this.known.sightings.some((sighting) => sighting.enemy === enemy && sighting.inSight);
    return inSight ? this.attack(enemy, reason) : this.finish(null);
  }

  protected finish(gambit: Gambit | null): Command {
    const { self, known } = this;
    this.memory.plan = null;
    const made = gambit?.target
      ? gambit
      : strikeFromHere(known, targetsOf(known, this.dim ? [] : self.fellows()));
    return made?.target ? this.attack(made.target.sighting.enemy, made.reason) : DONE;
  }

  private attack(target: number, reason: string): Command {
    this.memory.plan = null;
    if (this.known.halvesToAttack < 0) return DONE;
    this.memory.actionRound = this.self.round;
    this.self.intent.target = target;
    return { type: 'attack', target, reason };
  }

  protected shelter(): Gambit | null {
    const archers = archersOn(this.known);
    const cover = archers.length > 0 ? makeForCover(this.known, archers) : null;
    if (cover) this.memory.shelterUntil = this.self.round + SHELTER_ROUNDS;
    return cover;
  }

  /** One who has gone to cover keeps to it while its allies fight, and finds more if that is overlooked. */
  protected keepSheltering(targets: readonly Target[]): Command | null {
    const { self, known } = this;
    if (self.round > this.memory.shelterUntil || !self.fellows().some(({ stance }) => stance === 'fight'))
      return null;
    // The clever come out as soon as they know a way to an enemy, unless they are frail.
    const isWithinReach = ({ sighting }: Target): boolean =>
      known.routes.beside(sighting.cell).at(self.at) < NO_WAY;
    if (self.orders.wits === 'clever' && targets.some(isWithinReach) && !shieldOf(known, self.fellows()))
      return null;
    if (self.gait !== null || strikeFromHere(known, targets) || archersOn(known).length === 0)
      return this.strikeOr(targets, 'it keeps out of the line of fire');
    const cover = this.shelter();
    return cover && this.play(cover);
  }

  /** It waits in a line of fire for one move, and no longer, unless it is one of a crowd. */
  protected waitForRoom(reason: string): Command {
    const { self, memory } = this;
    const again = memory.waitRound === self.round - 1 && self.gait === null;
    memory.waitRound = self.round;
    const exposed = again && CROWD * archersOn(this.known).length >= self.fellows().length;
    const cover = exposed ? this.shelter() : null;
    if (!cover) return this.stay(reason);
    self.intent.target = -1;
    return this.play(cover);
  }

  /** For one who knows no way to the enemy. */
  protected takeCover(): Command {
    const { known, self } = this;
    self.intent.target = -1;
    const archers = this.canStep ? archersOn(known) : [];
    if (archers.length === 0) return this.stay('it knows no way to the enemy');
    const cover = makeForCover(known, archers);
    if (cover) return this.play(cover);
    const retreat = breakOff(known);
    if (retreat) return retreat;
    const away = drawOff(known, archers);
    return away ? this.play(away) : this.stay('it has nowhere to shelter');
  }
}
