import { dailyTerms, endlessTerms } from '../../play/endless.ts';
import { LADDER, type Level, levelTerms } from '../../play/ladder.ts';
import type { Challenge, Terms } from '../../play/terms.ts';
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

export function termsOf(level: Level): Terms {
  return levelTerms(level, scenarioOf(level), freshSeed());
}

/** By the player's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** The same game afresh. A delve starts again from the top, and only the daily dungeon keeps its dice. */
export function again(terms: Terms): Terms {
  if (terms.challenge?.kind === 'endless') return endlessTerms(freshSeed());
  return terms.challenge?.kind === 'daily'
    ? dailyTerms(terms.challenge.day)
    : { ...terms, seed: freshSeed() };
}

/** Where a win leads, if anywhere. */
export function onward(
  challenge: Challenge | null,
  score: number,
): { label: string; terms: () => Terms } | null {
  if (challenge?.kind === 'endless') {
    const { delve, depth, banked } = challenge;
    return {
      label: `Down to depth ${depth + 1}`,
      terms: () => endlessTerms(delve, depth + 1, banked + score),
    };
  }
  if (challenge?.kind !== 'level') return null;
  const next = LADDER[LADDER.findIndex(({ name }) => name === challenge.name) + 1];
  return next
    ? { label: 'Next level', terms: () => termsOf(next) }
    : { label: 'Into the endless dungeon', terms: () => endlessTerms(freshSeed()) };
}

export function captionOf(challenge: Challenge | null): string | null {
  if (challenge?.kind === 'level')
    return `Level ${LADDER.findIndex(({ name }) => name === challenge.name) + 1}`;
  if (challenge?.kind === 'daily') return `Daily ${challenge.day}`;
  return challenge && `Depth ${challenge.depth}`;
}
