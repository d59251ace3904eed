import { Chase } from '../../src/abstract/chase.ts';
import { readScenery } from '../../src/abstract/scenery.ts';
import { chaseTerms } from '../../src/abstract/terms.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

export const table = (...lines) => readScenery(['scenery: 1', ...lines].join('\n'));

/** One against one at equal speed, down a bare passage, unless stated. */
export function start(stated = {}, script = {}) {
  const terms = chaseTerms({
    quarry: '12',
    pursuers: '12',
    encounters: false,
    scenery: table('A passage.'),
    ...stated,
  });
  const dice = scriptedDice(
    { chase: [], encounter: [], lurking: [], hide: [], morale: [], ...script },
    'other',
  );
  return Object.assign(new Chase(terms, dice), { unused: dice.unused });
}

export const roll = (...dice) => ({ part: '1', type: 'roll', dice });
export const act = (type, rest = {}) => ({ part: '1', type, ...rest });
export const partAfter = (chase, ...steps) => chase.takeAll(steps).parts[0];
