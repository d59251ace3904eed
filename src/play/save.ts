import * as z from 'zod';
import { DOOR_STATES } from '../board/layout.ts';
import { Refused } from '../encounter/encounter.ts';
import { RULES_EDITION } from '../rules/edition.ts';
import { SIDES } from '../rules/terms.ts';
import { LIMITS } from '../scenario/limits.ts';
import { InputError } from '../scenario/problem.ts';
import { acceptScenario } from '../scenario/read.ts';
import { scenarioSchema } from '../scenario/schema.ts';
import { Game } from './game.ts';
import type { Step } from './record.ts';
import type { Terms } from './terms.ts';

export const SAVE_FORMAT = 1;

/** A game as plain data. It holds every side's commands, so it opens whatever has become of the minds. */
export interface Save extends Terms {
  readonly hotfootGame: number;
  readonly edition: number;
  readonly over: boolean;
  readonly round: number;
  readonly steps: readonly Step[];
}

const index = z
  .int()
  .min(0)
  .max(LIMITS.mapSide ** 2);
const words = z.string().max(1000);
const reason = { reason: words.optional() };

const order = z.discriminatedUnion('type', [
  z.object({ type: z.literal('gait'), gait: z.enum(['steady', 'rolled', 'creep', 'sneak']), ...reason }),
  z.object({
    type: z.literal('walk'),
    path: z.array(index),
    aim: words.optional(),
    target: index.optional(),
    ...reason,
  }),
  z.object({ type: z.enum(['open', 'shut', 'spike', 'force', 'pick', 'lift']), door: index, ...reason }),
  z.object({ type: z.enum(['search', 'lure']), cell: index, ...reason }),
  z.object({ type: z.literal('light'), state: z.enum(['lit', 'covered', 'doused']), ...reason }),
  z.object({ type: z.literal('attack'), target: index, ...reason }),
  z.object({
    type: z.enum(['shout', 'whisper', 'hide', 'drop', 'take', 'scatter', 'wake', 'retreat']),
    ...reason,
  }),
  z.object({ type: z.enum(['ambush', 'leave-searcher', 'give-up', 'rejoin', 'arrive', 'end']), ...reason }),
]);

const ruling = z.discriminatedUnion('type', [
  z.object({ type: z.literal('put'), figure: index, cell: index }),
  z.object({
    type: z.literal('add'),
    group: index,
    figure: scenarioSchema.shape.groups.unwrap().element.shape.figures.element,
  }),
  z.object({ type: z.literal('remove'), figure: index }),
  z.object({ type: z.literal('door'), door: index, state: z.enum(DOOR_STATES) }),
  z.object({ type: z.literal('reveal'), door: index }),
]);

const step = z.object({
  acts: z.array(
    z.union([z.object({ figure: index, order, byMind: z.literal(true).optional() }), z.object({ ruling })]),
  ),
  typed: z.array(z.object({ owner: words, purpose: words, faces: z.array(z.int().min(1).nullable()) })),
});

const saveSchema = z.object({
  hotfootGame: z.literal(SAVE_FORMAT),
  edition: index,
  over: z.boolean(),
  round: index,
  scenario: scenarioSchema,
  seed: words,
  seat: z.enum([...SIDES, 'table']),
  loot: z.array(z.tuple([index, index])).max(LIMITS.figures),
  challenge: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('level'), name: words }),
      z.object({ kind: z.literal('endless'), delve: words, depth: index.min(1), banked: z.int().min(0) }),
      z.object({ kind: z.literal('daily'), day: words }),
    ])
    .nullable(),
  steps: z.array(step).min(1),
});

export function saveOf({ terms, steps, encounter }: Game): Save {
  const { scenario, seed, seat, loot, challenge } = terms;
  const { over, round } = encounter;
  return {
    hotfootGame: SAVE_FORMAT,
    edition: RULES_EDITION,
    over,
    round,
    scenario,
    seed,
    seat,
    loot,
    challenge,
    steps,
  };
}

function damaged(how: string): InputError {
  return new InputError(`The saved game is damaged: ${how}`, 'It has been left as it is.');
}

/** Checks the form of a save, without playing it. */
export function checkSave(data: unknown): Save {
  const format = z.object({ hotfootGame: z.number() }).safeParse(data).data?.hotfootGame;
  if (format === undefined)
    throw new InputError('This is not a saved game.', 'Choose a file that Play mode saved.');
  if (format > SAVE_FORMAT)
    throw new InputError('A newer version of Hotfoot saved this game.', 'Open it with that version.');
  const { data: save, error } = saveSchema.safeParse(data);
  if (error) throw damaged(`${error.issues[0].path.slice(0, 4).join('.')} cannot be read.`);
  return save as Save;
}

/** Plays a save up to where it was left. It throws an `InputError` if that cannot be done. */
export function openSave(data: unknown): Game {
  const { steps, edition, over, round, hotfootGame, ...terms } = checkSave(data);
  const failure = (how: string): InputError =>
    edition === RULES_EDITION
      ? damaged(how)
      : new InputError(
          `The game was played under other rules (edition ${edition}; this is ${RULES_EDITION}), and ${how}`,
          'Open it with the version that saved it.',
        );
  let game: Game;
  try {
    game = new Game({ ...terms, scenario: acceptScenario(terms.scenario).scenario }, steps);
  } catch (cause) {
    if (cause instanceof Refused) throw failure(`one of its moves is not legal. ${cause.message}`);
    throw cause instanceof InputError ? failure(`its scenario cannot run. ${cause.cause}`) : cause;
  }
  if (game.encounter.over !== over || game.encounter.round !== round)
    throw failure('its moves do not lead to where it was left.');
  return game;
}

/** The same, from the text of a file. */
export function readSave(text: string): Game {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw new InputError(
      'The file is not a saved game, or is cut short.',
      'Choose a file that Play mode saved.',
    );
  }
  return openSave(data);
}
