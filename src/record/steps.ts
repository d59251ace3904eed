import * as z from 'zod';
import { DOOR_STATES } from '../board/layout.ts';
import { commandSchema } from '../knowledge/commands.ts';
import { count, index, words } from '../knowledge/fields.ts';
import { scenarioSchema } from '../scenario/schema.ts';
import { momentSchema } from './moments.ts';

/** What the GM changes by hand. A newcomer is recorded as the scenario file would have it. */
const rulingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('put'), figure: index, cell: index }),
  z.object({
    type: z.literal('add'),
    group: index,
    figure: scenarioSchema.shape.groups.unwrap().element.shape.figures.element,
  }),
  z.object({ type: z.literal('remove'), figure: index }),
  z.object({ type: z.literal('door'), door: index, state: z.enum(DOOR_STATES) }),
  z.object({ type: z.literal('reveal'), door: index }),
  z.object({ type: z.literal('trap'), trap: index, change: z.enum(['show', 'disarm']) }),
]);
export type TableRuling = z.infer<typeof rulingSchema>;

const actSchema = z.union([
  z.object({ figure: index, order: commandSchema, byMind: z.literal(true).optional() }),
  z.object({ ruling: rulingSchema }),
]);
export type Act = z.infer<typeof actSchema>;

/** Faces from real dice, in the order that one owner rolls them for one purpose. Null leaves a die to the seed. */
const typedSchema = z.object({ owner: words, purpose: words, faces: z.array(z.int().min(1).nullable()) });
export type Typed = z.infer<typeof typedSchema>;

/** Dice that one owner rolled together for one purpose. `first` counts those of the same kind before it in the step. */
const throwSchema = z.object({
  owner: words,
  purpose: words,
  sides: count,
  first: count,
  faces: z.array(count),
});
export type Throw = z.infer<typeof throwSchema>;

/** What was done at one stroke. */
export const strokeSchema = z.object({
  acts: z.array(actSchema).readonly(),
  typed: z.array(typedSchema).readonly(),
});
export type Stroke = z.infer<typeof strokeSchema>;

/** What one undo takes back, with its rolls and all that it showed. The first step is the start of the game. */
export const stepSchema = strokeSchema.extend({
  throws: z.array(throwSchema).readonly(),
  moments: z.array(momentSchema).readonly(),
});
export type Step = z.infer<typeof stepSchema>;
