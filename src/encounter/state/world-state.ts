import * as z from 'zod';
import { blankChart } from '../../board/chart.ts';
import { DOOR_STATES } from '../../board/layout.ts';
import { count, index, litterKind, meeting, moment, point, surprise, words } from '../../knowledge/fields.ts';
import type { Orders } from '../../rules/cast.ts';
import { NOISES } from '../../rules/noise.ts';
import { FIGHT_RESULTS, OPENINGS, RESULTS, SIDES, STANDINGS } from '../../rules/terms.ts';
import type { Setup } from '../../scenario/setup.ts';
import { copyDraws, drawsSchema } from './draws.ts';
import { copyFigure, type FigureState, figureStateSchema, startingFigure } from './figure-state.ts';
import { streetsSchema } from './streets-state.ts';

// These fields are also the snapshot of a saved game. One that is added needs a default, and none is renamed.
// What is readonly is replaced and never changed, so copies share it.

const flag = z.boolean().default(false);
const side = z.enum(SIDES);
const numbers = z.array(index).readonly().default([]);

/** A check that a group gets once a round, and how it went. */
const roundCheck = z.strictObject({ round: moment.default(-1), success: flag }).prefault({});

/** The books that a group's once-only checks need. */
const groupSchema = z.strictObject({
  /** It has met the enemy, or began in a chase, and so follows its `then`. */
  engaged: flag,
  standing: z.enum(STANDINGS).default('even'),
  /** The groups that have had their one check against its ambush. */
  checkedBy: numbers,
  goalsReached: count.default(0),
  /** Its nerve has gone. */
  broken: flag,
  searcherRound: moment.default(-1),
  searched: numbers,
  secretsTried: numbers,
  listening: roundCheck,
  spotting: roundCheck,
  /** Those who hid or crept in this half of the round, and share one check at its end. */
  hiders: numbers,
  creepers: numbers,
  /** The cells that a group with no map has seen. */
  chart: z.array(z.int32()).nullable().default(null),
  draws: drawsSchema,
});
export type GroupState = z.infer<typeof groupSchema>;

const litterSchema = z
  .strictObject({
    id: count,
    kind: litterKind,
    cell: index,
    /** What it takes off the rate of one who picks it up. */
    points: count,
    /** Those who have resisted it. */
    passedBy: numbers,
  })
  .readonly();
export type Dropped = z.infer<typeof litterSchema>;
const litter = z.array(litterSchema).readonly().default([]);

/** Whose half it is, and what is left of the round. */
const turnSchema = z.strictObject({
  side: side.default('party'),
  /** Who moves first in a round. */
  first: side.default('party'),
  halvesLeft: z.array(side).readonly().default([]),
  /** It is a round that surprise has given. */
  free: flag,
  needsInitiative: flag,
  /** This half's movers, in the order that they are due. Any of them may go out of turn. */
  order: numbers,
  /** The doors that have had their one try in this half. */
  doorsTried: numbers,
});

/** The first thing that gave an enemy away to a group that guards or patrols. `at` is where the culprit stood. */
const alarmSchema = z.strictObject({ cause: z.enum(['sight', 'glow', ...NOISES]), at: point, round: count });
export type Alarm = Readonly<z.infer<typeof alarmSchema>>;

/** The meeting that settled the opening. `surprise` is what befell the first of the side that was surprised. */
const firstContactSchema = z.strictObject({ meeting, bold: z.boolean(), surprise: surprise.nullable() });
export type FirstContact = Readonly<z.infer<typeof firstContactSchema>>;

/** How the traps, levers, fires and lights stand. */
const lairSchema = z
  .strictObject({
    spent: numbers,
    /** The levers that stand pulled, and those that ever have. */
    pulled: numbers,
    used: numbers,
    /** Doors that will shut as soon as nobody is in the way. */
    falling: z
      .array(z.tuple([index, z.enum(DOOR_STATES)]))
      .readonly()
      .default([]),
    /** Each burning cell, and the halves of a round that it has left. */
    fires: z
      .array(z.tuple([index, count]))
      .readonly()
      .default([]),
    doused: numbers,
  })
  .readonly();
export type LairState = z.infer<typeof lairSchema>;

/** What batches count. */
const tallySchema = z.strictObject({
  opening: z.enum(OPENINGS).default('no-contact'),
  firstContact: firstContactSchema.nullable().default(null),
  alarm: alarmSchema.nullable().default(null),
  steps: count.default(0),
  caught: numbers,
  sightLost: z.array(index).default([]),
  hides: z
    .array(z.strictObject({ figure: index, cell: index, found: z.boolean() }))
    .readonly()
    .default([]),
});

/** How one side last saw doors and litter, and the enemies that it saw leave play. */
const witnessSchema = z.strictObject({
  /** Null for a secret door that the side has not found. */
  doors: z.array(z.enum(DOOR_STATES).nullable()),
  litter,
  departed: numbers,
});
export type WitnessState = z.infer<typeof witnessSchema>;

/** `sensed` has a key for each thing that a group has heard in this half. */
const accountsSchema = z.strictObject({ party: witnessSchema, foes: witnessSchema, sensed: z.array(words) });
export type Accounts = z.infer<typeof accountsSchema>;

/** All that the rules know of a run, as plain data. */
export const worldStateSchema = z.strictObject({
  round: count.default(0),
  tick: count.default(0),
  turn: turnSchema.prefault({}),
  /** Null until the run is over. */
  result: z
    .enum([...RESULTS, ...FIGHT_RESULTS])
    .nullable()
    .default(null),
  figures: z.array(figureStateSchema),
  groups: z.array(groupSchema),
  doors: z.array(z.enum(DOOR_STATES)),
  /** Doors that someone may think hard to pass, and that have been opened. */
  breached: numbers,
  /** Locks that have been forced once. */
  cracked: numbers,
  lair: lairSchema.prefault({}),
  streets: streetsSchema.prefault({}),
  litter,
  /** How many things have ever lain on the ground, which numbers the next. */
  littered: count.default(0),
  /** The last round in which anyone took a step, worked at a door or struck a blow. */
  busyRound: count.default(0),
  /** The rounds of fighting or rout since a blow was last aimed that could land. */
  lull: count.default(0),
  /** The least that the fugitives have had left to go, and when. It is kept only in a long run. */
  headway: z.strictObject({ left: z.int(), round: count }).readonly().nullable().default(null),
  /** A meeting has cut the round short. `free` is a side that has the next to itself, and `lead` says who opens one for both. */
  upset: z
    .strictObject({
      free: side.nullable(),
      lead: z
        .enum([...SIDES, 'rolled'])
        .nullable()
        .default(null),
    })
    .readonly()
    .nullable()
    .default(null),
  contactRound: moment.default(-1),
  /** The side that gained surprise at the latest opening. */
  advantage: side.nullable().default(null),
  quarry: side.nullable().default(null),
  pursued: flag,
  tally: tallySchema.prefault({}),
  draws: z.strictObject({ party: drawsSchema, foes: drawsSchema }).prefault({}),
  /** Null in a run that nobody watches. */
  accounts: accountsSchema.nullable().default(null),
});
export type WorldState = z.infer<typeof worldStateSchema>;

function copyGroup(from: GroupState): GroupState {
  const { listening, spotting } = from;
  return {
    engaged: from.engaged,
    standing: from.standing,
    checkedBy: from.checkedBy,
    goalsReached: from.goalsReached,
    broken: from.broken,
    searcherRound: from.searcherRound,
    searched: from.searched,
    secretsTried: from.secretsTried,
    listening: { round: listening.round, success: listening.success },
    spotting: { round: spotting.round, success: spotting.success },
    hiders: from.hiders,
    creepers: from.creepers,
    chart: from.chart?.slice() ?? null,
    draws: copyDraws(from.draws),
  };
}

function copyAccounts({ party, foes, sensed }: Accounts): Accounts {
  const copy = ({ doors, litter, departed }: WitnessState): WitnessState => ({
    doors: doors.slice(),
    litter,
    departed,
  });
  return { party: copy(party), foes: copy(foes), sensed: sensed.slice() };
}

export function copyWorld(from: WorldState): WorldState {
  const { turn, tally } = from;
  const figures: FigureState[] = [];
  const groups: GroupState[] = [];
  for (const figure of from.figures) figures.push(copyFigure(figure));
  for (const group of from.groups) groups.push(copyGroup(group));
  return {
    round: from.round,
    tick: from.tick,
    turn: {
      side: turn.side,
      first: turn.first,
      halvesLeft: turn.halvesLeft,
      free: turn.free,
      needsInitiative: turn.needsInitiative,
      order: turn.order,
      doorsTried: turn.doorsTried,
    },
    result: from.result,
    figures,
    groups,
    doors: from.doors.slice(),
    breached: from.breached,
    cracked: from.cracked,
    lair: from.lair,
    streets: from.streets,
    litter: from.litter,
    littered: from.littered,
    busyRound: from.busyRound,
    lull: from.lull,
    headway: from.headway,
    upset: from.upset,
    contactRound: from.contactRound,
    advantage: from.advantage,
    quarry: from.quarry,
    pursued: from.pursued,
    tally: {
      opening: tally.opening,
      firstContact: tally.firstContact,
      alarm: tally.alarm,
      steps: tally.steps,
      caught: tally.caught,
      sightLost: tally.sightLost.slice(),
      hides: tally.hides,
    },
    draws: { party: copyDraws(from.draws.party), foes: copyDraws(from.draws.foes) },
    accounts: from.accounts && copyAccounts(from.accounts),
  };
}

const BLANK_GROUP = groupSchema.parse({});
const BLANK = worldStateSchema.parse({ figures: [], groups: [], doors: [] });

/** The secret doors that a group's members know from the start. */
export function secretsKnown({ board }: Pick<Setup, 'board'>, { knowsSecrets }: Orders): number[] {
  return board.doors
    .filter(({ secret, state }) => secret && (knowsSecrets || state === 'open'))
    .map(({ id }) => id);
}

/** Everyone in place, before any die is rolled. */
export function startingWorld(setup: Setup): WorldState {
  const state = copyWorld(BLANK);
  state.doors = setup.board.startingDoors();
  for (const orders of setup.groups) {
    const group = copyGroup(BLANK_GROUP);
    const secrets = secretsKnown(setup, orders);
    group.engaged =
      orders.side === 'neutral' ||
      orders.plan === 'flee' ||
      orders.plan === 'pursue' ||
      orders.plan === 'fight';
    if (!orders.knowsMap) group.chart = blankChart(setup.board.size);
    state.groups.push(group);
    for (const profile of orders.members) {
      const figure = startingFigure(profile, orders, secrets);
      // Until it comes, it is off the board as one that the GM has removed is.
      figure.duty.awaited = orders.arrives > 0;
      if (figure.duty.awaited) figure.fate = 'stayed';
      state.figures.push(figure);
    }
  }
  return state;
}
