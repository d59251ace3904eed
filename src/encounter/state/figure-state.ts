import * as z from 'zod';
import { NOWHERE } from '../../board/layout.ts';
import { count, index, indexOrNone, moment, words } from '../../knowledge/fields.ts';
import { biddingSchema } from '../../knowledge/lair.ts';
import { copyNews, newsSchema } from '../../knowledge/news.ts';
import type { Orders, Profile } from '../../rules/cast.ts';
import {
  ALERTNESS,
  DISPOSITIONS,
  FATES,
  GAITS,
  LIGHT_STATES,
  LOAD_KINDS,
  STANCES,
} from '../../rules/terms.ts';
import { copyDraws, drawsSchema } from './draws.ts';

// These fields are also the snapshot of a saved game. One that is added needs a default, and none is renamed.

const flag = z.boolean().default(false);
const gait = z.enum(GAITS).nullable().default(null);

/** The move that it is making, or last made. */
const moveSchema = z.strictObject({
  /** It has yet to finish its move in this half of the round. */
  open: flag,
  gait,
  /** The gait of its last move, if that took it anywhere. */
  lastGait: gait,
  points: count.default(0),
  /** In half points. */
  spent: count.default(0),
  start: indexOrNone.default(NOWHERE),
  stepped: flag,
  /** An enemy has come into view during this walk. */
  startled: flag,
  /** The attacks that it has made. */
  blows: count.default(0),
});

const concealmentSchema = z.strictObject({
  /** It has gone to ground. It is `hidden` too, unless someone watched it do so or has found it since. */
  hiding: flag,
  hidden: flag,
  wellHidden: flag,
  ambushing: flag,
  /** The enemies that have had a line to it since it took its post. */
  exposedTo: z.array(index).readonly().default([]),
  /** The enemies that know where it lies in wait. */
  locatedBy: z.array(index).readonly().default([]),
  /** The groups that have had their one check against its hiding spot. */
  passedBy: z.array(index).readonly().default([]),
});

const conditionsSchema = z.strictObject({
  /** It has spent its move arming, and is ready when the next begins. */
  armed: flag,
  surprised: flag,
  /** It has been caught, and must spend its next move fighting. */
  atBay: flag,
  /** The round in which it burst into a room. */
  boldRound: moment.default(-1),
  /** Moves that it will lose. */
  heldUp: count.default(0),
  /** What it loses them to is tying up a captive. */
  binding: flag,
  /** The moves that it will lose to a net or a pit. It is `snared` until it next has one. */
  held: count.default(0),
  snared: flag,
  /** The moves that it will sleep through, whatever the noise. */
  slumber: count.default(0),
  burntRound: moment.default(-1),
  /** The round in which it wriggled free, for the rest of which nobody gets a grip on it. */
  freedRound: moment.default(-1),
  fatigue: count.default(0),
  rolledInARow: count.default(0),
});

/** How far it has got with its stance. */
const dutySchema = z.strictObject({
  searcher: flag,
  gaveUp: flag,
  arrived: flag,
  /** It has had a move since it took to its heels. */
  hasFled: flag,
  /** It has taken to its heels at some time. */
  everFled: flag,
  /** Its group has met the enemy, and it has not learnt of that. */
  outOfTouch: flag,
  captives: count.default(0),
  /** It has yet to come onto the board. */
  awaited: flag,
});

const kitSchema = z.strictObject({
  light: z.enum(LIGHT_STATES).default('doused'),
  load: z
    .strictObject({ points: count, kind: z.enum(LOAD_KINDS) })
    .readonly()
    .nullable()
    .default(null),
  spikes: count.default(0),
  obstacles: count.default(0),
  lures: count.default(0),
  wriggles: count.default(0),
  /** The number of a power, for each time that it has been used. */
  powersUsed: z.array(index).readonly().default([]),
});

export const figureStateSchema = z.strictObject({
  at: index,
  /** The direction of its last step or blow, or -1. */
  facing: indexOrNone.max(7).default(-1),
  stance: z.enum(STANCES),
  fate: z.enum(FATES).nullable().default(null),
  disposition: z.enum(DISPOSITIONS).default('vigilant'),
  alertness: z.enum(ALERTNESS).default('ready'),
  hp: z.int().default(0),
  fullHp: count.default(0),
  /** Its cell is lit. */
  lit: z.boolean().default(true),
  /** Why it last did what it did. It is shown, and no rule reads it. */
  reason: words.nullable().default(null),
  move: moveSchema.prefault({}),
  concealment: concealmentSchema.prefault({}),
  conditions: conditionsSchema.prefault({}),
  duty: dutySchema.prefault({}),
  kit: kitSchema.prefault({}),
  news: newsSchema.prefault({}),
  bidding: biddingSchema.prefault({}),
  draws: drawsSchema,
});

export type FigureState = z.infer<typeof figureStateSchema>;

/** Every key is spelt out: a spread gives each copy a shape of its own, which slows every run. */
export function copyFigure(from: FigureState): FigureState {
  const { move, concealment, conditions, duty, kit } = from;
  return {
    at: from.at,
    facing: from.facing,
    stance: from.stance,
    fate: from.fate,
    disposition: from.disposition,
    alertness: from.alertness,
    hp: from.hp,
    fullHp: from.fullHp,
    lit: from.lit,
    reason: from.reason,
    move: {
      open: move.open,
      gait: move.gait,
      lastGait: move.lastGait,
      points: move.points,
      spent: move.spent,
      start: move.start,
      stepped: move.stepped,
      startled: move.startled,
      blows: move.blows,
    },
    concealment: {
      hiding: concealment.hiding,
      hidden: concealment.hidden,
      wellHidden: concealment.wellHidden,
      ambushing: concealment.ambushing,
      exposedTo: concealment.exposedTo,
      locatedBy: concealment.locatedBy,
      passedBy: concealment.passedBy,
    },
    conditions: {
      armed: conditions.armed,
      surprised: conditions.surprised,
      atBay: conditions.atBay,
      boldRound: conditions.boldRound,
      heldUp: conditions.heldUp,
      binding: conditions.binding,
      held: conditions.held,
      snared: conditions.snared,
      slumber: conditions.slumber,
      burntRound: conditions.burntRound,
      freedRound: conditions.freedRound,
      fatigue: conditions.fatigue,
      rolledInARow: conditions.rolledInARow,
    },
    duty: {
      searcher: duty.searcher,
      gaveUp: duty.gaveUp,
      arrived: duty.arrived,
      hasFled: duty.hasFled,
      everFled: duty.everFled,
      outOfTouch: duty.outOfTouch,
      captives: duty.captives,
      awaited: duty.awaited,
    },
    kit: {
      light: kit.light,
      load: kit.load,
      spikes: kit.spikes,
      obstacles: kit.obstacles,
      lures: kit.lures,
      wriggles: kit.wriggles,
      powersUsed: kit.powersUsed,
    },
    news: copyNews(from.news),
    bidding: from.bidding,
    draws: copyDraws(from.draws),
  };
}

const BLANK = figureStateSchema.parse({ at: 0, stance: 'guard' });

export function startingFigure(profile: Profile, orders: Orders, secrets: readonly number[]): FigureState {
  const state = copyFigure(BLANK);
  const { kit } = state;
  state.at = profile.start;
  state.stance = orders.plan;
  state.news.secrets = secrets;
  kit.light = profile.light > 0 ? 'lit' : 'doused';
  kit.load = profile.load;
  kit.spikes = profile.spikes;
  kit.obstacles = profile.obstacles;
  kit.lures = profile.lures;
  kit.wriggles = profile.wriggles;
  return state;
}
