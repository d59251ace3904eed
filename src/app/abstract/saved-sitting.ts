import * as z from 'zod';
import type { Role } from '../../abstract/runners.ts';
import { resume, savedChaseSchema, stepsSchema } from '../../abstract/saved.ts';
import { SIDES } from '../../rules/terms.ts';
import { FIRST_FORM, type Fighter, fighterSchema, formSchema } from './form.ts';

export const SITTING_VERSION = 2;

const side = z.array(fighterSchema);

const gameSchema = z.object({
  chase: savedChaseSchema,
  fighters: z.object({ quarry: side, pursuers: side }),
  fleeing: z.enum(SIDES),
  /** The steps as they were before each undo, latest last. */
  undone: z.array(stepsSchema),
  /** Real dice that do not make a roll yet, by the id of their part. */
  typed: z.record(z.string(), z.string()),
});

const setUpSchema = z.object({
  form: formSchema,
  /** Where the figures in the form came from, if they were not typed. */
  note: z.string().nullable(),
});

const sittingSchema = setUpSchema.extend({
  /** The set-ups that Undo and Redo bring back, each with the nearest last. */
  before: z.array(setUpSchema),
  after: z.array(setUpSchema),
  game: gameSchema.nullable(),
  /** Chases that another has taken the place of, latest first. */
  aside: z.array(gameSchema),
  /** The id of the part on screen, or null for the set-up. */
  shown: z.string().nullable(),
});

/** All that Abstract mode keeps in the browser. */
export type Sitting = z.infer<typeof sittingSchema>;
export type Game = z.infer<typeof gameSchema>;
export type SetUp = z.infer<typeof setUpSchema>;

export const FIRST_SITTING: Sitting = {
  form: FIRST_FORM,
  note: null,
  before: [],
  after: [],
  game: null,
  aside: [],
  shown: null,
};

export function fighterOf({ fighters, chase }: Game, role: Role, name: string): Fighter {
  return fighters[role][chase.terms[role].findIndex((one) => one.name === name)] ?? {};
}

function damaged(): Error {
  return new Error('What the browser kept is damaged.');
}

/** Version 1 kept one set-up and one chase, with nothing undone or half typed. */
export function migrateSitting(saved: unknown): unknown {
  const old = z.looseObject({ game: z.looseObject({}).nullable() }).safeParse(saved).data;
  if (!old) throw damaged();
  return {
    ...old,
    before: [],
    after: [],
    aside: [],
    game: old.game && { ...old.game, undone: [], typed: {} },
  };
}

/** Throws unless it has the right shape and its chases replay. */
export function checkSitting(saved: unknown): Sitting {
  const sitting = sittingSchema.safeParse(saved).data;
  if (!sitting) throw damaged();
  for (const game of [sitting.game, ...sitting.aside]) if (game) resume(game.chase);
  return sitting;
}
