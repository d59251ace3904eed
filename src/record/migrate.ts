import * as z from 'zod';
import { Refused } from '../encounter/encounter.ts';
import { BY_THE_RULES, type Timekeeper } from '../encounter/ending.ts';
import type { World } from '../encounter/world.ts';
import { count } from '../knowledge/fields.ts';
import { type Side, type Stance, takesSides } from '../rules/terms.ts';
import { InputError } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import { planOf, plansAfterContact } from '../scenario/setup.ts';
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

/** Writes in the settings that were the defaults in format 1, under which its commands were given. */
function withDefaultsOfThen(scenario: Scenario): Scenario {
  const { groups = [] } = scenario;
  const fights = scenario.rules?.contact === 'fight';
  const sideTo = (plan: Stance): Side | undefined =>
    groups.filter(takesSides).find((group) => planOf(group) === plan)?.side;
  const firstMove = sideTo('flee') ?? sideTo('advance') ?? sideTo('patrol') ?? 'party';
  return {
    ...scenario,
    rules: { ...scenario.rules, surprise: 'by-side', bindRounds: 'never', cover: false, firstMove },
    groups: groups.map((group) => ({
      ...(group.nature === 'mindless' &&
        (group.side === 'party' ? group.morale === undefined && { retreatAt: 0.5 } : { morale: 7 })),
      ...(group.nature === 'predator' && { beast: false }),
      // biome-ignore lint/suspicious/noThenProperty: the file's name for it, and never a function.
      then: plansAfterContact(group, fights).even,
      ...group,
    })),
  };
}

/** Plays the commands once, to get what they showed and where they lead. */
function fromFormatOne(old: FormatOne): Save {
  const { over, round, edition } = old;
  const terms = { ...termsOf(old), scenario: withDefaultsOfThen(old.scenario) };
  const setup = setUpSaved(terms);
  let actsLeft = old.steps.flatMap(({ acts }) => acts).length;
  const hasEnded = (world: World): boolean => over && actsLeft === 0 && world.round >= round;
  // The game ends where it ended then. Only at the limit of rounds must the rules say whether time was called.
  const isDue = (world: World, rule: keyof Timekeeper): boolean =>
    hasEnded(world) && (round < setup.rules.maxRounds || BY_THE_RULES[rule](world));
  const match = Match.start(terms, setup, old.steps[0].typed, true, {
    isDecided: (world) => isDue(world, 'isDecided') && BY_THE_RULES.isDecided(world),
    isSpent: (world) => isDue(world, 'isSpent'),
  });
  const { encounter } = match;
  const steps = old.steps.map(({ acts, typed }, i) => {
    if (i > 0) match.beginStep(typed);
    try {
      for (const act of acts) {
        actsLeft--;
        match.repeat(spelledOut(act));
      }
    } catch (cause) {
      throw cause instanceof Refused ? damagedSave(`one of its moves is not legal. ${cause.message}`) : cause;
    }
    if (i === old.steps.length - 1 && hasEnded(encounter.world)) encounter.callOff();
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
