import * as z from 'zod';
import { DOOR_STATES } from '../board/layout.ts';
import { TRAP_SYMBOLS } from '../rules/lair.ts';
import { ALLEGIANCES, FATES, LIGHT_STATES, LOAD_KINDS, SIDES } from '../rules/terms.ts';
import { count, index, litterKind, point, signKind, words } from './fields.ts';
import { BADGES } from './view.ts';

// Saved games hold frames as they were shown, so a field that is added later must be optional.

const badge = z.enum(BADGES).nullable();
const doorState = z.enum(DOOR_STATES);
const litter = z.array(z.object({ kind: litterKind, at: point }));
/** Keyed by number, so that a change to one entry can be stored alone. */
export const number = z.string().regex(/^\d{1,6}$/);

const points = z.array(point);
export const lairSchema = z.object({
  traps: z.array(
    z.object({
      name: words,
      symbol: z.enum(TRAP_SYMBOLS),
      cells: points,
      owner: z.enum(SIDES),
      spent: z.boolean(),
    }),
  ),
  levers: z.array(z.object({ id: index, name: words, at: point, pulled: z.boolean() })),
  fires: points,
  doused: points,
});
/** Left out where nothing has been prepared. */
const lair = lairSchema.optional();

/** Left out where nobody tracks. */
const scent = z.array(z.array(index).readonly()).optional();

/** How one figure stands and looks. */
export const poseSchema = z.object({
  name: words,
  icon: words.nullable(),
  group: words,
  side: z.enum(ALLEGIANCES),
  at: point,
  badge,
  fate: z.enum(FATES).nullable(),
  inPlay: z.boolean(),
  /** The GM has taken it off the board. */
  removed: z.boolean(),
  lightFeet: count,
  light: z.enum(LIGHT_STATES),
  sightless: z.boolean(),
  darkvision: z.number().min(0),
  rate: count,
  wounded: z.boolean(),
  /** Those left and those that it began with, where there are fights. */
  hp: z.tuple([count, count]).nullable(),
  mayMove: z.boolean(),
  pointsLeft: z.int().nullable(),
  sees: z.array(index),
  reason: words.nullable(),
  load: z.enum(LOAD_KINDS).nullable(),
  spikes: count,
  obstacles: count,
  lures: count,
  /** It is after the quarry. */
  hunts: z.boolean(),
  /** The other side senses it now, or saw it leave play. */
  shown: z.boolean(),
  seemingBadge: badge,
  seemingRate: count,
  /** Where and in which round the other side last saw it, once it no longer does. */
  lastSeen: z.tuple([point, count]).nullable(),
  /** The other side knows where it was, as by its shot, but has never made it out. */
  unmet: z.boolean().optional(),
  /** Its badge as its own side would give it, which cannot tell that a hider is watched. */
  ownBadge: badge,
  /** The sides that see it, if it is a bystander. */
  shownTo: z.array(z.enum(SIDES)).optional(),
});
export type Pose = z.infer<typeof poseSchema>;

/** What one side knows, apart from figures. */
export const sideFrameSchema = z.object({
  doors: z.record(number, doorState.nullable()),
  litter,
  lair,
  scent,
  signs: z.array(z.object({ sign: signKind, place: point, round: count })),
  /** The side that it takes to be the quarry. */
  quarry: z.enum(SIDES).optional(),
  knowsMap: z.boolean(),
  /** The cells that it has seen, 32 to a number. */
  chart: z.record(number, z.int32()),
});
export type SideFrame = z.infer<typeof sideFrameSchema>;

/** A way that pursuers still think the quarry may have taken, as far as a runner could have gone along it. */
const hunchSchema = z.object({ path: z.array(index), leadsOut: z.boolean() });
export type Hunch = z.infer<typeof hunchSchema>;

/** One moment of a run, from which each point of view is drawn without any rule. */
export const frameSchema = z.object({
  round: count,
  turn: z.enum(SIDES).nullable(),
  quarry: z.enum(SIDES),
  figures: z.record(number, poseSchema),
  doors: z.record(number, doorState),
  litter,
  lair,
  scent,
  party: sideFrameSchema,
  foes: sideFrameSchema,
  hunches: z.array(hunchSchema),
  /** The hiding spots that the pursuers have searched. */
  searched: z.array(index),
});
export type Frame = z.infer<typeof frameSchema>;
