import * as z from 'zod';
import { eventSchema, type GameEvent, type Told } from '../knowledge/events.ts';
import { index } from '../knowledge/fields.ts';
import {
  type Frame,
  frameSchema,
  lairSchema,
  number,
  poseSchema,
  sideFrameSchema,
} from '../knowledge/frame.ts';
import { isSame } from '../knowledge/sameness.ts';
import type { PointOfView } from '../knowledge/view.ts';
import { type Fields, hasFields } from './differences.ts';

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

function merged(before: Fields, changes: Fields): Fields {
  const after = { ...before };
  for (const [key, now] of Object.entries(changes)) {
    const old = before[key];
    after[key] = hasFields(old) && hasFields(now) ? merged(old, now) : now;
  }
  return after;
}

function shortened(events: readonly GameEvent[], referee: readonly GameEvent[]): (number | GameEvent)[] {
  const account: (number | GameEvent)[] = [];
  for (const event of events) {
    let same = referee.indexOf(event);
    if (same < 0) same = referee.findIndex((whole) => whole.type === event.type && isSame(whole, event));
    account.push(same < 0 ? event : same);
  }
  return account;
}

export function momentOf({ referee, party, foes }: Told, changes: Fields): StoredMoment {
  return { referee, party: shortened(party, referee), foes: shortened(foes, referee), changes };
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
