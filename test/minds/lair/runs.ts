import { seededDice } from '../../../src/dice/dice.ts';
import { onTable } from '../../support/drawn.ts';

export const FIGHTS = { contact: 'fight' };
/** It outlasts any of these fights. */
export const STOUT = { hp: 200, armourClass: 14, attack: 2 };
export const WAITING = { disposition: 'ambushing', missile: { range: 60 } };

/** Lets the minds play a drawing or a scenario to its end, or until `enough`. */
export function toTheEnd(drawing, options, seed = 'test', enough = () => false) {
  const table = onTable(drawing, options, seededDice(seed));
  while (!table.encounter.over && !enough(table)) table.encounter.step();
  return { ...table, did: (name, type) => table.events(type).filter(({ figure }) => figure === name) };
}
