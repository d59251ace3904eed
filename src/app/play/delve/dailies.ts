import { signal } from '@preact/signals';
import * as z from 'zod';
import { type DailyResult, streakOn } from '../../../play/delve/daily.ts';
import type { Game } from '../../../play/game.ts';
import { verdictOf } from '../../../play/score.ts';
import { Store } from '../../keeping/store.ts';
import { readAll } from '../read-all.ts';

const firstTrySchema = z.object({
  /** The id of its game. It outlasts that game, so discarding a try does not earn another. */
  game: z.string(),
  result: z
    .object({ won: z.boolean(), score: z.number(), rounds: z.number(), stars: z.number(), par: z.number() })
    .nullable(),
});
type FirstTry = z.infer<typeof firstTrySchema>;

const store = new Store<FirstTry>({
  name: 'dailies',
  version: 1,
  check: (saved) => firstTrySchema.parse(saved),
  // Another tab began first, and its try is the one that counts.
  onClash: () => void loadFirstTries(),
});

/** By the day. */
export const firstTries = signal<ReadonlyMap<string, FirstTry>>(new Map());

export async function loadFirstTries(): Promise<void> {
  firstTries.value = await readAll(store, (day) => `Your daily dungeon of ${day}`);
}

export function streakUpTo(day: string): number {
  return streakOn(day, (each) => firstTries.value.get(each)?.result);
}

/** A daily dungeon that is begun counts, unless one has been begun on that day already. */
export async function claimFirstTry(id: string, { terms: { challenge } }: Game): Promise<void> {
  if (challenge?.kind !== 'daily') return;
  if (!(await store.read(challenge.day))) await store.save(challenge.day, { game: id, result: null });
  await loadFirstTries();
}

/** It does nothing unless the game is a first try that is over, and nothing more a second time. */
export async function noteFirstTry(id: string, game: Game): Promise<void> {
  const { challenge } = game.terms;
  if (challenge?.kind !== 'daily' || !game.encounter.over) return;
  const first = await store.read(challenge.day);
  if (first?.game !== id || first.result) return;
  const { won, score, stars } = verdictOf(game, 'party');
  const result: DailyResult = { won, score, stars, rounds: game.encounter.round, par: challenge.par ?? 0 };
  await store.save(challenge.day, { game: id, result });
  await loadFirstTries();
}
