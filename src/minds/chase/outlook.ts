import type { Field } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import { TRAMPLING } from '../../board/routes.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { chanceToCover, pointsFor } from '../../rules/movement.ts';
import { isPassage } from '../passages.ts';
import { raceBetween } from './race.ts';
import { delayAlong, safetyAt, type Threat } from './threats.ts';

/** What a place to end a move gains or loses, in runners saved. These were fitted to playouts on generated maps. */
const RUNNING = {
  safe: 0.2,
  lead: 0.31,
  race: 0.16,
  luckyRace: 0.33,
  exitNext: 0.12,
  eachHalfToGo: -0.002,
  spotNext: 0.08,
  inView: -0.09,
  apart: 0.22,
  shielded: 0.056,
  blocksPursuit: 0.03,
} as const;
const HIDING = { hidden: 0.31, lead: 0.6, eachDecoy: 0.045, lastRunner: 0.11, turnsBack: -0.05 } as const;
/** The points that pursuers may well lose on the way, at a fork or in a jam. */
const LUCK = 6;
/** In half points. A longer lead is no better. */
const LONG_LEAD = 100;
/** In cells. Farther from its comrades than this is no better. */
const PARTED = 30;

/** From 0 toward 1, and a half at `half`. */
function share(amount: number, half: number): number {
  return amount <= 0 ? 0 : amount / (amount + half);
}

export function isRunning({ stance, hidden }: Fellow): boolean {
  return stance === 'flee' && !hidden;
}

/** How the end of a move looks to an outpaced runner, for itself and for its comrades. */
export class Outlook {
  private readonly runners: readonly Fellow[];
  /** The lead that each of them will have when this half of the round ends. */
  private readonly leads: readonly number[];
  private readonly watchers: readonly Sighting[];
  /** The hiding spots to fall back on in the next move, with its lead there. */
  private readonly reserves: readonly { field: Field; lead: number }[];
  private readonly fastest: number;
  private readonly judged = new Map<Cell, number>();

  constructor(
    private readonly known: Knowledge,
    private readonly threats: readonly Threat[],
    private readonly exits: readonly Field[],
    spots: readonly Field[],
  ) {
    this.runners = known.self.fellows().filter(isRunning);
    this.leads = this.runners.map(({ at, rate, mayMove }) => this.leadAt(at) + (mayMove ? 2 * rate : 0));
    this.watchers = known.sightings.filter((sighting) => known.isFresh(sighting));
    this.reserves = spots
      .filter(({ goals }) => !this.isInView(goals[0]))
      .map((field) => ({ field, lead: this.leadAt(field.goals[0]) }));
    this.fastest = Math.max(known.self.rate, ...threats.map(({ rate }) => rate));
  }

  isUnwatched(spot: Field): boolean {
    return this.reserves.some(({ field }) => field === spot);
  }

  /** Comrades who run on draw the pursuers past, and the farther off these are, the less they know where to look. */
  ofHiding(spot: Cell): number {
    const lead = this.leadAt(spot);
    const decoys = this.leads.filter((theirs) => theirs >= lead).length;
    return (
      HIDING.hidden +
      HIDING.lead * share(lead, 30) +
      (this.runners.length === 0 ? HIDING.lastRunner : HIDING.eachDecoy * Math.min(2, decoys)) +
      (lead < this.leadAt(this.known.self.at) ? HIDING.turnsBack : 0)
    );
  }

  ofStopping(cell: Cell): number {
    const worth = this.judged.get(cell) ?? this.judge(cell);
    this.judged.set(cell, worth);
    return worth;
  }

  private judge(cell: Cell): number {
    const { self, routes } = this.known;
    const [safe, lead, toGo] = [safetyAt(this.threats, cell), this.leadAt(cell), this.toGo(cell)];
    const luckyRace = this.raceFrom(cell, LUCK);
    const ahead = this.leads.filter((theirs) => theirs >= lead).length;
    return (
      safe * (RUNNING.safe + RUNNING.exitNext * chanceToCover(self.rate, pointsFor(toGo))) +
      RUNNING.lead * share(lead, 2 * this.fastest) +
      RUNNING.race * this.raceFrom(cell, 0) +
      RUNNING.luckyRace * luckyRace +
      RUNNING.eachHalfToGo * toGo +
      (1 - luckyRace) *
        (RUNNING.apart * this.apartness(cell) + RUNNING.spotNext * safe * this.spotNext(cell, lead)) +
      (this.isInView(cell) ? RUNNING.inView : 0) +
      (ahead < this.runners.length ? RUNNING.shielded : 0) +
      // A captor stops to bind its captive, and in a passage the pack must shove past it.
      (ahead > 0 && isPassage(routes, cell) ? (1 - safe) * RUNNING.blocksPursuit : 0)
    );
  }

  private toGo(cell: Cell): number {
    let least = Infinity;
    for (const exit of this.exits) least = Math.min(least, exit.at(cell));
    return least;
  }

  /** The half points that the nearest pursuer needs to come beside a cell. */
  private leadAt(cell: Cell): number {
    let lead = LONG_LEAD;
    for (const { field, stale } of this.threats)
      lead = Math.min(lead, field.upTo(cell, lead + stale) - stale);
    return lead;
  }

  isInView(cell: Cell): boolean {
    return this.watchers.some((watcher) => this.known.routes.mayOverlook(watcher.cell, cell));
  }

  /** Its chance in the best race to an exit, if the pursuers move next and lose so many points on the way. */
  private raceFrom(cell: Cell, luck: number): number {
    let best = 0;
    for (const exit of this.exits) {
      const run = pointsFor(exit.at(cell));
      const gain = luck - delayAlong(this.known, exit, cell);
      let chance = 1;
      for (const threat of this.threats) {
        const race = raceBetween(this.known.self.rate, threat.rate);
        chance = Math.min(chance, race.afterMove(run, threat.leadAlong(exit, cell) + gain, 0));
      }
      best = Math.max(best, chance);
    }
    return best;
  }

  /** Its chance of reaching a hiding spot in the next move, without turning back for it. */
  private spotNext(cell: Cell, lead: number): number {
    const { rate } = this.known.self;
    let best = 0;
    for (const spot of this.reserves)
      if (spot.lead >= lead - 4)
        best = Math.max(best, chanceToCover(rate, pointsFor(spot.field.upTo(cell, 6 * rate) - TRAMPLING)));
    return best;
  }

  /** How far it would be from the comrades who have moved, since a pack cannot follow them all. */
  private apartness(cell: Cell): number {
    let nearest = PARTED ** 2;
    for (const { at, mayMove } of this.runners)
      if (!mayMove) nearest = Math.min(nearest, this.known.grid.span(at, cell));
    return share(Math.sqrt(nearest), 8);
  }
}
