import type { Stream } from '../dice/dice.ts';
import { ChaseRefusal } from './refusal.ts';

/** The dice of one step, by what they are rolled for. */
export type Streams = (purpose: string) => Stream;

/** The checks that a roll or a try at hiding may call for, named as their streams are. */
export const CHECKS = ['hide', 'encounter', 'morale', 'slot', 'constitution'] as const;
export type Check = (typeof CHECKS)[number];

/** The GM's own dice for those checks, in the order that they are rolled. */
export type RealDice = Partial<Record<Check, readonly number[]>>;

/** The same streams, with the real dice first. */
export function withRealDice(streams: Streams, real: RealDice = {}): Streams {
  return (purpose) => {
    const stream = streams(purpose);
    const faces = [...(real[purpose as Check] ?? [])];
    return {
      roll(sides: number): number {
        const face = faces.shift() ?? stream.roll(sides);
        if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
        throw new ChaseRefusal(`A d${sides} cannot show ${face}. Give 1 to ${sides}.`);
      },
    };
  };
}
