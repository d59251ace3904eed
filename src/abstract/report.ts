import { seededDice } from '../dice/dice.ts';
import { type Consequence, type EncounterCheck, LURKING_CHECKS } from './aftermath.ts';
import { Chase } from './chase.ts';
import { modifierOf } from './modifier.ts';
import type { ChaseOdds } from './odds.ts';
import { type ChaseRoll, diceDue, oddsOf } from './part.ts';
import { checkDice } from './round.ts';
import { type Ending, extraDiceFor } from './table.ts';
import { chaseTerms, type StatedTerms, type Terms } from './terms.ts';

export interface AbstractOdds extends ChaseOdds {
  readonly modifier: number;
  readonly speed: number;
  readonly crowding: number;
  readonly extraDice: number;
}

/** The exact odds of a chase by the table, if nobody does anything between rolls. */
export function abstractOdds(stated: StatedTerms): AbstractOdds {
  const terms = chaseTerms(stated);
  const { total, speed, crowding } = modifierOf(terms.quarry, terms.pursuers);
  return { modifier: total, speed, crowding, extraDice: extraDiceFor(terms.distance), ...oddsOf(terms) };
}

/** Rolls a chase to its end and through any lurking. It stops short if the dice that were given run out. */
export function rollThrough(terms: Terms, seed: string, dice?: readonly number[]): Chase {
  if (dice) checkDice(dice, dice.length, 'the chase');
  const left = dice && [...dice];
  let chase = new Chase(terms, seededDice(seed));
  while (chase.parts[0].ending === null) {
    const due = diceDue(chase.parts[0]);
    if (left && left.length < due) return chase;
    chase = chase.take({ part: '1', type: 'roll', dice: left?.splice(0, due) });
  }
  if (chase.parts[0].ending !== 'still-lurking') return chase;
  return chase.takeAll(Array.from({ length: LURKING_CHECKS }, () => ({ part: '1', type: 'lurk' })));
}

export interface AbstractReport {
  readonly seed: string;
  /** `unfinished` if the dice that were given ran out. */
  readonly result: Ending | 'unfinished';
  readonly rolls: readonly (Omit<ChaseRoll, 'place' | 'result'> & { readonly scenery: string })[];
  readonly aftermath: readonly Consequence[];
  readonly lurking: readonly EncounterCheck[];
}

export function reportChase({ parts: [part] }: Chase, seed: string): AbstractReport {
  const rolls = part.rolls.map(({ place, result, ...roll }) => ({ ...roll, scenery: place.text }));
  return {
    seed,
    result: part.ending ?? 'unfinished',
    rolls,
    aftermath: part.aftermath,
    lurking: part.lurking,
  };
}

/** Plays one chase by the table. `dice` are the chase rolls in order; all other dice come from the seed. */
export function abstractChase(stated: StatedTerms, seed: string, dice?: readonly number[]): AbstractReport {
  return reportChase(rollThrough(chaseTerms(stated), seed, dice), seed);
}
