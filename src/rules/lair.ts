import type { DiceExpression } from '../dice/expression.ts';
import type { Entry, Pace, Side, Stance } from './terms.ts';

/** The points that it takes, beyond the step, to cross a trap that has been found. */
export const CARE = 3;
export const FIRE = { damage: { count: 1, sides: 6, bonus: 0 }, lightFeet: 15 } as const;
/** How long one who is put to sleep sleeps, if nobody wakes or wounds it. */
export const SLUMBER_ROUNDS = 10;

export const LOUDNESSES = ['loud', 'faint'] as const;
export const SIZES = ['small', 'medium', 'large'] as const;

/** What a trap, a lever, a power or a hit does. Cells and doors are the board's numbers. */
export interface Effects {
  readonly damage: DiceExpression | null;
  readonly holds: number;
  readonly sleeps: boolean;
  readonly heals: DiceExpression | null;
  readonly noise: (typeof LOUDNESSES)[number] | null;
  /** The leaves of one doorway move together. */
  readonly door: {
    readonly leaves: readonly number[];
    readonly state: 'open' | 'shut' | 'stuck' | 'locked';
  } | null;
  readonly burns: number;
  readonly douses: boolean;
  readonly save: number;
}

export function doesHarm({ damage, holds, sleeps, burns }: Effects): boolean {
  return damage !== null || holds > 0 || sleeps || burns > 0;
}

export const TRAP_SYMBOLS = ['pit', 'net', 'alarm', 'oil', 'portcullis', 'gas', 'blade'] as const;
export type TrapSymbol = (typeof TRAP_SYMBOLS)[number];

/** What a trap looks like follows from what it does. */
export function symbolOf({ damage, holds, sleeps, burns, door }: Effects): TrapSymbol {
  if (burns > 0) return 'oil';
  if (door) return 'portcullis';
  if (sleeps) return 'gas';
  if (holds > 0) return damage ? 'pit' : 'net';
  return damage ? 'blade' : 'alarm';
}

interface Device {
  /** Its place in its list. */
  readonly id: number;
  readonly name: string;
  readonly owner: Side;
  /** Where its effects fall, if that is not where it is. */
  readonly area: readonly number[] | null;
  readonly effects: Effects;
}

export interface Trap extends Device {
  readonly cells: readonly number[];
  readonly rearms: boolean;
}

export interface Lever extends Device {
  readonly cell: number;
}

export interface Power {
  readonly name: string;
  readonly range: number;
  readonly radius: number;
  readonly uses: number;
  readonly effects: Effects;
}

export type When =
  | { readonly kind: 'start' | 'alarm' | 'contact' }
  | { readonly kind: 'round' | 'within' | 'losses'; readonly number: number }
  | { readonly kind: 'enters'; readonly cells: readonly number[] };

/** A task that takes walking, and so waits its turn. */
export type Errand =
  | { readonly kind: 'goTo' | 'fallBack'; readonly cells: readonly number[] }
  /** `cell` is where the first of them is expected to be. */
  | { readonly kind: 'fetch'; readonly names: readonly string[]; readonly cell: number }
  | { readonly kind: 'pull'; readonly lever: Lever };

export type Task =
  | Errand
  | { readonly kind: 'hold' | 'keep-back' }
  | { readonly kind: 'plan'; readonly plan: Stance }
  | { readonly kind: 'pace'; readonly pace: Pace }
  | { readonly kind: 'entry'; readonly entry: Entry };

export function isErrand(task: Task | undefined): task is Errand {
  return task !== undefined && ['goTo', 'fallBack', 'fetch', 'pull'].includes(task.kind);
}

export interface StandingOrder {
  readonly when: When;
  /** The names of the figures that it is for. */
  readonly who: readonly string[];
  readonly task: Task;
  /** The order as a sentence. */
  readonly words: string;
}
