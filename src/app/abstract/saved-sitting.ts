import * as z from 'zod';
import type { Role } from '../../abstract/runners.ts';
import { resume, savedChaseSchema } from '../../abstract/saved.ts';
import { SIDES } from '../../rules/terms.ts';
import { type Fighter, fighterSchema, formSchema } from './form.ts';

export const SITTING_VERSION = 1;

const side = z.array(fighterSchema);

const sittingSchema = z.object({
  form: formSchema,
  /** Where the figures in the form came from, if they were not typed. */
  note: z.string().nullable(),
  game: z
    .object({
      chase: savedChaseSchema,
      fighters: z.object({ quarry: side, pursuers: side }),
      fleeing: z.enum(SIDES),
    })
    .nullable(),
  /** The id of the part on screen, or null for the set-up. */
  shown: z.string().nullable(),
});

/** All that Abstract mode keeps in the browser. */
export type Sitting = z.infer<typeof sittingSchema>;
export type Game = NonNullable<Sitting['game']>;

export function fighterOf({ fighters, chase }: Game, role: Role, name: string): Fighter {
  return fighters[role][chase.terms[role].findIndex((one) => one.name === name)] ?? {};
}

/** Throws unless it has the right shape and its chase replays. */
export function checkSitting(saved: unknown): Sitting {
  const read = sittingSchema.safeParse(saved);
  if (!read.success) throw new Error('What the browser kept is damaged.');
  if (read.data.game) resume(read.data.game.chase);
  return read.data;
}
