import * as z from 'zod';
import { MOST_CELLS } from '../board/layout.ts';
import { NOISES } from '../rules/noise.ts';
import { LOAD_KINDS } from '../rules/terms.ts';

// The parts from which commands, events and states are described. Saved games are checked against them.

/** A figure, group, door or cell, by its number. */
export const index = z.int().min(0).max(MOST_CELLS);
/** The same, or -1 for none. */
export const indexOrNone = z.int().min(-1).max(MOST_CELLS);
export const count = z.int().min(0);
/** A round or a tick, or -1 for never. */
export const moment = z.int().min(-1);
export const point = z.tuple([index, index]).readonly();
export const words = z.string().max(1000);
export const signKind = z.enum([...NOISES, 'glow', 'stir', 'scent']);
export const litterKind = z.enum([...LOAD_KINDS, 'obstacle']);
export const surprise = z.enum(['asleep', 'distracted', 'arming', 'ambushed']);
/** How the sides met. The first three are ambushes that sprang, and `seen` is one that had been located. */
export const meeting = z.enum(['corner', 'hiding-spot', 'unseen', 'seen', 'side-by-side', 'closed-in']);
