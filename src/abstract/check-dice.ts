import { slotsOf } from './aftermath.ts';
import type { Entry } from './chase.ts';
import type { Check } from './real-dice.ts';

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
