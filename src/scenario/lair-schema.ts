import * as z from 'zod';
import { LOUDNESSES } from '../rules/lair.ts';
import { ENTRIES, PACES, SIDES, STANCES } from '../rules/terms.ts';
import { dice, feet, name, point, skill, whole } from './fields.ts';
import { LIMITS } from './limits.ts';

const cells = z.union([point, z.array(point).min(1).max(LIMITS.trapCells)]);

export const effects = z
  .strictObject({
    damage: dice.describe('Wounds: a number or dice. It is ignored with fights off.'),
    holds: whole(0, 100).describe('Moves that a figure loses, held fast.'),
    sleeps: z.boolean().describe('It puts a figure to sleep.'),
    heals: dice.describe('Hit points that it gives back: a number or dice.'),
    noise: z.enum(LOUDNESSES).describe('The noise that it makes.'),
    door: z
      .strictObject({
        at: point.describe('The cell of a door or portcullis, or one beside it.'),
        state: z
          .enum(['shut', 'open', 'stuck', 'locked'])
          .optional()
          .describe('How it is left; shut if left out.'),
      })
      .describe('Opens, shuts or drops a door or portcullis.'),
    burns: whole(0, 100).describe('Rounds for which the cells burn.'),
    douses: z.boolean().describe('It puts out the lights there.'),
    save: skill.describe('A figure’s chance in 6 to escape being wounded, held or put to sleep.'),
  })
  .partial();

const owner = z.enum(SIDES).optional().describe('The side that knows of it; foes if left out.');
const area = cells.optional().describe('The cells on which its effects fall, if not where it is.');

export const trap = z.strictObject({
  name: name.describe('Unique among the traps.'),
  at: cells.describe('The cell, or cells, that set it off.'),
  owner,
  rearms: z.boolean().optional().describe('It can spring more than once.'),
  area,
  ...effects.shape,
});

export const lever = z.strictObject({
  name: name.describe('Unique among the levers.'),
  at: point.describe('It is pulled from this cell or the next.'),
  owner,
  area,
  ...effects.shape,
});

export const power = z.strictObject({
  name: name.describe('What it is, such as "flask of oil".'),
  range: feet.optional().describe('In feet; the next cell if left out.'),
  radius: z.number().min(0).max(100).optional().describe('In feet; one cell if left out.'),
  uses: whole(1, 99).optional().describe('How often it can be used; once if left out.'),
  ...effects.shape,
});

const when = z.union([
  z.enum(['start', 'alarm', 'contact']),
  z
    .strictObject({
      round: whole(1, LIMITS.rounds).describe('That round has come.'),
      enters: cells.describe('An enemy is seen in the cell, or one of the cells.'),
      within: feet.describe('An enemy is seen within so many feet of one whom the order is for.'),
      losses: whole(1, LIMITS.figures).describe('So many of the group have been lost.'),
    })
    .partial(),
]);

const task = z.union([
  z.enum(['hold', 'keep-back']),
  z
    .strictObject({
      goTo: cells.describe('Go to the cell, or to a free one of the cells.'),
      fallBack: cells.describe('The same, and lie in wait there.'),
      fetch: name.describe('Bring a figure or a group of the same side.'),
      pull: name.describe('Pull the lever of that name.'),
      plan: z.enum(STANCES).describe('Take up another plan.'),
      pace: z.enum(PACES).describe('Advance or patrol at another pace.'),
      entry: z.enum(ENTRIES).describe('Round corners in another way.'),
    })
    .partial(),
]);

export const order = z.strictObject({
  when: when.describe('What it waits for.'),
  who: z
    .union([name, z.array(name).min(1).max(LIMITS.figures)])
    .optional()
    .describe('A figure of the group, or several; all if left out.'),
  do: task.describe('What they then do.'),
});

export type CellsSpec = z.infer<typeof cells>;
export type EffectsSpec = z.infer<typeof effects>;
export type TrapSpec = z.infer<typeof trap>;
export type LeverSpec = z.infer<typeof lever>;
export type PowerSpec = z.infer<typeof power>;
export type OrderSpec = z.infer<typeof order>;
