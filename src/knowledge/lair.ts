import * as z from 'zod';
import type { Loopholes } from '../board/cover.ts';
import { NOWHERE } from '../board/layout.ts';
import type { Lever, Trap } from '../rules/lair.ts';
import { ENTRIES, PACES, STANCES } from '../rules/terms.ts';
import { index, indexOrNone } from './fields.ts';

// Both of these are stored, and are replaced whole, so copies share them.

const numbers = z.array(index).readonly().default([]);
const flag = z.boolean().default(false);

/** What one figure has found out about a lair. Its own side's traps and levers need no finding. */
export const findingsSchema = z
  .strictObject({
    traps: numbers,
    /** The traps that it knows will not spring again. */
    spent: numbers,
    levers: numbers,
    /** The levers that it last saw pulled. */
    pulled: numbers,
    /** The cells that it last saw burning. */
    fires: numbers,
  })
  .readonly();
export type Findings = z.infer<typeof findingsSchema>;

/** How one figure stands with its group's standing orders, which are numbered as in the file. */
export const biddingSchema = z
  .strictObject({
    /** Those whose moment it knows has come, and those that it has taken up. */
    due: numbers,
    taken: numbers,
    /** Those that it has yet to carry out, the next first. */
    errands: numbers,
    holds: flag,
    keepsBack: flag,
    /** Where its last errand left it. */
    post: indexOrNone.default(NOWHERE),
    /** It has fallen back, and lies in wait again. */
    regrouped: flag,
    plan: z.enum(STANCES).nullable().default(null),
    pace: z.enum(PACES).nullable().default(null),
    entry: z.enum(ENTRIES).nullable().default(null),
  })
  .readonly();
export type Bidding = z.infer<typeof biddingSchema>;

/** A lair as one figure knows it. */
export interface KnownLair {
  /** Its own side's and those that it has found, unless it knows them to be spent. */
  readonly traps: readonly Trap[];
  /** How many of the enemy's it has met, sprung or not. */
  readonly trapsMet: number;
  readonly levers: readonly { readonly lever: Lever; readonly pulled: boolean }[];
  readonly fires: readonly number[];
  /** The cells behind slits, if its map shows them. */
  readonly loopholes: Loopholes;
}
