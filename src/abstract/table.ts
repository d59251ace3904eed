import { CHASE_LIMITS } from './refusal.ts';

/** The 2d6 table, and what each setting makes of a roll. */

const CATCHES = ['rout', 'rear-attack', 'fighting-retreat', 'gap-closed'] as const;
export type Catch = (typeof CATCHES)[number];

const GETAWAYS = ['still-lurking', 'lost-equipment', 'exhausted', 'unscathed'] as const;
export const ESCAPES = [...GETAWAYS, 'safe-haven'] as const;

export const ENDINGS = [...CATCHES, ...ESCAPES] as const;
export type Ending = (typeof ENDINGS)[number];

export function isCatch(ending: Ending | null): ending is Catch {
  return CATCHES.some((name) => name === ending);
}

export const SETTINGS = ['dungeon', 'city', 'outdoors', 'overland'] as const;
export type Setting = (typeof SETTINGS)[number];

export type Kept = readonly [high: number, low: number];

interface Country {
  /** What the starting distance is measured in. */
  readonly distance: 'feet' | 'yards';
  /** What ground and the haven are measured in. */
  readonly unit: string;
  /** The least by which ground can differ. */
  readonly stride: number;
  readonly ground: (kept: Kept) => number;
}

export const COUNTRY: Record<Setting, Country> = {
  dungeon: { distance: 'feet', unit: 'room', stride: 1, ground: ([high]) => high },
  city: { distance: 'feet', unit: 'street', stride: 1, ground: ([, low]) => low },
  outdoors: { distance: 'yards', unit: 'yard', stride: 10, ground: ([high, low]) => (high + low) * 10 },
  overland: { distance: 'yards', unit: 'landmark', stride: 1, ground: () => 1 },
};

const FEET_PER_YARD = 3;

/** A gap on a map as a starting distance. */
export function distanceIn(setting: Setting, feet: number): number {
  const distance = COUNTRY[setting].distance === 'feet' ? feet : Math.floor(feet / FEET_PER_YARD);
  return Math.min(distance, CHASE_LIMITS.distance);
}

/** The same starting distance in another setting's unit, close enough that changing back restores it. */
export function convertDistance(distance: number, from: Setting, to: Setting): number {
  if (COUNTRY[from].distance === COUNTRY[to].distance) return distance;
  return COUNTRY[to].distance === 'yards'
    ? Number((distance / FEET_PER_YARD).toFixed(2))
    : Number((distance * FEET_PER_YARD).toFixed(1));
}

export const DISTANCE_PER_DIE = 60;

export function extraDiceFor(distance: number): number {
  return Math.floor(distance / DISTANCE_PER_DIE);
}

export function bestTwo(dice: readonly number[]): Kept {
  const [high, low] = dice.toSorted((a, b) => b - a);
  return [high, low];
}

export function totalOf([high, low]: Kept, modifier: number): number {
  return Math.min(12, Math.max(2, high + low + modifier));
}

/** Null for a 6, 7 or 8: the chase goes on. */
export function readTable(total: number): Ending | null {
  if (total <= 5) return CATCHES[total - 2];
  return total >= 9 ? GETAWAYS[total - 9] : null;
}
