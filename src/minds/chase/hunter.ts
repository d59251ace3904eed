import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Way } from '../../board/way.ts';
import { everyWay, sameWays, type Ways } from '../../board/ways.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Lead } from '../../knowledge/lead.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { type Course, Mind } from '../mind.ts';
import { reasonFor } from '../reasons.ts';
import { nearestEdge, wayPast } from '../unseen.ts';
import { cutToExit } from './heading-off.ts';
import type { PursuerMemory } from './memory.ts';
import {
  guessWay,
  leastCoveredWay,
  openWays,
  pickUpTrail,
  spotAround,
  spotBeyond,
  stepsToFork,
  waysOverOldGround,
} from './trail.ts';

const FAR = 1000;
/** Nearer than this to a lead, squared, a cell shows nothing of the way that the hunter came. */
const TOO_NEAR = 9;
/** In half points, how much farther a stranger would go to look where no ally is looking. */
const OWN_GROUND = 12;

/** The part of a pursuer's mind that looks for a quarry out of sight. */
export abstract class Hunter extends Mind<PursuerMemory> {
  protected abstract giveUp(reason: string): Command;

  protected forgetTrail(): void {
    this.memory.lead = null;
    this.self.intent.ways = null;
  }

  protected pack(): Fellow[] {
    return this.self.fellows().filter((fellow) => fellow.stance === 'pursue' && !fellow.gaveUp);
  }

  /** Called as each move begins. */
  protected markTrack(): void {
    const { memory, self, known } = this;
    const { track } = memory;
    if (track[0] !== self.at) memory.track = [self.at, track[0], track[1]];
    if (!self.orders.searchers) return;
    for (let i = 0; i < known.sightings.length; i++) {
      const { cell } = known.sightings[i];
      if (memory.vanishings[i]?.cell !== cell)
        memory.vanishings = memory.vanishings.toSpliced(i, 1, { cell, watchedFrom: self.at });
    }
  }

  private joinFight(): Command | null {
    const { self, known } = this;
    if (!known.signs.some(({ kind, round }) => kind === 'fighting' && round >= self.round - 1)) return null;
    const fighter = self.fellows().find(({ stance, intent }) => stance === 'fight' && intent.target >= 0);
    const field = fighter && known.routes.beside(fighter.at);
    if (!field || field.at(self.at) === NO_WAY) return null;
    return this.go(
      { field, aim: 'engage', reason: 'its allies are fighting there', inFile: true },
      this.gaitFor(field.at(self.at)),
    );
  }

  /** One who has sensed nothing, or is too dim to be told, runs after an ally that is on to something. Anyone joins a fight. */
  protected followPack(hasLead: boolean): Command | null {
    const { self, known } = this;
    const joins = known.rules.contact === 'fight' ? this.joinFight() : null;
    if (joins || self.searcher || (hasLead && (self.orders.wits !== 'dim' || known.newsRound >= self.round)))
      return joins;
    const leader = this.pack().find(({ intent }) => intent.aim === 'chase' || (!hasLead && intent.hasLead));
    const field = leader && known.routes.beside(leader.at);
    return field && field.at(self.at) !== NO_WAY
      ? this.run({ field, aim: 'trail', reason: 'it follows the pack' })
      : null;
  }

  protected hunt(lead: Lead): Command {
    const { self, known, grid } = this;
    const { intent } = self;
    if (lead.cell !== this.memory.lead?.cell || lead.round > this.memory.lead.round + 1) {
      this.forgetTrail();
      this.memory.lead = lead;
      this.memory.emptyEnd = NOWHERE;
      this.memory.cameFrom =
        this.memory.track.find((cell) => grid.span(cell, lead.cell) >= TOO_NEAR) ?? this.memory.track[2];
    }
    if (self.searcher) return this.searchBehind(lead);
    const { doorsHash } = known.routes;
    if (intent.ways && doorsHash !== this.memory.doorsHash)
      this.pickUp(intent.ways.origin, intent.trailRound);
    this.memory.doorsHash = doorsHash;
    if (intent.ways) return this.pressOn(intent.ways);
    const toLead = known.routes.beside(lead.cell);
    const away = toLead.at(self.at);
    const cut =
      self.orders.wits === 'clever' && self.orders.atFork === 'split' ? cutToExit(known, lead, away) : null;
    if (cut) return this.run(cut);
    // Those stuck behind the leaders need not tread on the very cell.
    const justSeen =
      lead.sign === null && lead.round > 0 && lead.round >= self.round - 1 && self.gait === null;
    if (away <= (justSeen ? 0 : 2) || (away <= 6 && self.seesCell(lead.cell)))
      return this.pressOn(this.pickUp(lead.cell, lead.round));
    return this.run({ field: toLead, aim: 'trail', reason: reasonFor(lead) });
  }

  private pickUp(origin: Cell, round: number): Ways {
    const { known, memory } = this;
    const ways = pickUpTrail(known, origin, round, memory.cameFrom);
    this.self.intent.ruledOut |= waysOverOldGround(known, ways, memory.track);
    return ways;
  }

  private run(course: Course): Command {
    return this.go(course, this.gaitFor(FAR));
  }

  protected search(spot: Cell, reason: string): Command {
    const field = this.known.routes.beside(spot);
    const away = field.at(this.self.at);
    return away === 0
      ? { type: 'search', cell: spot, reason }
      : this.go({ field, aim: 'search', reason }, this.gaitFor(away));
  }

  private searchBehind(lead: Lead): Command {
    const { known } = this;
    const vanishings = this.memory.vanishings.filter((_, i) => !known.sightings[i].gone);
    const spot = spotBeyond(known, [...vanishings, { cell: lead.cell, watchedFrom: this.memory.cameFrom }]);
    return spot === undefined
      ? this.stay('it watches the passage in case the quarry doubles back')
      : this.search(spot, 'the quarry may have hidden to let the pack go by');
  }

  private pressOn(ways: Ways): Command {
    const { self, known } = this;
    const { intent, orders } = self;
    if (intent.way >= 0) {
      const taken = ways.all[intent.way];
      if (taken.kind === 'onward' && known.routes.beside(taken.end).at(self.at) <= 2)
        return this.followOn(taken);
      if (this.isQueuingForNothing(taken)) intent.cleared |= 1 << intent.way;
      else if (!this.seesEmpty(taken) && orders.atFork !== 'guess')
        return this.take(taken, openWays(known, ways).length);
    }
    const pack = this.pack();
    // Compared by content, since whether two hold the same cached object must never matter.
    const sameTrail = pack.filter(
      (fellow) => !fellow.searcher && fellow.intent.ways && sameWays(fellow.intent.ways, ways),
    );
    for (const fellow of sameTrail) intent.cleared |= fellow.intent.cleared;
    for (let i = 0; i < ways.all.length; i++)
      if ((intent.cleared & (1 << i)) === 0 && this.seesEmpty(ways.all[i])) intent.cleared |= 1 << i;
    if (intent.way >= 0 && intent.cleared & (1 << intent.way)) {
      this.memory.emptyEnd = ways.all[intent.way].end;
      intent.way = -1;
    }
    const spot = orders.wits === 'dim' ? undefined : this.spotByEmptyEnd(ways);
    if (spot !== undefined) return this.search(spot, 'the way ends empty, so the quarry may be hiding');
    const open = openWays(known, ways);
    if (open.length === 0)
      return (
        this.explore(ways.origin, pack) ??
        this.stay('it has looked everywhere that the quarry could have gone')
      );
    if (orders.atFork === 'give-up' && open.length > 1) return this.goToFork(ways, open);
    if (intent.way < 0)
      intent.way =
        orders.atFork === 'guess'
          ? this.guessAsOne(ways, open, pack)
          : leastCoveredWay(known, ways, open, sameTrail);
    return this.take(ways.all[intent.way], open.length);
  }

  /** One with no map has not looked everywhere while there is ground that it has not seen. It begins near where the trail ended. */
  private explore(origin: Cell, pack: readonly Fellow[]): Command | null {
    const { known, grid } = this;
    if (!known.routes.mapless) return null;
    const isTaken = (edge: Cell): boolean =>
      pack.some(({ intent }) => intent.aim === 'trail' && grid.span(intent.goal, edge) < TOO_NEAR);
    const edge = nearestEdge(
      known,
      (cell) => known.routes.asTheCrowFlies(cell, origin) + (isTaken(cell) ? OWN_GROUND : 0),
    );
    if (edge === NOWHERE) return null;
    const field = wayPast(known, edge, (cell) => grid.span(cell, this.memory.cameFrom));
    return this.run({ field, aim: 'trail', reason: 'the quarry may be where it has not yet looked' });
  }

  /** A spot by the end that it found empty. Once every possible way has been seen empty, any of their ends will do. */
  private spotByEmptyEnd(ways: Ways): Cell | undefined {
    const { known } = this;
    const { cleared, ruledOut, barred } = this.self.intent;
    const ends = this.memory.emptyEnd === NOWHERE ? [] : [this.memory.emptyEnd];
    if ((cleared | ruledOut | barred) === everyWay(ways))
      ends.push(
        ...ways.all.filter((_, i) => cleared & ~ruledOut & (1 << i)).map((way) => way.end),
        ways.origin,
      );
    for (const end of ends) {
      const spot = spotAround(known, end, known.rules.spotFeet);
      if (spot === undefined) continue;
      this.memory.emptyEnd = end;
      return spot;
    }
    this.memory.emptyEnd = NOWHERE;
    return undefined;
  }

  /** Allies stand between it and a dead end that one of them, on a trail of its own, has just seen empty. */
  private isQueuingForNothing({ kind, end }: Way): boolean {
    const { self, known } = this;
    if (kind !== 'dead-end' || self.gait !== null) return false;
    const field = known.routes.beside(end);
    if (field.at(self.at) === 0 || field.at(self.at) === NO_WAY || !self.allyAt(field.next(self.at)))
      return false;
    return this.pack().some(
      ({ intent: { ways, cleared, trailRound } }) =>
        trailRound >= self.intent.trailRound &&
        ways?.all.some((way, i) => way.end === end && cleared & (1 << i)),
    );
  }

  private seesEmpty({ kind, end }: Way): boolean {
    return kind !== 'onward' && (this.self.seesCell(end) || this.grid.span(this.self.at, end) <= 2);
  }

  /** The way goes on past where it was followed to, so the hunt starts afresh from there. */
  private followOn({ path, end }: Way): Command {
    const { intent } = this.self;
    this.memory.cameFrom = path[Math.max(0, path.length - 6)];
    const ways = pickUpTrail(this.known, end, intent.trailRound, this.memory.cameFrom);
    for (let i = 0; i < ways.all.length; i++) if (ways.all[i].path.length <= 3) intent.cleared |= 1 << i;
    return this.decide();
  }

  private goToFork(ways: Ways, open: readonly number[]): Command {
    const { path } = ways.all[open[0]];
    const field = this.known.routes.beside(path[Math.min(path.length - 1, stepsToFork(ways, open))]);
    if (field.at(this.self.at) <= 6) return this.giveUp('the passage forks and the quarry is out of sight');
    return this.run({ field, aim: 'trail', reason: 'the quarry can only have gone this way' });
  }

  /** The first to come to a fork guesses, and the pack follows it. */
  private guessAsOne(ways: Ways, open: readonly number[], pack: readonly Fellow[]): number {
    const leader = pack.find(
      ({ intent }) => intent.ways && intent.way >= 0 && intent.trailRound >= this.self.intent.trailRound,
    );
    const end = leader?.intent.ways?.all[leader.intent.way].end;
    if (end === undefined) return guessWay(this.known, ways, open);
    const field = this.known.routes.beside(end);
    return open.reduce((best, way) =>
      field.at(ways.all[way].end) < field.at(ways.all[best].end) ? way : best,
    );
  }

  private take(way: Way, choices: number): Command {
    const { atFork, wits } = this.self.orders;
    const field = this.known.routes.beside(way.end);
    const halt = way.kind === 'onward' ? undefined : 'in-view';
    if (choices === 1) return this.run({ field, halt, aim: 'trail', reason: 'it is the only way left' });
    if (atFork === 'guess')
      return this.run({ field, halt, aim: 'guess', reason: 'the pack guesses at the fork' });
    const likely = wits === 'clever' && way.leadsOut;
    return this.run({
      field,
      halt,
      aim: 'split',
      reason: likely ? 'a runner would make for the exit' : 'the pack splits to cover each way',
    });
  }
}
