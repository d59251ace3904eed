import * as z from 'zod';
import { DICE_PATTERN } from '../dice/expression.ts';

// The parts from which the file's schema is made.

export const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
export const point = z.tuple([z.int(), z.int()]);
/** Far enough off the map for any crop, and near enough for the geometry to stay exact. */
export const coordinate = z.number().min(-2000).max(2000);
export const feet = z.number().min(0).max(10_000);
export const skill = whole(0, 6);
export const dice = z.union([whole(1, 9999), z.string().regex(DICE_PATTERN)]);
export const name = z.string().min(1).max(200);
