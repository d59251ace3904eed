import * as z from 'zod';
import { Refused } from '../encounter/encounter.ts';
import { count } from '../knowledge/fields.ts';
import { InputError } from '../scenario/problem.ts';
import { Match } from './match.ts';
import { checkSave, damagedSave, formatOf, parseSave, SAVE_FORMAT, type Save, setUpSaved } from './save.ts';
import { snapshotOf } from './snapshot.ts';
import { type Act, strokeSchema } from './steps.ts';
import { termsOf, termsSchema } from './terms.ts';

/** Format 1 held only the terms and the commands. */
const formatOneSchema = termsSchema.extend({
  hotfootGame: z.literal(1),
  edition: count,
  over: z.boolean(),
  round: count,
  steps: z.array(strokeSchema).min(1),
});
type FormatOne = z.infer<typeof formatOneSchema>;

/** In format 1 a walk's aim did what `leave` and `rejoin` do. */
function spelledOut(act: Act): Act {
  if ('ruling' in act || act.order.type !== 'walk') return act;
  const { aim } = act.order;
  const order = {
    ...act.order,
    ...(aim === 'exit' && { leave: true }),
    ...(aim === 'chase' && { rejoin: true }),
  };
  return { ...act, order };
}

/** Plays the commands once, to get what they showed and where they lead. */
function fromFormatOne(old: FormatOne): Save {
  const { over, round, edition } = old;
  const terms = termsOf(old);
  const setup = setUpSaved(terms);
  const match = Match.start(terms, setup, old.steps[0].typed);
  const { encounter } = match;
  // Format 1 called off an aimless chase by what the minds meant to do, which it did not store. Its last round tells.
  encounter.callsItOff = (world) => over && world.round === round && round < setup.rules.maxRounds;
  const steps = old.steps.map(({ acts, typed }, i) => {
    if (i > 0) match.beginStep(typed);
    try {
      for (const act of acts) match.repeat(spelledOut(act));
    } catch (cause) {
      throw cause instanceof Refused ? damagedSave(`one of its moves is not legal. ${cause.message}`) : cause;
    }
    return match.endStep();
  });
  if (encounter.over !== over || encounter.round !== round)
    throw damagedSave('its moves do not lead to where it was left.');
  const snapshot = snapshotOf(encounter.state);
  return { hotfootGame: SAVE_FORMAT, edition, over, round, ...terms, steps, snapshot, resumed: null };
}

/** A save of any format, in today's. It throws an `InputError` for one that cannot be read. */
export function upToDate(data: unknown): Save {
  return formatOf(data) === 1 ? fromFormatOne(parseSave(formatOneSchema, data)) : checkSave(data);
}

/** The same, from the text of a file. */
export function readSave(text: string): Save {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw new InputError(
      'The file is not a saved game, or is cut short.',
      'Choose a file that Play mode saved.',
    );
  }
  return upToDate(data);
}
