import { type Cell, CROWD, NOWHERE } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import { halvesIn } from '../../rules/movement.ts';
import { Quarry } from '../chase/quarry.ts';
import { chooseRefuge } from '../chase/refuges.ts';
import { type Threat, threatsTo } from '../chase/threats.ts';
import { feelsWatched } from '../chase/tricks.ts';
import { DONE, walkAlong } from '../mind.ts';
import type { FoxMemory } from './memory.ts';
import { coverInCrowd, doublingBack, leadsBy, wading } from './ruses.ts';

/** With so good a chance of an exit, it runs for that and tries nothing else. */
const SURE_ENOUGH = 0.6;
/** Rounds for which a broken trail keeps a hiding spot safe enough, and between one ruse and the next. */
const COLD_ROUNDS = 2;
const RUSE_EVERY = 4;
/** Within so many moves of its goal, it does better just to run. */
const LONG_RUN = 4;
/** The lead that each ruse needs, in the pursuers' moves. With less, the delay lets them hear or see it. */
const LEAD = { wading: 1.8, doubling: 1.75 };

/** A quarry where there are trackers, crowds or bystanders. */
export class Fox extends Quarry {
  declare protected readonly memory: FoxMemory;

  protected override think(): Command {
    const { self, known, memory } = this;
    if (self.hidden || self.orders.wits === 'dim' || self.orders.together) return super.think();
    if (known.routes.surfaceOf(self.at) !== 0) memory.brokeRound = self.round;
    memory.heardBaying ||= known.signs.some(({ kind }) => kind === 'howl');
    const watched = feelsWatched(known);
    return this.foilTrackers(watched) ?? this.useCrowd(watched) ?? this.unhurried(super.think(), watched);
  }

  /** A trail leads right to a hiding spot. */
  protected override trustsHiding(): boolean {
    return !this.isTracked() || this.self.round - this.memory.brokeRound <= COLD_ROUNDS;
  }

  private isTracked(): boolean {
    const { self, known } = this;
    const knows = this.memory.heardBaying || self.streets()?.knowsOfTrackers === true;
    return knows && self.round - known.newsRound <= known.rules.scentRounds;
  }

  private foilTrackers(watched: boolean): Command | null {
    const { self, known, memory } = this;
    if (watched || !this.isTracked()) {
      memory.ruse = null;
      return null;
    }
    if (self.load?.kind === 'food' && this.canStep && known.routes.surfaceOf(self.at) === 0)
      return { type: 'drop', reason: 'food on the trail will throw the trackers' };
    if (!memory.ruse && memory.plannedRound !== self.round && self.orders.wits === 'clever') this.plan();
    return this.goOn();
  }

  private plan(): void {
    const { self, known, memory } = this;
    memory.plannedRound = self.round;
    if (self.round - memory.ruseRound < RUSE_EVERY || self.gait === 'rolled') return;
    const threats = threatsTo(known);
    const way = chooseRefuge(known, threats, NOWHERE, false);
    if (
      !way ||
      way.field.at(self.at) <= LONG_RUN * halvesIn(self.rate) ||
      !leadsBy(known, threats, LEAD.wading)
    )
      return;
    // Until it has heard them or thrown them once, it cannot tell how near they are.
    const judged = memory.heardBaying || memory.brokeRound >= 0;
    const doubles = judged && !memory.tricked && leadsBy(known, threats, LEAD.doubling);
    memory.ruse = wading(known, way.field) ?? (doubles ? doublingBack(known, threats, way.field) : null);
    memory.tricked ||= memory.ruse?.aim === 'double-back';
    memory.ruseFrom = NOWHERE;
  }

  /** Takes the steps of its ruse as far as the points reach. It gives up one that gets nowhere. */
  private goOn(): Command | null {
    const { self, memory } = this;
    const { ruse } = memory;
    if (!ruse) return null;
    const stuck = self.at === memory.ruseFrom;
    if (stuck && self.gait !== null && self.halvesLeft < 6) {
      memory.ruseFrom = NOWHERE;
      return DONE;
    }
    const path = ruse.path[0] === self.at ? ruse.path.slice(1) : ruse.path;
    const next: Cell | undefined = path[0];
    const lost = stuck || next === undefined || this.grid.span(self.at, next) > 2;
    memory.ruse = lost ? null : { ...ruse, path };
    if (lost) return null;
    memory.ruseFrom = self.at;
    memory.ruseRound = self.round;
    self.intent.aim = ruse.aim;
    return walkAlong([next], ruse.aim, ruse.reason);
  }

  /** With a poor chance of an exit it makes for the thick of a crowd, and once it is lost to sight there, hides. */
  private useCrowd(watched: boolean): Command | null {
    const { self, known } = this;
    const threats = threatsTo(known);
    if (threats.length === 0) return null;
    const mingling = self.intent.aim === 'mingle' && known.routes.surfaceOf(self.at) === CROWD;
    if (mingling && !watched && self.gait !== null && (self.at === self.intent.goal || !this.canStep))
      return { type: 'hide', reason: 'one more face will not be noticed' };
    const cell = self.gait === null || self.intent.aim === 'mingle' ? this.coverFrom(threats) : NOWHERE;
    if (cell === NOWHERE) return null;
    if (cell === self.at)
      return watched ? null : { type: 'hide', reason: 'one more face will not be noticed' };
    return this.go(
      { field: known.routes.to(cell), aim: 'mingle', reason: 'it can lose the pursuers there' },
      'steady',
    );
  }

  private coverFrom(threats: readonly Threat[]): Cell {
    const { self, known } = this;
    if (self.gait !== null) return self.at === self.intent.goal ? NOWHERE : self.intent.goal;
    const cell = coverInCrowd(known, threats);
    if (cell === NOWHERE) return NOWHERE;
    const way = chooseRefuge(known, threats, NOWHERE, false);
    return way?.aim === 'exit' && way.worth >= SURE_ENOUGH ? NOWHERE : cell;
  }

  /** Out of sight in a crowd, the clever walk, since a run would leave a stir. */
  private unhurried(command: Command, watched: boolean): Command {
    const { self, known } = this;
    const { footwork } = this.memory;
    if (command.type !== 'gait' || command.gait !== 'rolled' || !footwork.heading) return command;
    if (watched || self.orders.wits !== 'clever' || self.profile.gait !== 'auto') return command;
    const field = known.routes.field(footwork.heading.field);
    if (field.at(self.at) === 0 || known.routes.surfaceOf(field.next(self.at)) !== CROWD) return command;
    const reason = 'a run would leave a stir in the crowd';
    footwork.heading = { ...footwork.heading, reason };
    return { type: 'gait', gait: 'steady', reason };
  }
}
