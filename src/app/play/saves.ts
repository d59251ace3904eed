import { batch, type Signal, signal } from '@preact/signals';
import { Game } from '../../play/game.ts';
import { verdictOf } from '../../play/score.ts';
import { readSave, upToDate } from '../../record/migrate.ts';
import { checkSave, SAVE_FORMAT, type Save } from '../../record/save.ts';
import type { Challenge, Terms } from '../../record/terms.ts';
import { InputError } from '../../scenario/problem.ts';
import { changeAddress } from '../address.ts';
import { freshId } from '../keeping/entry.ts';
import { Store } from '../keeping/store.ts';
import { complain, messageOf, notify } from '../notices.tsx';
import { addressOf, goTo } from '../scene.ts';
import { type Asking, askingSchema, momentOf, NOT_ASKING } from './asking.ts';
import { noteWin } from './bests.ts';
import { again, isSameChallenge, onward } from './challenges.ts';
import { claimFirstTry, noteFirstTry } from './delve/dailies.ts';

/** Older finished games are forgotten. */
const FINISHED_KEPT = 5;
const DAY_MS = 86_400_000;

/** Each game has an id of its own, so a new one never lands on a save that could not be read. */
const games = new Store<Save>({ name: 'games', version: SAVE_FORMAT, check: checkSave, migrate: upToDate });

/** By the id of its game. */
const askings = new Store<Asking>({
  name: 'asking',
  version: 1,
  check: (saved) => askingSchema.parse(saved),
});

export interface OpenGame {
  readonly id: string;
  readonly game: Game;
  readonly asking: Signal<Asking>;
}

/** The game that was opened last, so that coming back to it costs no replay. */
export const current = signal<OpenGame | null>(null);

/** Lets go of the open game if another tab has played on in it, so that it is read again. */
export function dropIfOutdated(): void {
  const id = current.peek()?.id;
  if (id && [games, askings].some((store) => store.standing(id) === 'outdated')) current.value = null;
}

function keepScore(id: string, game: Game): void {
  Promise.all([noteWin(game), noteFirstTry(id, game)]).catch((cause) =>
    complain('Your score could not be kept.', cause),
  );
}

/** The score is kept with the move that wins, so it does not wait for the ending to be shown. */
export function keepGame(open: OpenGame): void {
  const { id, game, asking } = open;
  const strokes = game.ahead;
  void games.save(id, game.save());
  if (strokes.length > 0) keepAsking(open, { redo: { moment: momentOf(game), strokes } });
  else if (asking.peek().redo) keepAsking(open, { redo: undefined });
  keepScore(id, game);
}

/** A floor that is won has the next one saved at once, so the delve goes on though its ending is never seen. */
export function keepDelve(game: Game): void {
  const { challenge, seat } = game.terms;
  if (challenge?.kind !== 'endless' || seat === 'table' || !game.encounter.over) return;
  const { won, score } = verdictOf(game, seat);
  const next = won ? onward(game, score) : null;
  if (next) void games.save(freshId(), Game.begin(next.terms()).save());
}

export function keepAsking({ id, asking }: OpenGame, changed: Partial<Asking>): void {
  asking.value = { ...asking.peek(), ...changed };
  void askings.save(id, asking.peek());
}

export interface SavedGame {
  readonly id: string;
  readonly savedAt: number;
  /** Null if it cannot be read; `problem` then says why. */
  readonly save: Save | null;
  readonly problem?: string;
}

/** The discarding of a try that a new one has replaced. No list may catch the two together. */
let replacing: Promise<unknown> = Promise.resolve();

/** Newest first. */
export async function savedGames(): Promise<SavedGame[]> {
  await replacing;
  return (await games.list()).map(({ id, savedAt, open }) => {
    try {
      return { id, savedAt, save: open() };
    } catch (cause) {
      return { id, savedAt, save: null, problem: messageOf(cause) };
    }
  });
}

/** It gives back a way to undo that. */
export async function discardGame({
  id,
  save,
}: Pick<SavedGame, 'id' | 'save'>): Promise<() => Promise<void>> {
  const asking = await askings.read(id).catch(() => undefined);
  await Promise.all([games.remove(id), askings.remove(id)]);
  if (current.peek()?.id === id) current.value = null;
  return async () => {
    if (asking) await askings.save(id, asking);
    if (save) await games.save(id, save);
  };
}

/** A fresh floor of a delve holds the score from those above, a daily dungeon may count, and a GM may have typed the opening dice. */
function isUnderWay({ challenge, steps }: Save): boolean {
  return (
    (challenge?.kind === 'endless' && challenge.depth > 1) ||
    challenge?.kind === 'daily' ||
    steps[0].typed.length > 0
  );
}

async function forgetOldGames(keptId: string): Promise<void> {
  const others = (await savedGames()).filter(({ id }) => id !== keptId);
  const finished = others.filter(({ save }) => save?.over).slice(FINISHED_KEPT);
  // A table that is laid and not yet played may be open in another tab, with the TV on it.
  const untouched = others.filter(({ save }) => save?.steps.length === 1 && !isUnderWay(save));
  const idle = untouched.filter(
    ({ save, savedAt }) => save?.seat !== 'table' || Date.now() - savedAt > DAY_MS,
  );
  for (const each of [...finished, ...idle]) await discardGame(each);
}

function sayIfRulesChanged(game: Game): void {
  if (game.rulesHaveChanged)
    notify(
      'The rules have changed since this game was saved. It stands as you left it, and goes on under today’s.',
    );
}

export function sitDown(game: Game, how: 'push' | 'replace' = 'push'): OpenGame {
  const open = { id: freshId(), game, asking: signal(NOT_ASKING) };
  keepGame(open);
  batch(() => {
    current.value = open;
    changeAddress(addressOf('play', { game: open.id }), how);
  });
  sayIfRulesChanged(game);
  // A browser that refuses storage is reported by the save itself.
  forgetOldGames(open.id).catch(() => {});
  return open;
}

export function openGameFile(text: string): void {
  sitDown(Game.open(readSave(text)));
}

export function begin(terms: Terms): void {
  const { id, game } = sitDown(Game.begin(terms));
  claimFirstTry(id, game).catch((cause) => complain('This try could not be counted.', cause));
}

/** Begins a game on other terms in the place of one in which nobody has moved. */
export function replaceGame(open: OpenGame, terms: Terms): void {
  current.value = { ...open, game: Game.begin(terms) };
  keepGame(current.value);
}

/** The newest unfinished game of a challenge. */
export function underWay(
  saved: readonly SavedGame[],
  fits: (its: Challenge) => boolean,
): SavedGame | undefined {
  return saved.find(({ save }) => save?.challenge && !save.over && fits(save.challenge));
}

/** Goes back to a challenge that is under way, and begins it only if none is. */
export async function takeUp(
  terms: Terms,
  fits: (its: Challenge) => boolean = (its) => isSameChallenge(its, terms.challenge),
): Promise<void> {
  const found = underWay(await savedGames().catch(() => []), fits);
  if (found) goTo('play', { game: found.id });
  else begin(terms);
}

/** A new try at a level or a daily dungeon takes the place of the unfinished one. Any other game stays. */
export function startAgain({ id, game }: OpenGame): void {
  const terms = again(game.terms);
  const replaces = !game.encounter.over && isSameChallenge(terms.challenge, game.terms.challenge);
  sitDown(Game.begin(terms), replaces ? 'replace' : 'push');
  if (replaces) replacing = discardGame({ id, save: null }).catch(() => {});
}

export async function resume(id: string): Promise<void> {
  const save = await games.read(id);
  if (!save)
    throw new InputError('It is not saved in this browser.', 'To pass a game on, share it as a replay.');
  const asking = await askings.read(id).catch((cause) => {
    complain(
      'Your choice of real dice could not be read. Choose it again, or Hotfoot rolls them all.',
      cause,
    );
  });
  const game = Game.open(save);
  if (asking?.redo?.moment === momentOf(game) && !game.rulesHaveChanged) game.foresee(asking.redo.strokes);
  current.value = { id, game, asking: signal(asking ?? NOT_ASKING) };
  sayIfRulesChanged(game);
  // The page may have closed between the winning move and its score.
  keepScore(id, game);
}
