import { signal } from '@preact/signals';
import * as z from 'zod';
import type { Game } from '../../play/game.ts';
import { verdictOf } from '../../play/score.ts';
import { Store } from '../keeping/store.ts';
import { readAll } from './read-all.ts';

const bestSchema = z.object({ score: z.number(), stars: z.number(), depth: z.number() });
type Best = z.infer<typeof bestSchema>;

const store = new Store<Best>({ name: 'scores', version: 1, check: (saved) => bestSchema.parse(saved) });

/** By a level's name, `delve`, or a day. `endless` is from before the delve had an end. */
export const bests = signal<ReadonlyMap<string, Best>>(new Map());

export async function loadBests(): Promise<void> {
  bests.value = await readAll(store, (id) => `Your best score for ${id}`);
}

/** It does nothing unless the game is a challenge that has been won, and nothing more a second time. */
export async function noteWin(game: Game): Promise<void> {
  const { challenge, seat } = game.terms;
  if (!challenge || seat === 'table' || !game.encounter.over) return;
  const { won, score, stars } = verdictOf(game, seat);
  if (!won) return;
  const id =
    challenge.kind === 'level' ? challenge.name : challenge.kind === 'daily' ? challenge.day : 'delve';
  const { depth, banked } = challenge.kind === 'endless' ? challenge : { depth: 0, banked: 0 };
  const old = await store.read(id);
  await store.save(id, {
    score: Math.max(old?.score ?? 0, banked + score),
    stars: Math.max(old?.stars ?? 0, stars),
    depth: Math.max(old?.depth ?? 0, depth),
  });
  await loadBests();
}
