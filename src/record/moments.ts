import * as z from 'zod';
import type { Encounter } from '../encounter/encounter.ts';
import { eventSchema, type GameEvent, type Told } from '../knowledge/events.ts';
import { index } from '../knowledge/fields.ts';
import {
  type Frame,
  frameSchema,
  isSame,
  lairSchema,
  number,
  poseSchema,
  sideFrameSchema,
} from '../knowledge/frame.ts';
import type { PointOfView } from '../knowledge/view.ts';

const lair = lairSchema.partial();

/** What differs from the frame before. Objects are merged, and anything else is replaced. */
const changesSchema = frameSchema
  .extend({
    figures: z.record(number, poseSchema.partial()),
    lair,
    party: sideFrameSchema.extend({ lair }).partial(),
    foes: sideFrameSchema.extend({ lair }).partial(),
  })
  .partial();

/** A number stands for that event of the referee's, where a side was told the same. */
const account = z.array(z.union([index, eventSchema]));

/** One command's worth of a game, as it was shown. */
export const momentSchema = z.object({
  referee: z.array(eventSchema),
  party: account,
  foes: account,
  changes: changesSchema,
});
export type StoredMoment = z.infer<typeof momentSchema>;

type Fields = Record<string, unknown>;

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function differences(before: Fields, after: Fields): Fields {
  const changes: Fields = {};
  for (const key in after) {
    const old = before[key];
    const now = after[key];
    if (old === now) continue;
    if (hasFields(old) && hasFields(now)) {
      const within = differences(old, now);
      if (Object.keys(within).length > 0) changes[key] = within;
    } else if (!isSame(old, now)) changes[key] = now;
  }
  return changes;
}

function merged(before: Fields, changes: Fields): Fields {
  const after = { ...before };
  for (const [key, now] of Object.entries(changes)) {
    const old = before[key];
    after[key] = hasFields(old) && hasFields(now) ? merged(old, now) : now;
  }
  return after;
}

/** With no frame before it, a moment holds the whole of its own. */
export function momentOf(told: Told, before: Frame | null, after: Frame): StoredMoment {
  const shortened = (event: GameEvent): number | GameEvent => {
    const same = told.referee.findIndex((whole) => isSame(whole, event));
    return same < 0 ? event : same;
  };
  const { referee, party, foes } = told;
  return {
    referee,
    party: party.map(shortened),
    foes: foes.map(shortened),
    changes: before === after ? {} : differences(before ?? {}, after),
  };
}

export function toldIn({ referee, party, foes }: StoredMoment): Told {
  const whole = (event: number | GameEvent): GameEvent[] =>
    typeof event === 'number' ? referee.slice(event, event + 1) : [event];
  return { referee, party: party.flatMap(whole), foes: foes.flatMap(whole) };
}

export function toldThrough(moments: readonly StoredMoment[]): Told {
  const all = moments.map(toldIn);
  const of = (pointOfView: PointOfView): GameEvent[] => all.flatMap((told) => told[pointOfView]);
  return { referee: of('referee'), party: of('party'), foes: of('foes') };
}

/** The frame after each moment. They share whatever did not change. */
export function framesOf(moments: readonly StoredMoment[]): Frame[] {
  let frame: Fields = {};
  return moments.map(({ changes }) => {
    frame = merged(frame, changes);
    return frame as Frame;
  });
}

/** What an encounter has been told since so many events, which are then counted up to date. */
export function toldSince(encounter: Encounter, counts: Record<PointOfView, number>): Told {
  const fresh = (pointOfView: PointOfView): GameEvent[] => {
    const events = encounter.events(pointOfView).slice(counts[pointOfView]);
    counts[pointOfView] += events.length;
    return events;
  };
  return { referee: fresh('referee'), party: fresh('party'), foes: fresh('foes') };
}
