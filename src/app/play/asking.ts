import * as z from 'zod';
import type { Game } from '../../play/game.ts';
import { unanswered } from '../../record/real-dice.ts';
import { type Stroke, strokeSchema, type Throw, type Typed } from '../../record/steps.ts';
import { type Intent, playOf } from './intent.ts';

/** Which rolls come from real dice. */
export const ASKS = ['none', 'players', 'all'] as const;
export type Asks = (typeof ASKS)[number];

/** A play that waits for real dice, with those typed so far; or one of the last rolls, to be retyped. */
export type Waiting =
  { readonly intent: Intent; readonly typed: readonly Typed[] } | { readonly retype: number };

/** What the screen keeps of real dice and of Redo. It lies beside the save, and is no part of the game. */
export interface Asking {
  readonly asks: Asks;
  /** `moment` ties it to the position that it was asked in, and `text` is what stands in the field. */
  readonly prompt: { readonly waiting: Waiting; readonly moment: string; readonly text: string } | null;
  /** What Redo would do again, from that moment. */
  readonly redo?: { readonly moment: string; readonly strokes: readonly Stroke[] };
}

export const NOT_ASKING: Asking = { asks: 'none', prompt: null };

/** `Waiting` is checked by rehearsing it, which never changes the game. */
export const askingSchema: z.ZodType<Asking> = z.object({
  asks: z.enum(ASKS),
  prompt: z.object({ waiting: z.custom<Waiting>(), moment: z.string(), text: z.string() }).nullable(),
  redo: z.object({ moment: z.string(), strokes: z.array(strokeSchema) }).optional(),
});

/** The GM rolls these behind her screen. */
const SECRET = ['listen', 'spot', 'sneak', 'hide', 'search', 'trap'];

/** Harm is counted to its victim, and rolled by the other side. */
function isThePlayers({ match }: Game, { owner, purpose }: Throw): boolean {
  const owners = match.figures
    .filter(({ side }) => side === 'party')
    .flatMap(({ name, orders }) => [name, orders.name]);
  const ours = owner === 'party' || owners.includes(owner);
  return !SECRET.includes(purpose) && ours !== (purpose === 'harm');
}

export function momentOf({ encounter }: Game): string {
  return `${encounter.round} ${encounter.events('referee').length}`;
}

/** The next roll to ask for, or null if none is wanted. It throws `Refused` if the play is not allowed. */
export function wantedFor(game: Game, asks: Asks, waiting: Waiting): Throw | null {
  if ('retype' in waiting) return game.throws[waiting.retype] ?? null;
  if (asks === 'none') return null;
  const { intent, typed } = waiting;
  const [thrown] = game
    .rehearse(playOf(intent), typed)
    .filter((each) => asks === 'all' || isThePlayers(game, each))
    .flatMap((each) => unanswered(each, typed) ?? []);
  return thrown ?? null;
}

/** The roll that a kept prompt asks for, or null if it no longer fits the game. */
export function stillWanted(game: Game, { asks, prompt }: Asking): Throw | null {
  if (prompt?.moment !== momentOf(game)) return null;
  try {
    return wantedFor(game, asks, prompt.waiting);
  } catch {
    // Nothing of the game is lost with it: the play had not been made.
    return null;
  }
}
