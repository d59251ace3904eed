import { slotsOf } from './aftermath.ts';
import type { Entry } from './chase.ts';
import { ChaseRefusal } from './refusal.ts';
import type { Streams } from './round.ts';

/** The checks that a roll or a try at hiding may call for, named as their streams are. */
export const CHECKS = ['hide', 'encounter', 'morale', 'slot', 'constitution'] as const;
type Check = (typeof CHECKS)[number];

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

export interface CheckDie {
  readonly check: Check;
  readonly label: string;
  readonly sides: number;
  readonly face: number;
}

/** Every die of the checks that a step called for, in the order of `RealDice`. */
export function checkDiceOf({ step, before, after: [part], hiding = [] }: Entry): CheckDie[] {
  const dice = hiding.map(
    ({ name, die }): CheckDie => ({ check: 'hide', label: `${name} hides`, sides: 6, face: die }),
  );
  if (step.type !== 'roll') return dice;
  const encounter = part.rolls.at(-1)?.encounter;
  if (encounter) dice.push({ check: 'encounter', label: 'Encounter check', sides: 6, face: encounter.die });
  for (const result of part.aftermath) {
    const { who } = result;
    if (result.type === 'morale') {
      for (const [i, face] of result.dice.entries())
        dice.push({ check: 'morale', label: `${who}: morale, die ${i + 1}`, sides: 6, face });
    } else if (result.type === 'constitution') {
      dice.push({ check: 'constitution', label: `${who}: Constitution`, sides: 20, face: result.die });
    } else if (result.type === 'loss') {
      const loser = before.quarry.find(({ name }) => name === who);
      if (loser)
        dice.push({ check: 'slot', label: `${who}: slot lost`, sides: slotsOf(loser), face: result.slot });
    }
  }
  return dice;
}
