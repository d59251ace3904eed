import * as z from 'zod';
import { count, index, point, words } from '../knowledge/fields.ts';
import { SIDES } from '../rules/terms.ts';
import { LIMITS } from '../scenario/limits.ts';
import { scenarioSchema } from '../scenario/schema.ts';

/** What a scored game counts toward. */
const challengeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('level'), name: words }),
  z.object({ kind: z.literal('endless'), delve: words, depth: index.min(1), banked: count }),
  z.object({ kind: z.literal('daily'), day: words }),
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
