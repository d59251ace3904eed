import { expect, test } from 'vitest';
import { inRing } from '../fight/ring.ts';
import { onTable } from '../support/drawn.ts';
import { played } from './table.ts';

const TIERS = [
  ['cunning', false],
  ['clever', true],
];
const HARMLESS = { hp: 90, attack: -20 };

test.each([
  ['..', 'hide'],
  ['CB', 'exit'],
])('a clever runner leaves a hiding spot to comrades behind it: with %s, it aims to %s', (behind, aim) => {
  const { did } = played(
    `##########h#############################
     ##########.#############################
     ##########.#############################
     k......${behind}A.............................>`,
    { party: { wits: 'clever' }, figures: { k: { move: 7 } } },
    1,
  );
  expect(did('A', 'move').at(-1).aim).toBe(aim);
});

test.each(TIERS)('a %s marcher who comes up to a fight shoots in the same move: %s', (wits, shoots) => {
  const { did } = played(
    `B...#############
     ###.#############
     ###.#############
     ###.....A......k>`,
    {
      rules: { contact: 'fight', firstInitiative: 'party' },
      party: { plan: 'advance', wits, route: [[16, 3]] },
      foes: { plan: 'guard' },
      figures: {
        A: HARMLESS,
        B: { ...HARMLESS, missile: { range: 100 } },
        k: { ...HARMLESS, disposition: 'asleep' },
      },
    },
    3,
  );
  expect(did('B', 'attack')[0].round).toBe(shoots ? 2 : 3);
});

test.each(TIERS)('a %s fighter goes for one whom its ally is fighting round a corner: %s', (wits, goes) => {
  const table = inRing(
    `#######
     ###.k.#
     ###A..#
     ###.###
     #B..###
     #######`,
    { party: { wits }, figures: { A: HARMLESS, B: { ...HARMLESS, move: 9 }, k: HARMLESS } },
  );
  table.order('A', 'shout');
  table.pass();
  table.playUntil(2);
  table.order('A', { type: 'attack', target: table.figure('k').id });
  expect(table.encounter.decide(table.figure('B').id).target === table.figure('k').id).toBe(goes);
});

test('one heaves at a portcullis again when help has come, and so lifts it', () => {
  const { encounter, events, figure } = onTable('>=A........B', {
    figures: { A: { strength: 13 }, B: { strength: 13 } },
  });
  encounter.playOut();
  expect(events('heaved').at(-1).success).toBe(true);
  expect([figure('A').fate, figure('B').fate]).toEqual(['exit', 'exit']);
});

test('one who was brought to bay at a portcullis does not heave at it again alone', () => {
  const { encounter, events } = onTable('>=A..............k#B>#C>', {
    rules: { contact: 'fight', maxRounds: 12 },
    party: { plan: 'flee' },
    foes: { plan: 'pursue' },
    figures: { A: HARMLESS, k: HARMLESS },
  });
  encounter.playOut();
  expect(events('caught').length).toBeGreaterThan(0);
  expect(events('heaved')).toHaveLength(1);
});
