import * as z from 'zod';
import { planSchema } from './pieces.ts';

/** What is kept for one level: the lair as she left it, and the best that she has tried. A stored format. */
export const lairRecordSchema = z.object({
  plan: planSchema,
  best: z
    .object({ plan: planSchema, chance: z.number().min(0).max(1), stars: z.number().int().min(0).max(3) })
    .optional(),
});
export type LairRecord = z.infer<typeof lairRecordSchema>;

/** The first one's work in progress, unless it has none, with the better of the two bests. */
export function joinedRecords(first: LairRecord, other: LairRecord | undefined): LairRecord {
  const best = (other?.best?.chance ?? -1) > (first.best?.chance ?? -1) ? other?.best : first.best;
  return { plan: first.plan.length > 0 ? first.plan : (other?.plan ?? []), ...(best && { best }) };
}
