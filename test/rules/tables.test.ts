import { expect, test } from 'vitest';
import { formatDice } from '../../src/dice/expression.ts';
import { rollDispositions } from '../../src/rules/dispositions.ts';
import { checksFor, groupCheck } from '../../src/rules/group-checks.ts';
import { chanceToRoll, movementDice } from '../../src/rules/movement.ts';
import { audibility } from '../../src/rules/noise.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const rolling = (...dice) => scriptedDice({ any: dice }).stream('test', 'any');
const FACES = [1, 2, 3, 4, 5, 6];

test('each whole 3 points of a rate become a d6', () => {
  expect([12, 10, 8, 2].map((rate) => formatDice(movementDice(rate)))).toEqual([
    '4d6',
    '3d6+1',
    '2d6+2',
    '2',
  ]);
});

test('the odds of a rolled move are exact', () => {
  expect(chanceToRoll(9, 3)).toBe(1);
  expect(chanceToRoll(9, 10)).toBeCloseTo(135 / 216, 12);
  expect(chanceToRoll(10, 19)).toBeCloseTo(1 / 216, 12);
  expect(chanceToRoll(10, 20)).toBe(0);
});

test('the number of checks grows with the group', () => {
  const sizes = [1, 2, 3, 4, 5, 7, 8, 9, 15, 16];
  expect(sizes.map((n) => checksFor('imperfect', n))).toEqual([1, 2, 2, 3, 3, 3, 4, 4, 4, 5]);
  expect(sizes.map((n) => checksFor('interfering', n))).toEqual([1, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
  expect(sizes.map((n) => checksFor('useless', n))).toEqual(sizes.map(() => 1));
});

test('the best roll an imperfect check and one success is enough; the worst roll when they interfere', () => {
  const skills = [1, 4, 2, 3];
  const rolled = (kind, ...dice) => {
    const { rolls, success } = groupCheck(kind, skills, (skill) => skill, rolling(...dice));
    return [rolls.map(({ who }) => who), success];
  };
  expect(rolled('imperfect', 6, 6, 2)).toEqual([[4, 3, 2], true]);
  expect(rolled('imperfect', 5, 4, 3)).toEqual([[4, 3, 2], false]);
  expect(rolled('interfering', 1, 2, 3)).toEqual([[1, 2, 3], true]);
  expect(rolled('interfering', 1, 3, 1)).toEqual([[1, 2, 3], false]);
  expect(rolled('useless', 4)).toEqual([[4], true]);
});

const dispositions = (nature, pinned, ...dice) =>
  rollDispositions(nature, pinned, rolling(...dice)).map(({ disposition }) => disposition);

test.each([
  ['undisciplined', 'vigilant distracted distracted noisy asleep asleep'],
  ['disciplined', 'ambushing vigilant vigilant distracted asleep asleep'],
  ['predator', 'ambushing ambushing vigilant vigilant asleep asleep'],
  ['inhuman', 'ambushing ambushing vigilant vigilant vigilant vigilant'],
])('a lone %s watcher reads its table', (nature, row) => {
  expect(FACES.flatMap((die) => dispositions(nature, [null], die)).join(' ')).toBe(row);
});

test('the mindless do not roll', () => {
  expect(dispositions('mindless', [null, 'ambushing'])).toEqual(['vigilant', 'ambushing']);
});

test('the sixth and later watchers repeat the first five', () => {
  const seven = dispositions('undisciplined', Array(7).fill(null), 1, 4, 5, 2, 6);
  expect(seven.slice(5)).toEqual(['vigilant', 'noisy']);
});

test('a disciplined group always has a sentry', () => {
  expect(dispositions('disciplined', [null, null], 5, 4)).toEqual(['vigilant', 'distracted']);
  expect(dispositions('disciplined', [null, null], 5, 1)).toEqual(['asleep', 'ambushing']);
});

test('of three undisciplined kobolds one is vigilant 91 times in 216, and all sleep once in 27', () => {
  const all = FACES.flatMap((a) =>
    FACES.flatMap((b) => FACES.map((c) => dispositions('undisciplined', [null, null, null], a, b, c))),
  );
  expect(all.filter((three) => three.includes('vigilant')).length).toBe(91);
  expect(all.filter((three) => three.every((one) => one === 'asleep')).length).toBe(216 / 27);
});

test.each([
  [true, 'vigilant', 'heard heard unheard'],
  [true, 'distracted', 'heard check unheard'],
  [true, 'asleep', 'check unheard unheard'],
  [false, 'vigilant', 'check check unheard'],
  [false, 'distracted', 'check unheard unheard'],
  [false, 'asleep', 'unheard unheard unheard'],
])('a noise (loud: %s) that is close, far or beyond earshot of the %s', (loud, attention, row) => {
  expect(['close', 'far', 'beyond'].map((range) => audibility(loud, attention, range)).join(' ')).toBe(row);
});
