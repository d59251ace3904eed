import { NO_WAY } from '../../board/field.ts';
import { type Cell, CROWD, NOWHERE, WATER } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import { type Lead, leadOf } from '../../knowledge/lead.ts';
import type { Fellow } from '../../knowledge/self.ts';
import type { Scent } from '../../knowledge/streets.ts';
import { Pursuer } from '../chase/pursuer.ts';
import { DONE } from '../mind.ts';
import { reasonFor } from '../reasons.ts';
import type { SleuthMemory } from './memory.ts';
import { touching } from './stretches.ts';
import { banksAt, crowdAt, nextOf, type Sweep, swept } from './sweeps.ts';
import { askTheWay, watchAnExit } from './watching.ts';

const BAY: Command = { type: 'shout', reason: 'it has the scent' };
const BAY_EVERY = 3;
/** The dearest step, in half points. */
const ONE_STEP = 6;
/** Rounds for which a tracker keeps its nose down where it had the scent, or looked for it. */
const NOSING = 2;

/** A pursuer where there are trackers, crowds or bystanders. With the quarry in sight it is like any other. */
export class Sleuth extends Pursuer {
  declare protected readonly memory: SleuthMemory;

  /** Those who have the scent go first. */
  override toGo(): number {
    const { self } = this;
    const scent = self.streets()?.scent;
    return scent?.round === self.round && !this.known.sightings.some(({ inSight }) => inSight)
      ? -NO_WAY - scent.laid
      : super.toGo();
  }

  protected override followPack(hasLead: boolean): Command | null {
    const { self } = this;
    if (!this.memory.hasNoses && self.profile.track === 0) return super.followPack(hasLead);
    const lead = leadOf(this.known);
    const scent = self.streets()?.scent ?? null;
    // Its own pack's cry says nothing of the quarry.
    const sensed = lead && lead.sign !== 'scent' && lead.sign !== 'howl' ? lead : null;
    const isOutdone = (round: number): boolean =>
      sensed !== null && sensed.round > round && !this.hasTried(sensed);
    if (scent?.round === self.round && !isOutdone(scent.laid)) {
      const command = this.followScent(scent);
      if (command) return command;
    }
    if (isOutdone(self.round - 2)) {
      self.intent.fault = null;
      return this.noseAt(sensed) ?? super.followPack(hasLead);
    }
    return (
      this.followNoses() ??
      this.castAbout() ??
      this.keepNosing(scent) ??
      this.noseAt(sensed) ??
      super.followPack(hasLead)
    );
  }

  protected override hunt(lead: Lead): Command {
    const { self, known } = this;
    const streets = self.streets();
    if (!streets || self.searcher || self.orders.wits === 'dim') return super.hunt(lead);
    const { routes } = known;
    const { cell } = lead;
    const inCrowd = touching(routes, cell, CROWD) !== NOWHERE;
    const couldHide = routes.isSpot(cell) || routes.surfaceOf(cell) === CROWD;
    const away = routes.beside(cell).at(self.at);
    const exit =
      inCrowd && this.memory.sweep?.kind !== 'crowd' ? watchAnExit(known, cell, this.pack()) : null;
    if (exit) return this.go(exit, this.gaitFor(exit.field.at(self.at)));
    const unsearched =
      !self.groupHasSearched(cell) && !self.allyAt(cell) && cell !== self.at && away !== NO_WAY;
    if (couldHide && unsearched && streets.wasPointedTo(cell))
      return this.search(cell, 'a bystander pointed there');
    const cold =
      this.memory.lead?.cell === cell ? self.intent.ways !== null : this.memory.sweep?.origin === cell;
    const asking =
      cold || away <= 4 || lead.round < self.round - 1
        ? askTheWay(known, streets.toAsk(), this.pack())
        : null;
    if (asking) return this.go(asking, 'steady');
    return (inCrowd && away !== NO_WAY ? this.comb(lead, away) : null) ?? super.hunt(lead);
  }

  protected override forgetTrail(): void {
    super.forgetTrail();
    this.self.intent.fault = null;
  }

  private hasTried({ cell }: Lead): boolean {
    return this.memory.nosedAt === cell;
  }

  private followScent({ path, beyond, round }: Scent): Command | null {
    const { self, known, memory } = this;
    const end = path[path.length - 1];
    const field = beyond === 'on' ? known.routes.to(end) : known.routes.beside(end);
    if (field.at(self.at) === NO_WAY) return null;
    self.intent.fault = null;
    self.intent.scentRound = round;
    const callsOut = self.profile.beast || this.pack().some(({ profile }) => profile.track === 0);
    if (callsOut && self.round - memory.bayedRound >= BAY_EVERY) {
      memory.bayedRound = self.round;
      // One voice will do for the pack.
      if (!this.pack().some(({ intent }) => intent.scentRound === round)) return BAY;
    }
    if (beyond === 'on' || field.at(self.at) > 0)
      return this.go({ field, aim: 'scent', reason: 'it has the trail' }, 'steady');
    if (beyond === 'foiled') return this.stay('it puzzles over the trail');
    memory.spentRound = round;
    if (!this.breaksAt(end)) return null;
    self.intent.fault = [end, round];
    return this.stay('the trail breaks off');
  }

  private breaksAt(cell: Cell): boolean {
    const { routes } = this.known;
    return touching(routes, cell, WATER) !== NOWHERE || touching(routes, cell, CROWD) !== NOWHERE;
  }

  /** It keeps up with a fellow who has the scent. One with no nose also waits on those who cast about. */
  private followNoses(): Command | null {
    const { self, known } = this;
    const noseless = self.profile.track === 0;
    const leader = this.pack().find(({ intent }) =>
      noseless
        ? intent.scentRound >= Math.max(0, self.round - NOSING) || intent.aim === 'cast'
        : intent.scentRound === self.round && !intent.fault,
    );
    const field = leader && known.routes.beside(leader.at);
    const away = field?.at(self.at) ?? NO_WAY;
    if (!field || away === NO_WAY) return null;
    self.intent.fault = null;
    return this.go(
      { field, aim: 'trail', reason: 'it keeps up with those who have the scent', inFile: true },
      this.gaitFor(away),
    );
  }

  private castAbout(): Command | null {
    const { self, known, memory } = this;
    if (self.profile.track === 0) return null;
    const pack = this.pack();
    self.intent.fault ??= pack.find(({ intent }) => intent.fault)?.intent.fault ?? null;
    if (!self.intent.fault) return null;
    const [origin, round] = self.intent.fault;
    const reason = 'the trail must go on from somewhere beyond';
    // Nothing is found in the round in which the scent was lost.
    if (round === self.round)
      return this.go(
        { field: known.routes.beside(origin), aim: 'trail', reason: 'the trail breaks off' },
        'steady',
      );
    const casters = pack.filter(({ intent }) => intent.aim === 'cast');
    const sweep =
      memory.sweep?.origin === origin && memory.sweep.kind === 'banks'
        ? memory.sweep
        : banksAt(known, origin);
    const cell = this.sweepOn(sweep, casters);
    if (cell === NOWHERE) return null;
    // With its nose down it covers half as much ground.
    if (self.spent >= self.rate) return DONE;
    return this.go(
      { field: known.routes.to(cell), aim: 'cast', reason, most: Math.max(ONE_STEP, self.rate - self.spent) },
      'steady',
    );
  }

  private sweepOn(sweep: Sweep, fellows: readonly Fellow[]): Cell {
    this.memory.sweep = swept(this.known, sweep, fellows);
    return nextOf(this.known, this.memory.sweep, fellows);
  }

  /** One that has overrun the scent tries again where it is, before it goes by guesses. */
  private keepNosing(scent: Scent | null): Command | null {
    const { self, grid, known } = this;
    if (!scent || scent.round <= this.memory.spentRound || self.round - scent.round > NOSING + 1) return null;
    const end = scent.path[scent.path.length - 1];
    const reason = 'it noses about for the scent';
    return grid.span(self.at, end) > 100
      ? null
      : this.go({ field: known.routes.beside(end), aim: 'trail', reason }, 'steady');
  }

  /** A tracker goes to where the quarry was seen, and puts its nose down there. */
  private noseAt(lead: Lead | null): Command | null {
    const { self, known, memory } = this;
    if (self.profile.track === 0 || !lead || lead.sign !== null || self.searcher) return null;
    if (this.hasTried(lead))
      return self.round - memory.nosedRound < NOSING ? this.stay('it noses about for the scent') : null;
    const field = known.routes.beside(lead.cell);
    const away = field.at(self.at);
    if (away === NO_WAY) return null;
    if (away > 2) return this.go({ field, aim: 'trail', reason: reasonFor(lead) }, this.gaitFor(away));
    if (away > 0 && !self.allyAt(field.next(self.at)))
      return this.go({ field, aim: 'trail', reason: reasonFor(lead) }, 'steady');
    memory.nosedAt = lead.cell;
    memory.nosedRound = self.round;
    if (known.routes.surfaceOf(lead.cell) !== 0) self.intent.fault = [lead.cell, self.round - 1];
    return this.decide();
  }

  /** It goes in where the quarry did, and works outward. */
  private comb(lead: Lead, away: number): Command | null {
    const { known, memory } = this;
    const begun = memory.sweep?.origin === lead.cell && memory.sweep.kind === 'crowd' ? memory.sweep : null;
    if (!begun && away > 4)
      return this.go(
        { field: known.routes.beside(lead.cell), aim: 'trail', reason: reasonFor(lead) },
        this.gaitFor(away),
      );
    const cell = this.sweepOn(
      begun ?? crowdAt(known, lead.cell),
      this.pack().filter(({ intent }) => intent.aim === 'comb'),
    );
    if (cell === NOWHERE) return null;
    return this.go(
      { field: known.routes.to(cell), aim: 'comb', reason: 'the quarry may be anywhere in it' },
      'steady',
    );
  }
}
