import * as z from 'zod';
import { CHECK_KINDS } from '../rules/group-checks.ts';
import { NOISES } from '../rules/noise.ts';
import {
  ALERTNESS,
  DISPOSITIONS,
  FATES,
  FIGHT_RESULTS,
  GAITS,
  LIGHT_STATES,
  LOAD_KINDS,
  OPENINGS,
  RESULTS,
  SIDES,
  SKILLS,
  STANCES,
} from '../rules/terms.ts';
import { AIMS } from './commands.ts';
import { count, index, meeting, point, signKind, surprise, words } from './fields.ts';
import { LAIR_EVENTS } from './lair-events.ts';
import { SCENT_STATES } from './streets.ts';
import type { PointOfView } from './view.ts';

// Saved games hold events as they were shown, so a field that is added later must be optional.

/** `held` is a door that would not give, `cracked` a lock forced once of the two times it takes. */
const doorChange = z.enum([
  'opened',
  'unlocked',
  'shut',
  'spiked',
  'forced',
  'cracked',
  'picked',
  'lifted',
  'held',
  'found',
]);
export type DoorChange = z.infer<typeof doorChange>;

/** Where something lies for a listener, by the way that it last moved. */
const bearing = z.enum([
  'ahead',
  'ahead-right',
  'right',
  'behind-right',
  'behind',
  'behind-left',
  'left',
  'ahead-left',
]);
export type Bearing = z.infer<typeof bearing>;

export type Surprise = z.infer<typeof surprise>;

export type Meeting = z.infer<typeof meeting>;

/** In a side's account: the enemy that it lost from sight, or saw leave play, was in flight. */
const fleeing = z.boolean().optional();
const side = z.enum(SIDES);
const names = z.array(words);
const dice = z.array(count);

/** Round 0 holds what is true at the start. */
const event = z.object({ round: count });
/** `reason` is the mind's own. The other side is never given it. */
const deed = event.extend({ figure: words, reason: words.optional() });

export const eventSchema = z.discriminatedUnion('type', [
  /** A side's half of a round begins. */
  event.extend({ type: z.literal('turn'), side, free: z.boolean() }),
  deed.extend({ type: z.literal('disposition'), disposition: z.enum(DISPOSITIONS), die: count.nullable() }),
  /** `dice` is empty unless the gait is rolled; `points` includes the remainder of the rate. */
  deed.extend({ type: z.literal('gait'), gait: z.enum(GAITS), dice, points: count }),
  /**
   * One leg of a move, from the cell where the leg starts. A move is split wherever something else
   * happens during it. The other side gets only the stretches that it saw, without `points`.
   */
  deed.extend({
    type: z.literal('move'),
    path: z.array(point).min(1),
    points: count.optional(),
    gait: z.enum(GAITS).optional(),
    aim: z.enum(AIMS).optional(),
    target: words.optional(),
  }),
  /** A figure stands still on purpose. */
  deed.extend({ type: z.literal('waited') }),
  deed.extend({ type: z.enum(['sighted', 'lost-sight']), target: words, at: point, fleeing }),
  deed.extend({ type: z.literal('noise'), noise: z.enum(NOISES), loud: z.boolean(), at: point }),
  /** A group heard something or saw a glow. `figure` is its nearest member, and `place` is only rough. */
  deed.extend({
    type: z.literal('sensed'),
    group: words,
    sign: signKind,
    loud: z.boolean(),
    place: point,
    bearing,
  }),
  /** `about` finishes the phrase "rolls to ...". No side is told of a secret check. */
  event.extend({
    type: z.literal('check'),
    group: words,
    skill: z.enum([...SKILLS, 'agility', 'search', 'temptation', 'point']),
    kind: z.enum(CHECK_KINDS),
    about: words,
    rolls: z.array(z.object({ figure: words, skill: count, die: count })).min(1),
    success: z.boolean(),
    secret: z.boolean(),
  }),
  deed.extend({
    type: z.literal('heaved'),
    helpers: names,
    strength: count,
    weight: count,
    success: z.boolean(),
  }),
  /** `figure` is null for a side that saw the door move but not who moved it. */
  deed.extend({
    type: z.literal('door'),
    figure: words.nullable(),
    door: index,
    at: point,
    change: doorChange,
    portcullis: z.boolean(),
  }),
  /** Told allies what it knows. */
  deed.extend({ type: z.literal('called'), loud: z.boolean(), heardBy: names, howl: z.boolean().optional() }),
  deed.extend({ type: z.literal('hid'), at: point, fleeing, crowd: z.boolean().optional() }),
  deed.extend({ type: z.enum(['ambushing', 'scattered', 'stumbled', 'escaped']), at: point, fleeing }),
  deed.extend({
    type: z.literal('searched'),
    at: point,
    found: words.nullable(),
    crowd: z.boolean().optional(),
  }),
  /** `cells` is the ground that only the peek showed, and `seen` the enemies on it. */
  deed.extend({
    type: z.literal('peeked'),
    cells: z.array(index),
    seen: z.array(z.object({ figure: words, at: point, alertness: z.enum(ALERTNESS) })),
  }),
  /** A hidden or unseen enemy is discovered. */
  deed.extend({ type: z.literal('found'), target: words, at: point, by: z.enum(['spot', 'bump', 'scent']) }),
  deed.extend({ type: z.enum(['dropped', 'tempted']), load: z.enum(LOAD_KINDS), at: point }),
  deed.extend({ type: z.literal('lured'), at: point }),
  deed.extend({ type: z.literal('light'), state: z.enum(LIGHT_STATES) }),
  deed.extend({ type: z.literal('tired'), rate: count }),
  deed.extend({
    type: z.enum(['searcher-left', 'gave-up', 'rejoined', 'arming', 'ready', 'binding', 'lost-move']),
  }),
  /** `by` is null for a sleeper woken by noise. */
  deed.extend({ type: z.literal('woke'), by: words.nullable() }),
  /** With `atBay`, fights are on, and the fugitive stays in play. */
  deed.extend({ type: z.literal('caught'), by: words, at: point, atBay: z.optional(z.literal(true)) }),
  /** A catch that did not hold. */
  deed.extend({ type: z.literal('wriggled'), by: words, at: point }),
  /** `figure` walked into it, and `target` is the enemy that it met. Only the first contact is the opening. */
  deed.extend({
    type: z.literal('contact'),
    target: words,
    meeting,
    bold: z.boolean(),
    opening: z.enum(OPENINGS).exclude(['no-contact']),
    surprised: z.array(z.object({ figure: words, why: surprise })),
  }),
  event.extend({ type: z.literal('initiative'), party: count, foes: count, winner: side }),
  event.extend({ type: z.literal('plan'), group: words, plan: z.enum(STANCES) }),
  deed.extend({
    type: z.literal('attack'),
    target: words,
    missile: z.boolean(),
    die: count,
    bonus: z.int(),
    armourClass: count,
    /** Why the bonus is higher than the attacker's own. */
    edges: z.array(z.enum(['behind', 'surprised', 'bold', 'held'])),
    /** The part of the armour class that is cover. */
    cover: count.optional(),
    /** Zero on a miss. */
    damage: count,
  }),
  /** `by` is a figure, or with `mishap`, a trap, a lever or a fire. */
  deed.extend({ type: z.literal('down'), by: words, at: point, fleeing, mishap: z.boolean().optional() }),
  ...LAIR_EVENTS,
  /** A tracker has the trail, is thrown by a trick in it, or comes to where it breaks off. */
  deed.extend({ type: z.literal('scent'), at: point, state: z.enum(SCENT_STATES) }),
  /** `figure`, who stands `at`, asks a bystander the way, and may be pointed `to` where the quarry was last seen. */
  deed.extend({ type: z.literal('asked'), target: words, at: point, to: point.nullable() }),
  /** `dice` is empty when a group retreats at its share of losses. */
  event.extend({
    type: z.literal('morale'),
    group: words,
    cause: z.enum(['first-loss', 'half-strength', 'losses']),
    dice,
    morale: count,
    holds: z.boolean(),
  }),
  /** `quarry` is the side that fled, if any did. */
  event.extend({
    type: z.literal('end'),
    result: z.enum([...RESULTS, ...FIGHT_RESULTS]),
    quarry: side.nullable(),
    caught: names,
    escaped: names,
    eluded: names,
    figures: z.array(z.object({ name: words, side, fate: z.enum(FATES) })).optional(),
    fights: z.boolean().optional(),
    /** In a side's account, the result and the figures are only what that side knows. */
    knownTo: side.optional(),
  }),
]);

export type GameEvent = z.infer<typeof eventSchema>;

type Undated<Event> = Event extends unknown ? Omit<Event, 'round'> : never;

export type Happening = Undated<GameEvent>;

/** The same stretch of a run, as each point of view has it. */
export type Told = Record<PointOfView, GameEvent[]>;

export type EventOf<Type extends GameEvent['type']> = GameEvent & { type: Type };
