import { type Field, NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { passingCost } from '../../board/step-cost.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Sighting } from '../../knowledge/knowledge.ts';
import { leadOf } from '../../knowledge/lead.ts';
import { chanceToCover, pointsFor } from '../../rules/movement.ts';
import { DONE } from '../mind.ts';
import { CloseChase } from './close-chase.ts';
import { headOff } from './heading-off.ts';
import { Hunter } from './hunter.ts';

const SHOUT: Command = { type: 'shout', reason: 'the pack should know where the quarry is' };
const STAY_BEHIND: Command = {
  type: 'leave-searcher',
  reason: 'the quarry may be hiding, and the pack can spare one',
};
/** With a smaller chance of a catch than this, the clever look for a way to head the quarry off. */
const WORTH_A_LUNGE = 0.3;

/** How poor a target is. Only one who flees can be caught, so the others come last. */
function costOf({ posture, rate: itsRate }: Sighting, away: number, dim: boolean, rate: number): number {
  const cost = dim ? away : away + 4 * itsRate - 200 * chanceToCover(rate, pointsFor(away));
  return posture === 'fleeing' ? cost : cost + 300;
}

export class Pursuer extends Hunter {
  toGo(): number {
    const target = this.chooseTarget();
    const cell = target?.cell ?? leadOf(this.known)?.cell;
    if (cell === undefined) return NO_WAY;
    const { routes } = this.known;
    const { at, intent } = this.self;
    const way =
      !target && intent.way >= 0 && intent.ways?.origin === cell ? intent.ways.all[intent.way] : undefined;
    // Those who have taken a way on are ahead of those who have yet to reach the last contact.
    return way ? routes.beside(way.end).at(at) - NO_WAY : routes.beside(cell).at(at);
  }

  protected think(): Command {
    const { self, known } = this;
    if (self.gaveUp) return this.hasFreshChance() ? this.rejoin() : DONE;
    if (self.orders.wits !== 'dim' && known.hasNews() && self.fellows().length > 0) return SHOUT;
    const spent = this.hasRunItsCourse && self.intent.aim !== 'search';
    if (this.memory.foreseenRound === self.round || (spent && !self.orders.searchers)) return DONE;
    const target = this.chooseTarget();
    const lead = target ? null : leadOf(known);
    if (this.memory.judgedRound !== self.round) {
      this.markTrack();
      const quit = this.losesHeart(target?.cell ?? lead?.cell);
      if (quit) return this.giveUp(quit);
    }
    self.intent.hasLead = target !== null || lead !== null;
    if (target) {
      this.forgetTrail();
      return this.canStep && !spent ? this.chase(target) : DONE;
    }
    if (!lead && known.sightings.length > 0) return this.giveUp('nobody is left that it knows of');
    const command = spent
      ? DONE
      : (this.followPack(lead !== null) ??
        this.hunt(lead ?? { cell: self.profile.start, round: 0, sign: null }));
    const mayStay = command.type === 'end' && self.orders.searchers && !self.searcher;
    return mayStay && self.isDueToStayBehind() && known.routes.spots().length > 0 ? STAY_BEHIND : command;
  }

  protected giveUp(reason: string): Command {
    this.memory.quitRound = this.self.round;
    this.forgetTrail();
    return { type: 'give-up', reason };
  }

  private rejoin(): Command {
    this.memory.gainRound = this.self.round;
    this.memory.hopeRound = this.self.round;
    this.memory.outrun = false;
    this.memory.judgedRound = -1;
    return { type: 'rejoin', reason: 'it has a fresh chance' };
  }

  private hasFreshChance(): boolean {
    const { self, known } = this;
    if (known.newsRound <= this.memory.quitRound) return false;
    const bySightOnly = this.memory.outrun || self.orders.atFork === 'give-up';
    const target = this.chooseTarget();
    const cell = target?.cell ?? (bySightOnly ? undefined : leadOf(known)?.cell);
    if (cell === undefined) return false;
    const away = known.routes.beside(cell).at(self.at);
    if (!this.memory.outrun) return away !== NO_WAY;
    const withinReach =
      target?.posture === 'fleeing' &&
      cell !== this.memory.quitAt &&
      away > 0 &&
      pointsFor(away) <= self.rate;
    return withinReach || away < this.memory.closest;
  }

  /** Once a round it weighs whether to go on. Gives the reason to stop, if there is one. */
  private losesHeart(cell: Cell | undefined): string | null {
    const { self, known } = this;
    const away = cell === undefined ? NO_WAY : known.routes.beside(cell).at(self.at);
    const warm = known.newsRound >= self.round - 1;
    // Moves that it lost, as to binding a captive, say nothing of how the chase goes.
    const lost = this.memory.judgedRound < 0 ? 0 : self.round - this.memory.judgedRound - 1;
    this.memory.hopeRound += lost;
    this.memory.gainRound += lost;
    this.memory.judgedRound = self.round;
    const flagging = self.round - this.memory.gainRound >= known.rules.roundsWithoutGain;
    if (flagging && away !== NO_WAY && this.seesCornered()) this.memory.gainRound = self.round;
    if (away !== NO_WAY)
      this.memory.hopeRound = Math.max(this.memory.hopeRound, known.newsRound, known.toilRound);
    if (warm && away < this.memory.closest) {
      this.memory.closest = away;
      this.memory.gainRound = self.round;
    }
    if (self.round - this.memory.hopeRound > self.orders.patience) {
      return away === NO_WAY && cell !== undefined
        ? 'it knows no way to the quarry'
        : 'it has had no sight or sound of the quarry for too long';
    }
    // Rounds spent searching or forcing a door are a matter of patience, not of being outrun.
    if (!warm || known.toilRound >= self.round - 1) this.memory.gainRound++;
    // One that is a move from the quarry tries once more.
    const grace = pointsFor(away) <= self.rate ? 1 : 0;
    this.memory.outrun = self.round - this.memory.gainRound >= known.rules.roundsWithoutGain + grace;
    this.memory.quitAt = cell ?? NOWHERE;
    return this.memory.outrun ? 'it is not gaining' : null;
  }

  /** It sees a fugitive that it knows to have no way out, and has only to keep on. */
  private seesCornered(): boolean {
    const { routes, sightings } = this.known;
    const hasWayOut = (cell: Cell): boolean =>
      routes.mapless ||
      routes.gatewaysNear(cell).some((gateway) => routes.toGateway(gateway).at(cell) !== NO_WAY);
    return sightings.some(
      ({ inSight, posture, cell }) => inSight && posture === 'fleeing' && !hasWayOut(cell),
    );
  }

  /** The dim take the nearest. The rest take whom they can catch now, or else soonest. */
  private chooseTarget(): Sighting | null {
    const { self, known } = this;
    const dim = self.orders.wits === 'dim';
    const { rate } = self;
    const { xs, ys } = this.grid;
    let best: Sighting | null = null;
    let least = Infinity;
    for (const sighting of known.sightings) {
      if (!known.isFresh(sighting)) continue;
      // No way is shorter than a king's walk, which spares most of a crowd the path finding.
      const atLeast =
        2 * Math.max(Math.abs(xs[sighting.cell] - xs[self.at]), Math.abs(ys[sighting.cell] - ys[self.at])) -
        2;
      if (best && costOf(sighting, atLeast, dim, rate) >= least) continue;
      const away = known.routes.beside(sighting.cell).at(self.at);
      const cost = costOf(sighting, away, dim, rate);
      if (cost < least) {
        least = cost;
        best = sighting;
      }
    }
    return best;
  }

  private chase(target: Sighting): Command {
    const { self, known } = this;
    const field = known.routes.beside(target.cell);
    const away = field.at(self.at);
    const chance = chanceToCover(self.rate, pointsFor(away));
    const pack = self.orders.wits === 'clever' && away !== NO_WAY ? this.pack() : null;
    const planned = pack && CloseChase.forPursuer(known, target, pack)?.command();
    if (planned) {
      if (planned.type !== 'gait') this.memory.foreseenRound = self.round;
      return planned;
    }
    const course = pack && chance < WORTH_A_LUNGE ? headOff(known, target, away, pack) : null;
    if (course) return this.go(course, this.gaitFor(course.field.at(self.at)));
    const seen =
      self.orders.wits === 'dim'
        ? 'that one is the nearest'
        : chance > 0
          ? 'that one is within reach'
          : 'that one is the likeliest to be run down';
    const reason = target.inSight ? seen : 'it knows where the quarry is';
    const gait = self.gait ?? this.gaitFor(away + this.crowding(field, away));
    return this.go({ field, aim: 'chase', reason, target: target.enemy }, gait);
  }

  /** What shoving past allies would add to a catch that looks sure. */
  private crowding(field: Field, away: number): number {
    if (pointsFor(away) > this.self.rate) return 0;
    let extra = 0;
    for (let cell = this.self.at; field.at(cell) > 0; ) {
      cell = field.next(cell);
      if (this.self.allyAt(cell)) extra += passingCost(true, this.known.rules.passThrough);
    }
    return extra;
  }
}
