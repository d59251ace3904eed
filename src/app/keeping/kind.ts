import * as z from 'zod';
import { scenarioSchema } from '../../scenario/schema.ts';

const group = scenarioSchema.shape.groups.unwrap().element;

export const kindSchema = z.object({
  figure: group.shape.figures.element.omit({ at: true, count: true, post: true, kind: true }),
  group: group.pick({ name: true, side: true, wits: true, nature: true, morale: true }),
});

export type { Kind } from '../../scenario/bestiary.ts';
