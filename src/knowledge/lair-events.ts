import * as z from 'zod';
import { TRAP_SYMBOLS } from '../rules/lair.ts';
import { count, point, words } from './fields.ts';

const event = z.object({ round: count });
const deed = event.extend({ figure: words, reason: words.optional() });

/** The events that only a prepared lair has. */
export const LAIR_EVENTS = [
  /** A trap springs on a figure, or is found by it. */
  deed.extend({
    type: z.literal('trap'),
    name: words,
    sprung: z.boolean(),
    at: point,
    symbol: z.enum(TRAP_SYMBOLS),
  }),
  /** `back` is a lever that is thrown the other way. */
  deed.extend({ type: z.literal('pulled'), name: words, at: point, back: z.boolean() }),
  deed.extend({ type: z.literal('power'), name: words, at: point, radius: z.number().min(0) }),
  /** What a trap, a lever, a power, a hit or a fire did to one figure. `save` is its die and its chance in 6. */
  deed.extend({
    type: z.literal('affected'),
    at: point,
    save: z.object({ die: count, chance: count }).optional(),
    damage: count.optional(),
    healed: count.optional(),
    holds: count.optional(),
    sleeps: z.boolean().optional(),
    burnt: z.boolean().optional(),
  }),
  event.extend({ type: z.literal('fire'), cells: z.array(point).min(1), burning: z.boolean() }),
  /** Lights are put out there. */
  event.extend({ type: z.literal('doused'), cells: z.array(point).min(1) }),
  /** It loses a move, held fast. */
  deed.extend({ type: z.literal('held') }),
  deed.extend({ type: z.literal('freed'), target: words }),
  /** Some of a group take up a standing order. */
  event.extend({ type: z.literal('order'), group: words, figures: z.array(words).min(1), words }),
  deed.extend({ type: z.literal('arrived'), at: point }),
] as const;
