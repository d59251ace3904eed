import { seededDice } from '../../src/dice/dice.ts';

/**
 * Dice that follow a script: `{ listen: [1, 6], 'Thief/move': [6, 6, 6] }`. A roll that the script
 * lacks throws, unless its purpose is unscripted and `otherwise` gives a seed for the rest.
 */
export function scriptedDice(script, otherwise?) {
  const left = structuredClone(script);
  return {
    stream(owner, purpose) {
      const rolls = left[`${owner}/${purpose}`] ?? left[purpose];
      if (!rolls && otherwise !== undefined) return seededDice(otherwise).stream(owner, purpose);
      return {
        roll(sides) {
          const die = rolls?.shift();
          if (!(die >= 1 && die <= sides)) throw new Error(`No scripted d${sides} for ${owner}/${purpose}.`);
          return die;
        },
      };
    },
    /** What the run did not roll. A test expects this to be empty. */
    unused: () => Object.fromEntries(Object.entries(left).filter(([, rolls]) => rolls.length > 0)),
  };
}
