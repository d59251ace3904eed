import { type Field, NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { STRAIGHT } from '../../board/steps.ts';
import type { Command } from '../../knowledge/commands.ts';
import { leadOf } from '../../knowledge/lead.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { meanOf } from '../../rules/fighting.ts';
import { bestRoll, chanceToCover, halvesIn, pointsFor } from '../../rules/movement.ts';
import { DONE, ROLL } from '../mind.ts';
import { pathAlong } from '../pathing.ts';
import { reasonFor } from '../reasons.ts';
import { doorwayAhead, doorwayBehind, isDoorway } from './doorways.ts';
import { Footing } from './footing.ts';
import { bestBlow } from './melee.ts';
import { canSetOut, clearStretch, moveAreaBy, moveAreaOf } from './move-area.ts';
import { BEHIND, isFrailBeside, keepBehind, shieldOf } from './ranks.ts';
import { bestShot, openingShot, strikeFromHere } from './skirmish.ts';
import { Striker } from './striker.ts';
import { type Gambit, standsGround, type Target, targetsOf, touches } from './targets.ts';

const SHOUT: Command = { type: 'shout', reason: 'the others should know where the enemy is' };
/** Rounds that it will wait for an enemy who does not come. Any more, and the fight would be called a stand-off. */
const LONGEST_WAIT = 2;
/** How far one who is already in melee will shift for a better blow, in half points. */
const SHIFT = 4 * STRAIGHT;

/** How far behind the sturdy the frail follow, in half points. */
const REAR = 5 * STRAIGHT;

/** How far from where it is placed a noise may have been made. */
const DIN_FEET = 20;

/** The longest way round a blocked passage that it will take, in moves. */
const DETOUR_MOVES = 3;

/** Within so many moves of the enemy, it matters where a move ends. */
const NEAR_MOVES = 3;

/** How long an enemy that has gone out of sight still counts toward the odds against it. */
const COUNTED_ROUNDS = 10;

/** Fights on what it knows: the dim rush the nearest, and the rest choose their ground and their targets. */
export class Fighter extends Striker {
  private readonly clever = this.self.orders.wits === 'clever';
  /** Its missile is no worse than its blade, so it would rather shoot. */
  private readonly archer =
    this.self.profile.missile !== null &&
    meanOf(this.self.profile.missile.damage) >= meanOf(this.self.profile.damage);

  toGo(): number {
    const { known, grid, self } = this;
    let nearest = NO_WAY;
    for (const sighting of known.sightings)
      if (known.isFresh(sighting)) nearest = Math.min(nearest, grid.span(self.at, sighting.cell));
    return nearest;
  }

  protected think(): Command {
    const { self, known } = this;
    const { plan } = this.memory;
    if (plan?.cell === self.at && plan.round === self.round) return this.followThrough(plan);
    const fellows = this.dim ? [] : self.fellows().filter(({ stance }) => stance !== 'flee');
    const targets = targetsOf(known, fellows);
    if (this.memory.shoutRound !== self.round && this.hasNewsFor(fellows, targets[0])) {
      this.memory.shoutRound = self.round;
      return SHOUT;
    }
    if (targets.some(({ busy }) => busy)) this.memory.actionRound = self.round;
    const sheltering = this.keepSheltering(targets);
    if (sheltering) return sheltering;
    const chases = self.afterContact === 'pursue';
    const quarry = chases ? targets : targets.filter(({ sighting }) => sighting.posture !== 'fleeing');
    if (quarry.length > 0) return this.fight(quarry, targets, fellows);
    const parting = strikeFromHere(known, targets);
    return parting ? this.finish(parting) : (targets.length === 0 && this.goRound()) || this.seek();
  }

  /** Someone who has no target may be unable to see the nearest enemy for itself. */
  private hasNewsFor(fellows: readonly Fellow[], nearest: Target | undefined): boolean {
    const { grid, known } = this;
    const mayNotSee = ({ at, profile }: Fellow, cell: Cell): boolean =>
      !grid.within(at, cell, Math.min(grid.sightFeet, grid.dark ? profile.darkvision : Infinity)) ||
      !known.routes.alwaysJoins(cell, at);
    const isIdle = (fellow: Fellow): boolean =>
      fellow.intent.target < 0 && (!nearest || mayNotSee(fellow, nearest.sighting.cell));
    return fellows.some(isIdle) && known.hasNews();
  }

  /** `quarry` are those that it would move to attack, and `targets` all that it could. */
  private fight(quarry: Target[], targets: Target[], fellows: readonly Fellow[]): Command {
    const { self, known } = this;
    const blow = bestBlow(known, targets, null);
    if (blow && !this.clever) return this.finish(blow);
    const shield = quarry.some(standsGround) ? shieldOf(known, fellows) : undefined;
    const weighed =
      this.clever && !shield && self.rate > 0 ? this.takeFooting(quarry, targets, fellows) : null;
    if (weighed) return weighed;
    if (self.profile.missile && (shield || (this.archer && !this.dim))) {
      const opening = this.memory.firstRound === self.round ? openingShot(known, targets) : null;
      const shot = opening ?? (this.canStep ? bestShot(known, targets) : strikeFromHere(known, targets));
      if (shot) return this.play(shot);
    }
    if (shield) return this.hangBack(shield, targets);
    const nearest = this.nearestByWay(quarry);
    const field = known.routes.beside(nearest.sighting.cell);
    const held = this.holdDoorway(field, targets, fellows);
    if (held) return held;
    if (blow && (targets.length === 1 ? !nearest.busy : isDoorway(known, field, self.at)))
      return this.finish(blow);
    const reach = known.halvesToAttack;
    const inRange = field.at(self.at) <= reach;
    const area = inRange ? moveAreaBy(known, targets, blow ? Math.min(SHIFT, reach) : reach) : null;
    const charge = area ? bestBlow(known, blow ? targets : quarry, area) : blow;
    if (charge) return this.play(charge);
    // The dim rush in whenever the dice might carry them there.
    const rushes =
      this.dim &&
      known.rules.attackMove !== 'half' &&
      !inRange &&
      self.gait === null &&
      pointsFor(field.at(self.at)) <= bestRoll(self.rate);
    const shot = self.profile.missile && !rushes ? this.shotOnTheWay(targets) : null;
    return shot ? this.play(shot) : (this.goRound() ?? this.closeOn(nearest, field, targets));
  }

  /** The clever weigh every cell of their move. Null where plainer thought serves as well. */
  private takeFooting(quarry: Target[], targets: Target[], fellows: readonly Fellow[]): Command | null {
    const { self, known, memory } = this;
    const { missile } = self.profile;
    const underFire = known.sightings.some(({ gone, shoots }) => shoots && !gone);
    // Against blades alone, an archer has only to keep its distance.
    if (this.archer && !underFire) return null;
    const opening = this.archer && memory.firstRound === self.round ? openingShot(known, targets) : null;
    if (opening) return this.play(opening);
    const field = known.routes.beside(this.nearestByWay(quarry).sighting.cell);
    const away = field.at(self.at);
    if (away === NO_WAY) return null;
    const held = this.archer ? null : this.holdDoorway(field, targets, fellows);
    if (held) return held;
    const inRange = away <= known.halvesToAttack;
    const barred = known.routes.hardTollsAlong(field, self.at) > 0;
    const whole = self.hp === self.fullHp;
    if (!inRange && !missile) {
      if (barred || !underFire || away > NEAR_MOVES * halvesIn(self.rate)) return null;
      if (whole && this.mayRoll) return ROLL;
    }
    const gambit = new Footing(known, targets, fellows, field, !this.mayWait).best();
    if (gambit.target) return this.play(gambit);
    if (barred) return null;
    const stuck = inRange && whole && memory.waitRound === self.round - 1;
    const round = this.goRound() ?? (stuck ? this.findWayRound(targets) : null);
    if (round) return round;
    if (inRange) memory.waitRound = self.round;
    // The dice may carry it past its allies.
    if (this.mayRoll && (whole || gambit.path.length > 0)) return ROLL;
    self.intent.target = -1;
    return gambit.path.length > 0 ? this.play(gambit) : this.stay(gambit.reason);
  }

  private get mayRoll(): boolean {
    return this.self.gait === null && !this.self.groping && this.gaitFor(NO_WAY) === 'rolled';
  }

  private hangBack(shield: Fellow, targets: readonly Target[]): Command {
    const { self, known } = this;
    self.intent.target = -1;
    const gambit = self.gait === null ? (this.shelter() ?? keepBehind(known, shield, targets)) : null;
    return gambit ? this.play(gambit) : this.strikeOr(targets, BEHIND);
  }

  private shotOnTheWay(targets: readonly Target[]): Gambit | null {
    const gambit = strikeFromHere(this.known, targets);
    return gambit || this.dim || this.archer ? gambit : bestShot(this.known, targets);
  }

  private nearestByWay(targets: readonly Target[]): Target {
    const { known, self } = this;
    let [nearest] = targets;
    let least = NO_WAY;
    for (const target of targets) {
      const away = known.routes.beside(target.sighting.cell).upTo(self.at, least);
      if (away < least) [nearest, least] = [target, away];
      if (least === 0) break;
    }
    return nearest;
  }

  private get mayWait(): boolean {
    return !this.dim && this.self.round - this.memory.actionRound <= LONGEST_WAIT;
  }

  /** The outnumbered let the enemy come through a doorway, unless it would rather shoot through it. */
  private holdDoorway(field: Field, targets: readonly Target[], fellows: readonly Fellow[]): Command | null {
    const { self, known } = this;
    if (!this.mayWait || known.sightings.length <= fellows.length + 1) return null;
    // Few show through a doorway, so it counts those that it saw lately too.
    const enemies = known.sightings.filter(
      ({ gone, posture, round }) =>
        !gone && posture === 'threatening' && round >= self.round - COUNTED_ROUNDS,
    );
    if (enemies.length <= fellows.length + 1) return null;
    // The clever know that even one archer wins a wait.
    const archers = enemies.filter(({ shoots }) => shoots).length;
    if (this.clever ? archers > 0 : 2 * archers > enemies.length) return null;
    let cell = doorwayAhead(known, field, self.halvesLeft, fellows);
    if (cell === NOWHERE && this.clever) cell = doorwayBehind(known, field, moveAreaOf(known));
    if (cell === NOWHERE) return null;
    if (self.allyAt(cell)) return this.strikeOr(targets, 'an ally holds the way in');
    const reason = 'the enemy can only come one at a time';
    if (cell === self.at) return this.strikeOr(targets, reason);
    const area = moveAreaOf(known);
    return area.cells.includes(cell)
      ? this.play({ path: area.pathTo(cell), target: null, aim: 'post', reason })
      : null;
  }

  /** Makes for an enemy that it cannot attack yet. */
  private closeOn({ sighting, busy }: Target, field: Field, targets: readonly Target[]): Command {
    const { self, known, grid } = this;
    const away = field.at(self.at);
    if (away === NO_WAY) return this.takeCover();
    if (!this.canStep) return this.strikeOr(targets, 'it cannot get at the enemy');
    self.intent.target = sighting.enemy;
    const between = grid.direction(self.at, sighting.cell);
    const [door] = between < 0 ? [] : known.routes.doorsOn(self.at, between);
    if (door?.kind === 'door' && self.doorState(door) === 'shut')
      return { type: 'open', door: door.id, reason: 'the enemy is behind it' };
    const patient =
      this.clever &&
      this.mayWait &&
      !busy &&
      sighting.posture === 'threatening' &&
      !targets.some((target) => target.sighting.shoots) &&
      chanceToCover(self.rate, pointsFor(away)) < 0.5;
    const most = patient ? away - STRAIGHT * (sighting.rate + 3) : undefined;
    if (most !== undefined && (most < STRAIGHT || self.gait !== null))
      return this.stay('it waits for the enemy to come within reach');
    if (away <= known.halvesToAttack) {
      const round = this.findWayRound(targets);
      if (round) return round;
      if (pathAlong(known, field, self.halvesLeft).length === 0)
        return this.waitForRoom('it waits for room to get at the enemy');
    }
    const reason = patient ? 'it stops short of where the enemy can strike first' : 'that one is the nearest';
    const wantsRange = patient || (this.archer && !this.dim);
    return this.go(
      { field, aim: 'engage', reason, target: sighting.enemy, most },
      this.gaitFor(wantsRange ? 0 : away),
    );
  }

  /** When allies fill the straight way, it looks now and then for a longer one. */
  private findWayRound(targets: readonly Target[]): Command | null {
    const { self, known } = this;
    if (this.dim || self.gait !== null || self.round < this.memory.detourUntil) return null;
    this.memory.detourUntil = self.round + DETOUR_MOVES;
    const area = moveAreaBy(known, targets, DETOUR_MOVES * self.halvesLeft);
    this.memory.detour = bestBlow(known, targets.filter(standsGround), area)?.path ?? [];
    return this.goRound();
  }

  private goRound(): Command | null {
    const { self, known } = this;
    if (this.memory.detour.length === 0 || self.round > this.memory.detourUntil) return null;
    this.memory.detour = this.memory.detour.slice(this.memory.detour.indexOf(self.at) + 1);
    const path = clearStretch(known, this.memory.detour);
    if (path.length === 0) return null;
    if (!this.canStep) return DONE;
    if (!canSetOut(known, path)) return this.mayRoll ? ROLL : null;
    // With no target of its own, it is kept told by its allies' shouts.
    self.intent.target = -1;
    return this.play({
      path,
      target: null,
      aim: 'engage',
      reason: 'the straight way is blocked, so it goes round',
    });
  }

  /** With nobody to attack, it goes to the last sign of an enemy who had not turned to run. */
  private seek(): Command {
    const { self, known } = this;
    self.intent.target = -1;
    if (self.afterContact !== 'pursue' && this.sawThemRun())
      return this.stay('it has no orders to give chase');
    const lead = leadOf(known);
    if (!lead || self.round - lead.round > self.orders.patience + LONGEST_WAIT)
      return this.stay('it knows of no enemy');
    // It walks into the very cell, since that is how an unseen enemy is found, unless an ally is there first.
    const front = self
      .fellows()
      .filter((fellow) => fellow.intent.target >= 0 || !isFrailBeside(fellow, self));
    const taken = front.some(({ at }) => at === lead.cell || touches(known, at, lead.cell));
    // Only the clever take the din of an ally's melee as a reason to shove up to it.
    const inFile =
      !this.clever &&
      (taken ||
        front.some(({ at, intent }) => intent.target >= 0 && this.grid.within(at, lead.cell, DIN_FEET)));
    const field = taken ? known.routes.beside(lead.cell) : known.routes.to(lead.cell);
    const away = field.at(self.at);
    if (away === NO_WAY) return this.takeCover();
    if (away === 0) return this.stay('it has lost the enemy');
    if (
      self.gait === null &&
      self.allyAt(field.next(self.at)) &&
      pathAlong(known, field, self.halvesLeft, !inFile).length === 0
    )
      return this.waitForRoom('it waits its turn behind its allies');
    const gait = this.gaitFor(this.archer && !this.dim ? 0 : away);
    const shield = this.dim ? undefined : shieldOf(known, self.fellows());
    // It follows its shield about, but not up to a fight.
    const most = shield && (shield.intent.target >= 0 ? 0 : away - field.at(shield.at) - REAR);
    if (most !== undefined && (most < STRAIGHT || self.gait !== null)) return this.stay(BEHIND);
    return this.go({ field, aim: 'engage', reason: reasonFor(lead), inFile, most }, shield ? 'steady' : gait);
  }

  /** The last that it saw of the enemy was their backs, or it hears running while no ally fights. Any who charge will come to it. */
  private sawThemRun(): boolean {
    const { known } = this;
    const fighting = this.self
      .fellows()
      .some(({ stance, intent }) => stance === 'fight' && intent.target >= 0);
    if (!fighting && leadOf(known)?.sign === 'running' && known.sightings.length > 0) return true;
    // Those whom it lost sight of before the others turned will have run too.
    let [ran, stood] = [-1, -1];
    for (const { posture, tick, gone } of known.sightings) {
      if (posture === 'fleeing') ran = Math.max(ran, tick);
      else if (!gone) stood = Math.max(stood, tick);
    }
    return ran > stood;
  }
}
