import type { Cell } from '../board/layout.ts';
import type { Routes } from '../board/routes.ts';
import { type Ways, waysFrom } from '../board/ways.ts';
import type { Hunch } from './frame.ts';
import type { Knowledge } from './knowledge.ts';
import { leadOf } from './lead.ts';
import { isSame } from './sameness.ts';

/** Where one pursuer thinks that the quarry went from, and how far. */
interface Guess {
  readonly origin: Cell;
  readonly routes: Routes;
  /** Null if its mind has yet to look at the ways from there. */
  readonly ways: Ways | null;
  /** A bit for each way that it no longer thinks possible. */
  readonly closed: number;
  readonly steps: number;
  /** Drawn when they are first wanted. */
  hunches: Hunch[] | null;
}

/** All that one pursuer adds to the picture of its side's hunches. */
export interface Musing {
  readonly sees: readonly number[];
  /** The enemies that it knows of and takes to be in play. Null if it has never known of any. */
  readonly seeks: readonly number[] | null;
  readonly guess: Guess | null;
}

function guessOf(known: Knowledge, fastest: number): Guess | null {
  const lead = leadOf(known);
  if (!lead) return null;
  const { intent, round } = known.self;
  const ways = intent.trailRound >= lead.round ? intent.ways : null;
  return {
    origin: ways?.origin ?? lead.cell,
    routes: known.routes,
    ways,
    closed: ways ? intent.cleared | intent.ruledOut | intent.barred : 0,
    steps: Math.ceil((round - lead.round + (lead.sign ? 0.3 : 1)) * fastest),
    hunches: null,
  };
}

function isSameGuess(a: Guess | null, b: Guess | null): boolean {
  if (!a || !b) return a === b;
  return (
    a.origin === b.origin &&
    a.routes === b.routes &&
    a.ways === b.ways &&
    a.closed === b.closed &&
    a.steps === b.steps
  );
}

/** It is `before` if nothing has changed. */
export function musingOf(known: Knowledge, before?: Musing): Musing {
  const sees: number[] = [];
  const sought: number[] = [];
  let fastest = 6;
  for (const { enemy, inSight, gone, rate } of known.sightings) {
    if (inSight) sees.push(enemy);
    if (!gone) sought.push(enemy);
    fastest = Math.max(fastest, rate);
  }
  const seeks = known.sightings.length > 0 ? sought : null;
  const guess = guessOf(known, fastest);
  return before &&
    isSameGuess(before.guess, guess) &&
    isSame(before.sees, sees) &&
    isSame(before.seeks, seeks)
    ? before
    : { sees, seeks, guess };
}

function hunchesIn(guess: Guess): Hunch[] {
  const { origin, routes, ways, closed, steps } = guess;
  guess.hunches ??= (ways ?? waysFrom(routes, origin)).all
    .filter((_, i) => (closed & (1 << i)) === 0)
    .map(({ path, leadsOut }) => ({ path: path.slice(0, steps), leadsOut }));
  return guess.hunches;
}

/** Where pursuers think that a quarry whom none of them sees may have gone. Of those who think alike, the first speaks. */
export function hunchesOf(musings: readonly Musing[]): Hunch[] {
  const inSight: boolean[] = [];
  for (const { sees } of musings) for (const enemy of sees) inSight[enemy] = true;
  const isLocated = (enemy: number): boolean => inSight[enemy] === true;
  const spoken: Guess[] = [];
  const hunches: Hunch[] = [];
  for (const { seeks, guess } of musings) {
    if (!guess || seeks?.every(isLocated)) continue;
    if (spoken.some(({ origin, closed }) => origin === guess.origin && closed === guess.closed)) continue;
    spoken.push(guess);
    for (const hunch of hunchesIn(guess)) hunches.push(hunch);
  }
  return hunches;
}
