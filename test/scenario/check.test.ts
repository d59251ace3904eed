import { expect, test } from 'vitest';
import { checkScenario } from '../../src/scenario/check.ts';

const rows = ['#########', '#...S.#.>', '#########'].join('\n');

function problems(party: object, foes: object, map = rows) {
  const groups = [
    { name: 'Party', side: 'party', figures: [{ name: 'Thief', at: [1, 1] }], ...party },
    { name: 'Foes', side: 'foes', figures: [{ name: 'Kobold', at: [3, 1] }], ...foes },
  ];
  return checkScenario({ hotfoot: 1, map: { rows: map }, groups });
}

test('a sound scenario has no problems', () => {
  expect(problems({}, {}, '#####\n#...>')).toEqual([]);
});

test('a problem carries its path and cell, and errors come first', () => {
  expect(problems({}, { figures: [{ name: 'Kobold', at: [3, 1], post: [3, 0] }] })[0]).toMatchObject({
    severity: 'error',
    path: ['groups', 1, 'figures', 0, 'post'],
    cell: [3, 0],
  });
});

test.each([
  [{}, {}, /2 cells at \[7, 1\] is cut off/],
  [{}, {}, /"Thief" has no way to any exit/],
  [{}, { plan: 'flee' }, /Both sides flee.*"plan: pursue"/],
  // biome-ignore lint/suspicious/noThenProperty: the file's name for it.
  [{ plan: 'advance', then: 'pursue' }, { plan: 'guard' }, /Both sides pursue after contact.*"then: flee"/],
  [{}, { side: 'party' }, /same side/],
  [{}, { figures: [{ name: 'Kobold', at: [7, 1] }] }, /"Kobold" has no way to "Thief"/],
  [
    {},
    { plan: 'guard', figures: [{ name: 'Kobold', at: [3, 1], post: [7, 1] }] },
    /"Kobold" has no way to its post/,
  ],
  [
    { plan: 'advance', route: [[7, 1]] },
    {},
    /"Thief", cannot walk its route from \[1, 1\] to \[7, 1\]\. Move/,
  ],
  [{ plan: 'advance', route: [[5, 1]] }, {}, /secret door.*knowsSecrets/],
  [{ plan: 'advance' }, {}, /no route.*makes for the farthest exit/],
  [{ route: [[2, 1]] }, {}, /"route", which the plan "flee" does not use/],
  [{ figures: [{ name: 'Thief', at: [1, 1], load: 12 }] }, {}, /"Thief" cannot move under its load/],
])('warns of a set-up that contradicts itself (%#)', (party, foes, message) => {
  expect(problems(party, foes)).toContainEqual(
    expect.objectContaining({ severity: 'warning', message: expect.stringMatching(message) }),
  );
});

test('a diagonal crack does not join two regions', () => {
  expect(checkScenario({ hotfoot: 1, map: { rows: '..#\n##.' } })).toMatchObject([{ cell: [2, 1] }]);
});
