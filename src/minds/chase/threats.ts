import { minBy } from 'es-toolkit/array';
import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { chanceToCover, meanRoll, pointsFor } from '../../rules/movement.ts';

/** A pursuer as a quarry reckons with it. */
export class Threat {
  private ways: Field | null = null;

  constructor(
    private readonly routes: Routes,
    readonly cell: Cell,
    readonly rate: number,
    readonly seen: boolean,
    /** Half points that it may have covered since it was there, or below zero, that it has yet to come. */
    readonly stale: number,
    /** How near and how sure it is: the lower, the more it matters. */
    readonly urgency: number,
  ) {}

  /** Half points for it to come beside any cell. */
  get field(): Field {
    this.ways ??= this.routes.besideOnSeenGround(this.cell);
    return this.ways;
  }

  /** The points by which a runner leads it along a field. Below zero, it is nearer the goal than the runner. */
  leadAlong(field: Field, runner: Cell): number {
    return pointsFor(field.at(this.cell) - field.at(runner) - this.stale) - 1;
  }
}

/** How many threats it weighs, and how close together, squared, pursuers count as one. A stranger's are dear, and finer ones gain it nothing. */
const HEED = { withMap: { most: 3, knot: 9 }, without: { most: 2, knot: 49 } } as const;
const FORGOTTEN_ROUNDS = 4;
/** Farther than this, in half points, one threat is as harmless as another. */
export const HARMLESS = 120;
const ROUNDS_AHEAD = 4;

/** Keeps a clue if it is the most pressing of its knot, and among the few that matter most. */
function note(
  known: Knowledge,
  threats: Threat[],
  cell: Cell,
  rate: number,
  age: number,
  seen: boolean,
): void {
  if (age > FORGOTTEN_ROUNDS) return;
  const { grid, self } = known;
  const span = grid.span(self.at, cell);
  const urgency = span * (1 + age) + 30 * age + (seen ? 0 : 8);
  let slot = threats.length;
  let mildest = urgency;
  const { most, knot } = known.routes.mapless ? HEED.without : HEED.withMap;
  for (let i = 0; i < threats.length; i++) {
    const held = threats[i];
    const sameKnot = grid.span(held.cell, cell) <= knot;
    if (sameKnot && held.urgency <= urgency && held.rate >= rate) return;
    if (sameKnot && held.urgency > urgency && held.rate <= rate) {
      slot = i;
      break;
    }
    if (threats.length === most && held.urgency > mildest) {
      slot = i;
      mildest = held.urgency;
    }
  }
  if (slot === most) return;
  const stale = age === 0 ? 0 : Math.min(age * rate, Math.floor(Math.sqrt(span)));
  threats[slot] = new Threat(known.routes, cell, rate, seen, stale, urgency);
}

/** A pursuer in ground that a stranger has not seen is taken to be at the nearest edge of what it has. */
function atTheEdge({ routes, grid }: Knowledge, threat: Threat): Threat {
  const { cell, rate, seen, stale, urgency } = threat;
  const edge = routes.knows(cell) ? undefined : minBy(routes.edges(), (each) => grid.span(each, cell));
  if (edge === undefined) return threat;
  return new Threat(routes, edge, rate, seen, stale - routes.asTheCrowFlies(edge, cell), urgency);
}

/** The few pursuers that matter most, by what it has sensed. */
export function threatsTo(known: Knowledge): Threat[] {
  const { round, rate: ownRate } = known.self;
  const threats: Threat[] = [];
  let fastest = 0;
  for (const sighting of known.sightings) {
    if (sighting.gone) continue;
    const fresh = known.isFresh(sighting);
    const rate = sighting.posture === 'unready' ? 0 : Math.max(0, sighting.rate);
    fastest = Math.max(fastest, sighting.rate);
    note(known, threats, sighting.cell, rate, fresh ? 0 : round - sighting.round, fresh);
  }
  for (const sign of known.signs)
    note(known, threats, sign.place, fastest || ownRate, Math.max(0, round - sign.round - 1), false);
  return known.routes.mapless ? threats.map((threat) => atTheEdge(known, threat)) : threats;
}

export function isOutpaced({ self }: Knowledge, threats: readonly Threat[]): boolean {
  return threats.some(({ rate }) => rate > self.rate);
}

/** The exact chance that no threat can come beside a cell in one move. */
export function safetyAt(threats: readonly Threat[], cell: Cell): number {
  let safe = 1;
  for (const { field, rate, stale } of threats) {
    safe *= 1 - chanceToCover(rate, pointsFor(Math.max(0, field.upTo(cell, HARMLESS + 4 * rate) - stale)));
  }
  return safe;
}

/** The points of its lead that it expects to lose at doors that must be forced or lifted on the way. */
export function delayAlong({ routes, self }: Knowledge, field: Field, from: Cell): number {
  // More shoulders make shorter work.
  return pointsFor(routes.hardTollsAlong(field, from)) >> (self.orders.members.length > 1 ? 1 : 0);
}

export interface Prospect {
  /** A rough chance, never quite 0 or 1, so that bad ways can still be told apart. */
  readonly chance: number;
  /** The way leads toward some threat, not away from it. */
  readonly contested: boolean;
}

function roughChance(marginInHalves: number): number {
  return 0.5 + (0.5 * marginInHalves) / (Math.abs(marginInHalves) + 7);
}

const HOPELESS: Prospect = { chance: 0, contested: true };
/** What is left of a chance when a threat stands in the way. */
const BLOCKED = 0.25;

/** Where each move would end, by its number. */
const stops: Cell[] = Array.from({ length: ROUNDS_AHEAD + 1 }, () => 0);

/** How a run along a field looks, judged where each of the next few moves would end. It stops at a chance that is `tooPoor`. */
export function prospectOf(
  known: Knowledge,
  threats: readonly Threat[],
  field: Field,
  endsInSafety: boolean,
  tooPoor = -1,
): Prospect {
  const { self } = known;
  const whole = field.at(self.at);
  if (whole === NO_WAY) return HOPELESS;
  const pace = Math.max(2, self.rate + meanRoll(self.rate));
  let rounds = ROUNDS_AHEAD;
  let found = 0;
  let margin = HARMLESS;
  let contested = false;
  let blocked = false;
  for (const threat of threats) {
    const now = threat.field.upTo(self.at, HARMLESS);
    const itsPace = 2 * meanRoll(threat.rate);
    // A way that passes the threat is no shorter than the two legs by way of it.
    const beyond = field.upTo(threat.cell, whole + 1);
    blocked ||= beyond < whole && now + beyond < whole;
    for (let round = 1; round <= rounds; round++) {
      if (round > found) {
        stops[round] = field.descend(
          round === 1 ? self.at : stops[found],
          Math.floor(whole - round * pace + 1),
        );
        found = round;
        if (endsInSafety && field.at(stops[round]) === 0) {
          rounds = round - 1;
          break;
        }
      }
      const theirs = threat.field.upTo(stops[round], HARMLESS + round * itsPace);
      contested ||= theirs + 4 < now + Math.min(whole, round * pace) / 2;
      // Far rounds are less sure, and a pursuer may lose the trail before them.
      margin = Math.min(
        margin,
        (theirs - threat.stale - round * itsPace) / (0.5 + round / 2) + 2 * (round - 1),
      );
      if (roughChance(margin) * (blocked ? BLOCKED : 1) < tooPoor) return HOPELESS;
    }
  }
  return { chance: roughChance(margin) * (blocked ? BLOCKED : 1), contested: contested || blocked };
}
