import { onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

/** A drawing that starts in a fight, in which the party moves first and everyone has 10 hit points unless told otherwise. */
export function inRing(drawing, { rules, party, foes, figures = {}, map } = {}, script = {}) {
  const dice = scriptedDice(script, 'ring');
  const letters = [...new Set(drawing.match(/[A-Dfk-v]/g))];
  const table = onTable(
    drawing,
    {
      map,
      rules: { contact: 'fight', firstInitiative: 'party', ...rules },
      party: { plan: 'fight', ...party },
      foes: { plan: 'fight', ...foes },
      figures: Object.fromEntries(letters.map((letter) => [letter, { hp: 10, ...figures[letter] }])),
    },
    dice,
  );
  const blowAt = (target) => ({ type: 'attack', target: table.figure(target).id });
  return {
    ...table,
    unused: dice.unused,
    attackRefusal: (name, target) => table.refusal(name, blowAt(target)),
    attack(name, target) {
      table.order(name, blowAt(target));
      return table.events('attack').at(-1);
    },
    /** Ends the moves of all who have yet to move in this half. */
    pass() {
      const { encounter } = table;
      const turns = table.events('turn').length;
      while (!encounter.over && table.events('turn').length === turns)
        encounter.perform(encounter.next(), { type: 'end' });
    },
    fates: () => Object.fromEntries(table.encounter.outcome().figures.map(({ name, fate }) => [name, fate])),
  };
}

/** A group's `then`. Lint takes an object written with that key for a promise. */
export const afterwards = (plan) => Object.fromEntries([['then', plan]]);
