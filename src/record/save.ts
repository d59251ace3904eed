import * as z from 'zod';
import { samePoint } from '../board/layout.ts';
import type { State } from '../encounter/encounter.ts';
import { count } from '../knowledge/fields.ts';
import { frameSchema, poseSchema } from '../knowledge/frame.ts';
import { InputError } from '../scenario/problem.ts';
import { acceptScenario } from '../scenario/read.ts';
import { type Setup, setUp } from '../scenario/setup.ts';
import { newcomerOf } from './match.ts';
import { framesOf, type StoredMoment } from './moments.ts';
import { fitsScenario, snapshotSchema, stateFrom } from './snapshot.ts';
import { stepSchema } from './steps.ts';
import { type Terms, termsSchema } from './terms.ts';

export const SAVE_FORMAT = 2;

/** A game that went on from a snapshot, after so many steps, since today's rules would not have led there. */
const resumptionSchema = z.object({ steps: count.min(1), snapshot: snapshotSchema });
export type Resumption = z.infer<typeof resumptionSchema>;

const saveSchema = z.object({
  hotfootGame: z.literal(SAVE_FORMAT),
  /** Of the rules under which its last step was played. */
  edition: count,
  over: z.boolean(),
  round: count,
  ...termsSchema.shape,
  steps: z.array(stepSchema).min(1).readonly(),
  snapshot: snapshotSchema,
  resumed: resumptionSchema.nullable(),
});

/** A game as plain data. It holds what was shown and where it stands, so it opens whatever becomes of the rules. */
export type Save = z.infer<typeof saveSchema>;

export function damagedSave(how: string): InputError {
  return new InputError(`The saved game is damaged: ${how}`, 'It has been left as it is.');
}

/** Throws unless the data says that it is a save that this version can read. */
export function formatOf(data: unknown): number {
  const format = z.object({ hotfootGame: z.number() }).safeParse(data).data?.hotfootGame;
  if (format === undefined)
    throw new InputError('This is not a saved game.', 'Choose a file that Play mode saved.');
  if (format > SAVE_FORMAT)
    throw new InputError('A newer version of Hotfoot saved this game.', 'Open it with that version.');
  return format;
}

export function parseSave<Shape>(schema: z.ZodType<Shape>, data: unknown): Shape {
  const { data: save, error } = schema.safeParse(data);
  if (error) throw damagedSave(`${error.issues[0].path.slice(0, 4).join('.')} cannot be read.`);
  return save;
}

/** Checks the form of a save in today's format. */
export function checkSave(data: unknown): Save {
  formatOf(data);
  return parseSave(saveSchema, data);
}

export function setUpSaved({ scenario }: Terms): Setup {
  try {
    return setUp(acceptScenario(scenario).scenario);
  } catch (cause) {
    throw cause instanceof InputError ? damagedSave(`its scenario cannot run. ${cause.cause}`) : cause;
  }
}

/** The state that a snapshot gives, after so many of a save's steps. */
export function stateAfter(save: Save, setup: Setup, { steps, snapshot }: Resumption): State {
  const acts = save.steps.slice(0, steps).flatMap((step) => step.acts);
  const newcomers = acts.flatMap((act) =>
    'ruling' in act && act.ruling.type === 'add' ? newcomerOf(save, setup, act.ruling) : [],
  );
  if (!fitsScenario(snapshot, setup, newcomers))
    throw damagedSave('where it stands does not fit its scenario.');
  return stateFrom(snapshot, newcomers);
}

function checkPictures(save: Save, { board }: Setup): void {
  const moments = save.steps.flatMap((step) => step.moments);
  const frames = framesOf(moments);
  const { figures, round, result } = save.snapshot.world;
  const isSound = ({ changes }: StoredMoment, i: number): boolean =>
    Object.keys(changes.figures ?? {}).every((id) => {
      const pose = frames[i].figures[id];
      return (i > 0 && id in frames[i - 1].figures) || poseSchema.safeParse(pose).success;
    }) && Object.values(changes.figures ?? {}).every(({ at }) => !at || board.cellAt(at) >= 0);
  if (!frameSchema.safeParse(frames[0]).success || !moments.every(isSound))
    throw damagedSave('what it showed cannot be read.');
  const last = frames[frames.length - 1];
  const agrees =
    [last.round, save.round].every((each) => each === round) &&
    save.over === (result !== null) &&
    figures.every(({ at }, id) => samePoint(last.figures[id]?.at, board.pointOf(at)));
  if (!agrees) throw damagedSave('its moves do not lead to where it was left.');
}

/** Sets up a save's scenario and takes its snapshot. No rule is run. */
export function standingOf(save: Save): { setup: Setup; state: State } {
  const setup = setUpSaved(save);
  const state = stateAfter(save, setup, { steps: save.steps.length, snapshot: save.snapshot });
  checkPictures(save, setup);
  return { setup, state };
}
