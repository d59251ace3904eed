import { OPENING } from './step-cost.ts';

/** What a figure expects a door to cost, in half points. From `HARD` up it takes a check. */
export const TOLL = {
  open: 0,
  shut: OPENING,
  HARD: 20,
  portcullis: 20,
  stuck: 30,
  locked: 56,
  /** It knows of the door, and of no way through. */
  BARRED: 254,
  /** A secret door that it has not found. */
  WALL: 255,
} as const;

/** One for each of `Board.doors`. */
export type Tolls = readonly number[];
