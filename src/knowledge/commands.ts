import * as z from 'zod';
import { GAITS, LIGHT_STATES } from '../rules/terms.ts';
import { index, words } from './fields.ts';

/** What a walk is for. No rule reads it: it only tells the story. */
export const AIMS = [
  'chase',
  'head-off',
  'hold-exit',
  'trail',
  'split',
  'guess',
  'search',
  'exit',
  'flee',
  'hide',
  'explore',
  'route',
  'scout',
  'investigate',
  'wake',
  'fetch',
  'post',
  'engage',
  'keep-away',
  'errand',
  'fall-back',
  'lever',
  'rescue',
  'scent',
  'cast',
  'comb',
  'ask',
  'wade',
  'double-back',
  'mingle',
] as const;
export type Aim = (typeof AIMS)[number];

export const DOOR_DEEDS = ['open', 'shut', 'spike', 'force', 'pick', 'lift'] as const;
export type DoorDeed = (typeof DOOR_DEEDS)[number];

/** `reason` is a clause that can follow a colon: "it heard armour there". Every mind gives one. */
const command = z.object({ reason: words.optional() });

export const commandSchema = z.discriminatedUnion('type', [
  command.extend({ type: z.literal('gait'), gait: z.enum(GAITS) }),
  /**
   * Goes along `path`, which leaves out the starting cell, as far as the points reach. It opens
   * plain doors on the way, and stops early at what is in the way or when an enemy comes into view.
   */
  command.extend({
    type: z.literal('walk'),
    path: z.array(index).readonly(),
    aim: z.enum(AIMS).optional(),
    target: index.optional(),
    /** One who advances takes any exit that it steps on, and not only the one that ends its route. */
    leave: z.boolean().optional(),
    /** A searcher goes back to its pack. */
    rejoin: z.boolean().optional(),
  }),
  command.extend({ type: z.enum(DOOR_DEEDS), door: index }),
  command.extend({ type: z.enum(['search', 'lure']), cell: index }),
  command.extend({ type: z.literal('light'), state: z.enum(LIGHT_STATES) }),
  /** `target` is a figure's number, in file order. `spring` starts an ambush on it, for all who lie in wait together. */
  command.extend({ type: z.enum(['attack', 'spring']), target: index }),
  /** `free` spends a move on an ally who is held fast. */
  command.extend({ type: z.literal('free'), target: index }),
  command.extend({ type: z.literal('pull'), lever: index }),
  /** `power` is its place among the figure's own. */
  command.extend({ type: z.literal('power'), power: index, cell: index }),
  /** It has finished its errand, or given it up. One who has fallen back unwatched then lies in wait. */
  command.extend({ type: z.literal('done') }),
  /** A shout tells every ally in earshot, a whisper those close by. `rally` bids them come and guard that ground. */
  command.extend({ type: z.enum(['shout', 'whisper', 'wake']), rally: index.optional() }),
  command.extend({ type: z.enum(['hide', 'ambush', 'drop', 'take', 'scatter', 'peek']) }),
  /** By `retreat` its whole group breaks off a fight. `arrive` says that it has walked its whole route. */
  command.extend({ type: z.enum(['retreat', 'leave-searcher', 'give-up', 'rejoin', 'arrive', 'end']) }),
]);

/**
 * What a mind or a player tells one figure to do. A move is any number of commands. Its first may
 * be `gait`, and is steady otherwise; it lasts until `end` or an act that ends it.
 */
export type Command = Readonly<z.infer<typeof commandSchema>>;

export type CommandOf<Type extends Command['type']> = Command & { readonly type: Type };
