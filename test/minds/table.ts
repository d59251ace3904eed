import { seededDice } from '../../src/dice/dice.ts';
import { onTable } from '../support/drawn.ts';

/** Lets the minds play so many whole rounds on a drawing. */
export function played(drawing, options, rounds, seed = 'test') {
  const table = onTable(drawing, options, seededDice(seed));
  const first = table.encounter.turn;
  table.playUntil(rounds + 1, first);
  return {
    ...table,
    /** One figure's events of one type. */
    did: (name, type) => table.events(type).filter((event) => event.figure === name),
  };
}

export const SEEDS = Array.from({ length: 12 }, (_, i) => `seed ${i}`);

/** A quarry that makes no move and no sound. */
export const FROZEN = { move: 0 };
