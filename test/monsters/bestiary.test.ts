import { expect, test } from 'vitest';
import { readScenario, run } from '../../src/index.ts';
import { BESTIARY } from '../../src/scenario/bestiary.ts';
import { iconIn } from '../../src/view/icon-names.ts';

function scene(foes: string, orders = '') {
  return `hotfoot: 1
map: {rows: "........\\n........"}
rules: {contact: fight}
groups:
  - {name: Party, side: party, plan: fight, figures: [{name: Ann, kind: fighter, at: [0, 0]}]}
  - {name: Foes, side: foes, plan: fight, ${orders} figures: [${foes}]}`;
}

function foesOf(foes: string, orders = '') {
  return readScenario(scene(foes, orders)).scenario.groups[1];
}

test.each(BESTIARY.map((kind) => [kind.figure.name, kind]))(
  '%s has an icon, and fights when a file names it',
  (name, kind) => {
    expect(iconIn(name)).toBeDefined();
    const { scenario } = readScenario(scene(`{kind: ${name.toUpperCase()}, at: [2, 0]}`));
    expect(scenario.groups[1].figures).toEqual([{ ...kind.figure, at: [2, 0] }]);
    expect(run(scenario, { seed: 1 }).result).not.toBe('unfinished');
  },
);

test('what a figure or its group states comes before its kind', () => {
  expect(foesOf('{name: Grask, kind: Kobolds, hp: 9, at: [5, 0]}', 'morale: 11,')).toMatchObject({
    wits: 'clever',
    morale: 11,
    figures: [{ name: 'Grask', icon: 'kobold', hp: 9, move: 6, size: 'small' }],
  });
});

test('a group with beasts in it thinks as their master does', () => {
  expect(foesOf('{kind: wolves, count: 2, at: [5, 0]}, {kind: goblin, at: [7, 1]}')).toMatchObject({
    nature: 'undisciplined',
    figures: [{ name: 'Wolf', beast: true }, { size: 'small' }],
  });
});

test('a name alone takes nothing from the bestiary', () => {
  expect(foesOf('{name: Goblin, at: [5, 0]}')).toEqual({
    name: 'Foes',
    side: 'foes',
    plan: 'fight',
    figures: [{ name: 'Goblin', at: [5, 0] }],
  });
});

test('an unknown kind is refused, with its line and the nearest', () => {
  expect(() => foesOf('{kind: gobbling, at: [5, 0]}')).toThrow(/^Line 6: .*"gobbling".* nearest is Goblin\./);
});
