import * as z from 'zod';
import { count, index, point, words } from '../knowledge/fields.ts';
import { SIDES } from '../rules/terms.ts';
import { LIMITS } from '../scenario/limits.ts';
import { scenarioSchema } from '../scenario/schema.ts';

/** What a thief takes from one floor of a delve to the next. The purse is counted in sacks. */
const kitSchema = z.object({
  purse: count,
  lures: count.max(99),
  spikes: count.max(99),
  wriggles: count.max(9),
  worn: z.array(words).max(99).readonly(),
});
export type Kit = Readonly<z.infer<typeof kitSchema>>;

/** `endless` is the name that saves have always had for it. Those of the endless dungeon have no kit. */
const delveFloorSchema = z.object({
  kind: z.literal('endless'),
  delve: words,
  depth: index.min(1),
  banked: count,
  kit: kitSchema.optional(),
  /** She has yet to choose among the pedlar's offers. */
  onStairs: z.boolean().optional(),
});
export type DelveFloor = Readonly<z.infer<typeof delveFloorSchema>>;

/** What a scored game counts toward. */
const challengeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('level'), name: words }),
  delveFloorSchema,
  z.object({ kind: z.literal('daily'), day: words, par: count.optional() }),
]);
export type Challenge = Readonly<z.infer<typeof challengeSchema>>;

/** All that is settled before the first move. */
export const termsSchema = z.object({
  scenario: scenarioSchema,
  seed: words,
  /** The side that the player takes, or the GM's table. */
  seat: z.enum([...SIDES, 'table']),
  loot: z.array(point).max(LIMITS.figures).readonly(),
  challenge: challengeSchema.nullable(),
});
export type Terms = Readonly<z.infer<typeof termsSchema>>;

export function termsOf({ scenario, seed, seat, loot, challenge }: Terms): Terms {
  return { scenario, seed, seat, loot, challenge };
}
