import * as z from 'zod';
import { scenarioSchema } from '../../scenario/schema.ts';

const group = scenarioSchema.shape.groups.unwrap().element;

export const kindSchema = z.object({
  figure: group.shape.figures.element.omit({ at: true, count: true, post: true }),
  group: group.pick({ name: true, side: true, wits: true, nature: true, morale: true }),
});

/** What a stamp puts down: a figure without a place, and the group that it founds if it is the first. */
export type Kind = z.infer<typeof kindSchema>;
