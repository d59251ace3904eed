import * as z from 'zod';
import type { Cell } from '../board/layout.ts';
import { count, index } from './fields.ts';

export const SCENT_STATES = ['found', 'doubled', 'baited', 'water', 'crowd', 'ends'] as const;

/** A trail doubles back where it retraces so many cells. */
export const DOUBLING_CELLS = 3;

/** The stretch of trail that one tracker last made out. */
export const scentSchema = z
  .strictObject({
    tracker: index,
    /** From where it stood, as far as its steady rate would take it. */
    path: z.array(index).min(1).readonly(),
    round: count,
    /** The round in which the last of it was laid. */
    laid: count,
    /** Whether the trail goes on from there, is foiled by food or by doubling back, or ends. */
    beyond: z.enum(['on', 'foiled', 'ends']),
  })
  .readonly();
export type Scent = z.infer<typeof scentSchema>;

/** What a figure can tell of trails, crowds and bystanders. */
export interface Streetwise {
  readonly scent: Scent | null;
  /** It has seen, or been told of, an enemy of a kind that tracks, or was last seen by one. */
  readonly knowsOfTrackers: boolean;
  /** Where it was before the run began, and the rate of the fastest tracker that saw it there. */
  readonly lastSeen: { readonly cell: Cell; readonly rate: number } | null;
  /** Whether a bystander has pointed its group to that very cell. */
  wasPointedTo(cell: Cell): boolean;
  /** Where the bystanders stand whom it sees, and whom its group has yet to ask. */
  toAsk(): Cell[];
}
