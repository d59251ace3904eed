import { type Cell, NOWHERE } from '../board/layout.ts';
import type { Way, Ways } from '../board/ways.ts';
import type { Command } from '../knowledge/commands.ts';
import type { Lead } from '../knowledge/lead.ts';
import type { Fellow } from '../knowledge/self.ts';
import { type Course, Mind } from './mind.ts';
import { reasonFor } from './reasons.ts';
import { guessWay, leastCoveredWay, openWays, pickUpTrail, spotToSearch, stepsToFork } from './trail.ts';

/** How far from the trail a searcher will go for a hiding spot. */
const SEARCHER_CELLS = 20;
const FAR = 1000;

/** The part of a pursuer's mind that looks for a quarry out of sight. */
export abstract class Hunter extends Mind {
  private lead: Lead | null = null;
  private onTheTrail = false;
  /** An empty dead end or exit, whose hiding spots come next. */
  private emptyEnd: Cell = NOWHERE;

  protected abstract giveUp(reason: string): Command;

  protected forgetTrail(): void {
    this.lead = null;
    this.self.intent.ways = null;
  }

  protected pack(): Fellow[] {
    return this.self.fellows().filter((fellow) => fellow.stance === 'pursue' && !fellow.gaveUp);
  }

  protected hunt(lead: Lead): Command {
    const { self, known } = this;
    const { intent } = self;
    if (lead.cell !== this.lead?.cell || lead.round > intent.trailRound + 1) {
      this.lead = lead;
      this.onTheTrail = false;
      this.emptyEnd = NOWHERE;
      pickUpTrail(known, lead.cell, lead.round, self.at);
    }
    if (self.searcher) {
      return (
        this.searchAround(lead.cell, SEARCHER_CELLS * this.board.cellFeet) ??
        this.stay('it watches the passage in case the quarry doubles back')
      );
    }
    const toLead = known.routes.beside(lead.cell);
    const away = toLead.at(self.at);
    // Those stuck behind the leaders need not tread on the very cell.
    this.onTheTrail ||= away <= 2 || (away <= 6 && self.seesCell(lead.cell));
    if (this.onTheTrail && intent.ways) return this.pressOn(intent.ways);
    return this.run({ field: toLead, aim: 'trail', reason: reasonFor(lead) });
  }

  private run(course: Course): Command {
    return this.go(course, this.gaitFor(FAR));
  }

  private searchAround(cell: Cell, feet: number): Command | null {
    const spot = spotToSearch(this.known, cell, feet);
    if (spot === undefined) return null;
    const field = this.known.routes.beside(spot);
    const away = field.at(this.self.at);
    const reason = this.self.searcher
      ? 'the quarry may have hidden to let the pack go by'
      : 'the way ends empty, so the quarry may be hiding';
    return away === 0
      ? { type: 'search', cell: spot, reason }
      : this.go({ field, aim: 'search', reason }, this.gaitFor(away));
  }

  private pressOn(ways: Ways): Command {
    const { self, known } = this;
    const { intent, orders } = self;
    const pack = this.pack();
    // Compared by content, since whether two hold the same cached object must never matter.
    const sameTrail = pack.filter((fellow) => !fellow.searcher && fellow.intent.ways?.isSameAs(ways));
    for (const fellow of sameTrail) intent.cleared |= fellow.intent.cleared;
    const taken: Way | undefined = intent.way < 0 ? undefined : ways.all[intent.way];
    if (taken?.kind === 'onward' && known.routes.beside(taken.end).at(self.at) <= 2)
      return this.followOn(taken);
    for (let i = 0; i < ways.all.length; i++) if (this.seesEmpty(ways.all[i])) intent.cleared |= 1 << i;
    if (taken && intent.cleared & (1 << intent.way)) {
      intent.way = -1;
      this.emptyEnd = taken.end;
    }
    if (orders.wits !== 'dim') {
      if (this.emptyEnd === NOWHERE && intent.way < 0) this.emptyEnd = this.endWorthSearching(ways);
      const search =
        this.emptyEnd === NOWHERE ? null : this.searchAround(this.emptyEnd, known.rules.spotFeet);
      if (search) return search;
      this.emptyEnd = NOWHERE;
      if (intent.way < 0 && this.endWorthSearching(ways) !== NOWHERE) return this.decide();
    }
    const open = openWays(known, ways);
    if (open.length === 0) return this.stay('it has looked everywhere that the quarry could have gone');
    if (orders.atFork === 'give-up' && open.length > 1) return this.goToFork(ways, open);
    if (intent.way < 0)
      intent.way =
        orders.atFork === 'guess'
          ? this.guessAsOne(ways, open, pack)
          : leastCoveredWay(known, ways, open, sameTrail);
    return this.take(ways.all[intent.way], open.length);
  }

  /** Once every possible way has been seen empty, any of their ends is worth a search. */
  private endWorthSearching(ways: Ways): Cell {
    const { cleared, ruledOut } = this.self.intent;
    if ((cleared | ruledOut) !== (1 << ways.all.length) - 1) return NOWHERE;
    const ends = [...ways.all.filter((_, i) => cleared & (1 << i)).map((way) => way.end), ways.origin];
    return (
      ends.find((end) => spotToSearch(this.known, end, this.known.rules.spotFeet) !== undefined) ?? NOWHERE
    );
  }

  private seesEmpty({ kind, end }: Way): boolean {
    return kind !== 'onward' && (this.self.seesCell(end) || this.board.span(this.self.at, end) <= 2);
  }

  /** The way goes on past where it was followed to, so the hunt starts afresh from there. */
  private followOn({ path, end }: Way): Command {
    const { intent } = this.self;
    pickUpTrail(this.known, end, intent.trailRound, path[Math.max(0, path.length - 5)]);
    for (const [i, next] of intent.ways?.all.entries() ?? [])
      if (next.path.length <= 3) intent.cleared |= 1 << i;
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
    const { board, self } = this;
    const { atFork, wits } = self.orders;
    const sight = board.dark
      ? Math.min(board.sightFeet, Math.max(self.profile.darkvision, self.profile.light))
      : board.sightFeet;
    const field = this.known.routes.beside(way.end);
    const endInView = (cell: Cell): boolean =>
      board.within(cell, way.end, sight) && board.lines.alwaysJoin(cell, way.end);
    const until = way.kind === 'onward' ? undefined : endInView;
    if (choices === 1) return this.run({ field, until, aim: 'trail', reason: 'it is the only way left' });
    if (atFork === 'guess')
      return this.run({ field, until, aim: 'guess', reason: 'the pack guesses at the fork' });
    const likely = wits === 'clever' && way.leadsOut;
    return this.run({
      field,
      until,
      aim: 'split',
      reason: likely ? 'a runner would make for the exit' : 'the pack splits to cover each way',
    });
  }
}
