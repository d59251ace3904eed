import { type Field, NO_WAY } from '../board/field.ts';
import type { Cell } from '../board/layout.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { chanceToCover, meanRoll, pointsFor } from '../rules/movement.ts';

/** A pursuer as a quarry reckons with it. */
export interface Threat {
  readonly cell: Cell;
  /** Half points for it to come beside any cell. */
  readonly field: Field;
  readonly rate: number;
  /** Half points that it may have covered since it was there. */
  readonly stale: number;
  readonly seen: boolean;
}

const MOST_THREATS = 4;
/** Pursuers this close together, squared, are one threat. */
const ONE_PACK = 9;
const FORGOTTEN_ROUNDS = 4;
/** Farther than this, in half points, one threat is as harmless as another. */
const HARMLESS = 120;
const ROUNDS_AHEAD = 4;

interface Clue {
  readonly cell: Cell;
  readonly rate: number;
  readonly age: number;
  readonly seen: boolean;
  urgency: number;
}

/** The few pursuers that matter most: the nearest of each knot of them, by what it has sensed. */
export function threatsTo(known: Knowledge): Threat[] {
  const { board, self } = known;
  const clues: Clue[] = [];
  let fastest = 0;
  const note = (cell: Cell, rate: number, age: number, seen: boolean): void => {
    const urgency = board.span(self.at, cell) * (1 + age) + 30 * age + (seen ? 0 : 8);
    if (age <= FORGOTTEN_ROUNDS) clues.push({ cell, rate, age, seen, urgency });
  };
  for (const sighting of known.sightings) {
    if (sighting.gone) continue;
    const fresh = known.isFresh(sighting);
    fastest = Math.max(fastest, sighting.rate);
    note(
      sighting.cell,
      sighting.posture === 'unready' ? 0 : sighting.rate,
      fresh ? 0 : self.round - sighting.round,
      fresh,
    );
  }
  for (const sign of known.signs)
    note(sign.place, fastest || self.rate, Math.max(0, self.round - sign.round - 1), false);
  const threats: Threat[] = [];
  while (threats.length < MOST_THREATS) {
    let next: Clue | null = null;
    for (const clue of clues) if (clue.urgency >= 0 && (!next || clue.urgency < next.urgency)) next = clue;
    if (!next) break;
    for (const clue of clues)
      if (clue.rate <= next.rate && board.span(clue.cell, next.cell) <= ONE_PACK) clue.urgency = -1;
    const field = known.routes.beside(next.cell);
    const stale = Math.min(next.age * next.rate, field.upTo(self.at, HARMLESS) >> 1);
    threats.push({ cell: next.cell, field, rate: next.rate, stale, seen: next.seen });
  }
  return threats;
}

/** The exact chance that no threat can come beside a cell in one move. */
export function safetyAt(threats: readonly Threat[], cell: Cell): number {
  let safe = 1;
  for (const { field, rate, stale } of threats) {
    safe *= 1 - chanceToCover(rate, pointsFor(Math.max(0, field.upTo(cell, HARMLESS + 4 * rate) - stale)));
  }
  return safe;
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

const stops: Cell[] = [];

/** How a run along a field looks, judged where each of the next few moves would end. */
export function prospectOf(
  known: Knowledge,
  threats: readonly Threat[],
  field: Field,
  endsInSafety: boolean,
): Prospect {
  const { self } = known;
  const whole = field.at(self.at);
  if (whole === NO_WAY) return { chance: 0, contested: true };
  const pace = Math.max(2, self.rate + meanRoll(self.rate));
  let rounds = 0;
  for (let cell = self.at; rounds < ROUNDS_AHEAD; rounds++) {
    while (field.at(cell) > 0 && whole - field.at(cell) < (rounds + 1) * pace - 1) cell = field.next(cell);
    if (field.at(cell) === 0 && endsInSafety) break;
    stops[rounds] = cell;
  }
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
      const theirs = threat.field.upTo(stops[round - 1], HARMLESS + round * itsPace);
      contested ||= theirs + 4 < now + Math.min(whole, round * pace) / 2;
      // Far rounds are less sure, and a pursuer may lose the trail before them.
      margin = Math.min(
        margin,
        (theirs - threat.stale - round * itsPace) / (0.5 + round / 2) + 2 * (round - 1),
      );
    }
  }
  return { chance: roughChance(margin) * (blocked ? 0.25 : 1), contested: contested || blocked };
}
