import * as z from 'zod';
import { seededDice } from '../dice/dice.ts';
import { Chase, type Step } from './chase.ts';
import { CHECKS } from './real-dice.ts';
import { CHASE_LIMITS } from './refusal.ts';
import { RANKS } from './runners.ts';
import { OFFERS } from './scenery.ts';
import { SETTINGS } from './table.ts';
import type { Terms } from './terms.ts';

const names = z.array(z.string());
const dice = z.array(z.int()).optional();
const sight = z.object({ text: z.string(), hide: z.string().optional(), obstacle: z.string().optional() });

export const scenerySchema = z.object({
  name: z.string(),
  places: z.array(sight.extend({ ways: z.array(sight.extend({ sign: z.string() })).optional() })).min(1),
  encounters: names,
});

const runnerSchema = z.object({
  name: z.string(),
  rate: z.number(),
  gear: z.number(),
  rank: z.enum(RANKS),
  hide: z.int(),
  constitution: z.int(),
  morale: z.int(),
  slots: z.int(),
  inventory: names.readonly(),
});

const part = z.object({
  part: z.string(),
  real: z.partialRecord(z.enum(CHECKS), z.array(z.int())).optional(),
});
const step = z.discriminatedUnion('type', [
  part.extend({ type: z.literal(['roll', 'lurk']), dice }),
  part.extend({ type: z.literal(['hide', 'obstacle', 'hit-and-run', 'again']) }),
  part.extend({ type: z.literal('shed'), who: names }),
  part.extend({
    type: z.literal('pace'),
    role: z.enum(['quarry', 'pursuers']),
    who: names,
    rate: z.number().nullable(),
  }),
  part.extend({ type: z.literal('offer'), offer: z.enum(OFFERS) }),
  part.extend({ type: z.literal('way'), way: z.int() }),
  part.extend({ type: z.literal('split'), leaving: names, followers: names.optional() }),
]);

export const stepsSchema: z.ZodType<readonly Step[]> = z.array(step);

/** A chase is saved as its start, its seed and its steps. The scenery goes with it, so it replays as it was. */
export interface SavedChase {
  readonly seed: string;
  readonly terms: Terms;
  readonly steps: readonly Step[];
}

export const savedChaseSchema: z.ZodType<SavedChase> = z.object({
  seed: z.string(),
  terms: z.object({
    quarry: z.array(runnerSchema).min(1),
    pursuers: z.array(runnerSchema).min(1),
    distance: z.number().min(0).max(CHASE_LIMITS.distance),
    setting: z.enum(SETTINGS),
    haven: z.int().min(1).max(CHASE_LIMITS.haven).nullable(),
    encounters: z.boolean(),
    scenery: scenerySchema,
  }),
  steps: stepsSchema,
});

export function resume({ seed, terms, steps }: SavedChase): Chase {
  return new Chase(terms, seededDice(seed)).takeAll(steps);
}
