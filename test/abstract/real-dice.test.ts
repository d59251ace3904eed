import { expect, test } from 'vitest';
import { checkDiceOf } from '../../src/abstract/check-dice.ts';
import { runner } from '../../src/abstract/runners.ts';
import { resume, savedChaseSchema } from '../../src/abstract/saved.ts';
import { act, roll, start, table } from './scripted-chase.ts';

const terms = {
  quarry: [runner('Thief', 12, { rank: 'player', slots: 4 }), runner('Porter', 12, { rank: 'unlevelled' })],
  pursuers: '12x2',
  encounters: true,
  scenery: table('A cellar.', 'hide: Behind the casks.'),
};
const lastDice = (chase) =>
  checkDiceOf(chase.log.at(-1)).map(({ label, sides, face }) => [label, sides, face]);

test.each([
  [
    [{ ...roll(1, 1), real: { encounter: [1], morale: [6, 5] } }],
    [
      ['Encounter check', 6, 1],
      ['Porter: morale, die 1', 6, 6],
      ['Porter: morale, die 2', 6, 5],
    ],
  ],
  [[{ ...roll(6, 5), real: { constitution: [19] } }], [['Thief: Constitution', 20, 19]]],
  [
    [{ ...roll(6, 4), real: { slot: [4, 9] } }],
    [
      ['Thief: slot lost', 4, 4],
      ['Porter: slot lost', 10, 9],
    ],
  ],
  [
    [roll(4, 3), act('hide', { real: { hide: [2, 1] } })],
    [
      ['Thief hides', 6, 2],
      ['Porter hides', 6, 1],
    ],
  ],
])('real dice stand in for the checks of a step, and are saved: %j', (steps, dice) => {
  const chase = start(terms).takeAll(steps);
  expect(lastDice(chase)).toEqual(dice);
  const saved = JSON.parse(JSON.stringify({ seed: 'any', terms: chase.terms, steps }));
  expect(lastDice(resume(savedChaseSchema.parse(saved)))).toEqual(dice);
});

test('real dice decide a check', () => {
  const endingOf = (hide) =>
    start(terms).takeAll([roll(4, 3), act('hide', { real: { hide } })]).parts[0].ending;
  expect([endingOf([2, 1]), endingOf([2, 3])]).toEqual(['still-lurking', 'gap-closed']);
});

test('a face that the die does not have is refused', () => {
  expect(() => start(terms).take({ ...roll(6, 5), real: { constitution: [21] } })).toThrow(
    'A d20 cannot show 21',
  );
});
