import { signal } from '@preact/signals';
import { Game } from '../../play/game.ts';
import { checkSave, openSave, readSave, SAVE_FORMAT, type Save, saveOf } from '../../play/save.ts';
import type { Terms } from '../../play/terms.ts';
import { InputError } from '../../scenario/problem.ts';
import { freshId, Store } from '../keeping/store.ts';
import { messageOf } from '../notices.tsx';
import { goTo } from '../scene.ts';

/** Older finished games are forgotten. */
const FINISHED_KEPT = 5;

/** Each game has an id of its own, so a new one never lands on a save that could not be read. */
const games = new Store<Save>({ name: 'games', version: SAVE_FORMAT, check: checkSave });

/** The game that was opened last, so that coming back to it costs no replay. */
export const current = signal<{ readonly id: string; readonly game: Game } | null>(null);

export function keepGame(id: string, game: Game): void {
  void games.save(id, saveOf(game));
}

export function putBack(id: string, save: Save): Promise<void> {
  return games.save(id, save);
}

export interface SavedGame {
  readonly id: string;
  /** Null if it cannot be read; `problem` then says why. */
  readonly save: Save | null;
  readonly problem?: string;
}

/** Newest first. */
export async function savedGames(): Promise<SavedGame[]> {
  return (await games.list()).map(({ id, open }) => {
    try {
      return { id, save: open() };
    } catch (cause) {
      return { id, save: null, problem: messageOf(cause) };
    }
  });
}

export function discardGame(id: string): Promise<void> {
  return games.remove(id);
}

/** A fresh floor of a delve holds the score from those above, and a GM may have typed the opening dice. */
function isUnderWay({ challenge, steps }: Save): boolean {
  return (challenge?.kind === 'endless' && challenge.depth > 1) || steps[0].typed.length > 0;
}

async function forgetOldGames(keptId: string): Promise<void> {
  const others = (await savedGames()).filter(({ id }) => id !== keptId);
  const finished = others.filter(({ save }) => save?.over).slice(FINISHED_KEPT);
  const untouched = others.filter(({ save }) => save?.steps.length === 1 && !isUnderWay(save));
  for (const { id } of [...finished, ...untouched]) await discardGame(id);
}

function sitDown(game: Game): void {
  const id = freshId();
  current.value = { id, game };
  keepGame(id, game);
  goTo('play', { game: id });
  // A browser that refuses storage is reported by the save itself.
  forgetOldGames(id).catch(() => {});
}

export function openGameFile(text: string): void {
  sitDown(readSave(text));
}

export function begin(terms: Terms): void {
  sitDown(new Game(terms));
}

export async function resume(id: string): Promise<void> {
  const save = await games.read(id);
  if (!save)
    throw new InputError('It is not saved in this browser.', 'To pass a game on, share it as a replay.');
  current.value = { id, game: openSave(save) };
}
