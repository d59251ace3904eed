import { dailyTerms } from '../../play/delve/daily.ts';
import { DEEPEST, delveTerms, floorBelow } from '../../play/delve/delve.ts';
import type { Game } from '../../play/game.ts';
import { LADDER, type Level, levelTerms } from '../../play/ladder.ts';
import type { Challenge, Terms } from '../../record/terms.ts';
import { readDraft } from '../../scenario/read.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { freshSeed } from '../scene.ts';

const files = import.meta.glob<string>('../../../maps/levels/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function scenarioOf({ name }: Level): Scenario {
  return readDraft(files[`../../../maps/levels/${name}.yaml`]);
}

export function freshTryAt(level: Level): Terms {
  return levelTerms(level, scenarioOf(level), freshSeed());
}

/** By the player's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** The seed that a player would type to get this game. Every floor of a delve comes from one. */
export function seedOf({ challenge, seed }: Terms): string {
  return challenge?.kind === 'endless' ? challenge.delve : seed;
}

/** The same game afresh. A delve starts again from the top, and only the daily dungeon keeps its dice. */
export function again(terms: Terms, seed: string = freshSeed()): Terms {
  if (terms.challenge?.kind === 'endless') return delveTerms(seed);
  return terms.challenge?.kind === 'daily' ? dailyTerms(terms.challenge.day) : { ...terms, seed };
}

function nameOf(challenge: Challenge): string {
  if (challenge.kind === 'level') return challenge.name;
  return challenge.kind === 'daily' ? challenge.day : `${challenge.delve} ${challenge.depth}`;
}

/** The same level, the same day, or the same floor of one delve. */
export function isSameChallenge(one: Challenge | null, other: Challenge | null): boolean {
  return one !== null && one.kind === other?.kind && nameOf(one) === nameOf(other);
}

/** Where a win leads, if anywhere. */
export function onward(
  { terms: { challenge }, match }: Game,
  score: number,
): { label: string; terms: () => Terms } | null {
  if (challenge?.kind === 'endless') {
    const below = floorBelow(match, score);
    return below && { label: `Down to depth ${challenge.depth + 1}`, terms: () => below };
  }
  if (challenge?.kind !== 'level') return null;
  const next = LADDER[LADDER.findIndex(({ name }) => name === challenge.name) + 1];
  return next
    ? { label: 'Next level', terms: () => freshTryAt(next) }
    : { label: 'Start a delve', terms: () => delveTerms(freshSeed()) };
}

export function captionOf(challenge: Challenge | null): string | null {
  if (challenge?.kind === 'level')
    return `Level ${LADDER.findIndex(({ name }) => name === challenge.name) + 1}`;
  if (challenge?.kind === 'daily') return `Daily ${challenge.day}`;
  return challenge && `Depth ${challenge.depth}${challenge.kit ? ` of ${DEEPEST}` : ''}`;
}
