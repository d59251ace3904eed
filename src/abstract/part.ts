import { type Consequence, type EncounterCheck, LURKING_CHECKS } from './aftermath.ts';
import { modifierOf } from './modifier.ts';
import { type ChaseOdds, exactOdds, type Prospect } from './odds.ts';
import type { Runner } from './runners.ts';
import type { Place } from './scenery.ts';
import { ENDINGS, type Ending, extraDiceFor, isCatch, type Kept } from './table.ts';
import type { Terms } from './terms.ts';

export interface ChaseRoll {
  readonly dice: readonly number[];
  readonly kept: Kept;
  /** With any obstacle. */
  readonly modifier: number;
  readonly total: number;
  /** What this roll covered. */
  readonly ground: number;
  /** What the chase has covered, with this roll. */
  readonly covered: number;
  readonly doubles: boolean;
  readonly encounter: EncounterCheck | null;
  readonly place: Place;
  /** Null if the chase goes on. */
  readonly result: Ending | null;
}

/** Fugitives who run together, and those who follow them. A chase is one part until it splits. */
export interface Part {
  /** The halves of part `1` are `1.1` and `1.2`. If it must run again, that is `1.0`. */
  readonly id: string;
  readonly quarry: readonly Runner[];
  readonly pursuers: readonly Runner[];
  readonly rolls: readonly ChaseRoll[];
  readonly extraDice: number;
  /** An obstacle is set, and helps the next roll. */
  readonly obstacle: boolean;
  readonly volleysPlanned: number;
  readonly volleysLoosed: number;
  /** Where they are, with what the GM added to it. */
  readonly place: Place;
  /** The branch that they will take, at a fork. */
  readonly way: number;
  readonly ending: Ending | null;
  readonly aftermath: readonly Consequence[];
  /** The raised checks made so far, while the pursuers still lurk. */
  readonly lurking: readonly EncounterCheck[];
}

export function firstPart({ quarry, pursuers, distance }: Terms): Part {
  return {
    id: '1',
    quarry,
    pursuers,
    rolls: [],
    extraDice: extraDiceFor(distance),
    obstacle: false,
    volleysPlanned: 0,
    volleysLoosed: 0,
    place: { text: '' },
    way: 0,
    ending: null,
    aftermath: [],
    lurking: [],
  };
}

export function coveredBy({ rolls }: Part): number {
  return rolls.at(-1)?.covered ?? 0;
}

export function diceDue({ extraDice }: Part): number {
  return 2 + extraDice;
}

/** Whether the pursuers still lurk, with a raised encounter check to come. */
export function isCheckDue({ ending, lurking }: Part): boolean {
  return ending === 'still-lurking' && lurking.length < LURKING_CHECKS;
}

export function isFoundAgain({ lurking }: Part): boolean {
  return lurking.at(-1)?.meets === 'pursuers';
}

export function prospectOf({ setting, haven }: Terms, part: Part): Prospect {
  return {
    setting,
    modifier: modifierOf(part.quarry, part.pursuers).total,
    extraDice: part.extraDice,
    bonus: part.obstacle ? 1 : 0,
    toHaven: haven === null ? null : haven - coveredBy(part),
    volleys: part.volleysPlanned,
  };
}

/** The odds from here on, if nobody does anything between rolls. */
export function oddsOf(terms: Terms, part: Part = firstPart(terms)): ChaseOdds {
  const { ending } = part;
  if (ending === null) return exactOdds(prospectOf(terms, part));
  const outcomes = Object.fromEntries(ENDINGS.map((name) => [name, name === ending ? 1 : 0]));
  return { outcomes: outcomes as ChaseOdds['outcomes'], escape: isCatch(ending) ? 0 : 1, meanRolls: 0 };
}
