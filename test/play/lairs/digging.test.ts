import { expect, test } from 'vitest';
import { Digging } from '../../../src/app/play/lairs/digging.ts';
import { allowed } from '../../../src/app/play/lairs/site.ts';
import { LAIRS } from '../../../src/play/lairs/levels.ts';
import { joinedRecords } from '../../../src/play/lairs/record.ts';
import { planOf, siteFor } from './trials.ts';

const site = siteFor(LAIRS[4]);
const digging = (plan = '') => new Digging(site, planOf(plan), () => {});

test.each([
  ['rock', [0, 0], /open floor/],
  ['a slit', [3, 9], /open floor/],
  ['off the map', [-4, 99], /open floor/],
  ['daylight', [6, 13], /daylight/],
  ['the hoard', [11, 1], /taken/],
])('nothing goes in %s', (_, at, why) => {
  const lair = digging();
  lair.choose(at);
  expect([lair.plan.value, lair.slip.value]).toEqual([[], expect.stringMatching(why)]);
});

test('the stock runs out, and she takes up the next thing', () => {
  const lair = digging();
  lair.hold('Firepot');
  for (let x = 1; x <= 8; x++) lair.choose([x, 2]);
  expect(lair.plan.value.map(({ ware }) => ware).join()).toBe('Firepot,Spear,Spear,Spear,Pit,Pit,Pit');
  expect(lair.slip.value).toMatch(/no Pit left/);
});

test('an order follows the friend that it fetches, goes with it, and comes back by Undo', () => {
  const lair = digging('Spear 1,2; Slinger 5,2');
  const told = ['When the alarm is raised, Spear 1 fetches Slinger 1', undefined];
  lair.hold('Order');
  for (const at of [
    [1, 2],
    [5, 2],
    [5, 2],
    [9, 2],
  ])
    lair.choose(at);
  expect([lair.plan.value, lair.furnished.value.orders]).toEqual([
    planOf('Spear 1,2>9,2; Slinger 9,2'),
    told,
  ]);
  lair.takeBack(lair.pieceAt([9, 2]));
  expect(lair.plan.value).toEqual(planOf('Spear 1,2'));
  lair.undo();
  expect(lair.furnished.value.orders).toEqual(told);
});

test('a stored plan cannot overspend', () => {
  expect(
    allowed(siteFor(LAIRS[0]), planOf('Spear 3,2; Slinger 4,2; Spear 5,2>3,2; Spear 6,2; Spear 7,2')),
  ).toEqual(planOf('Spear 3,2; Spear 6,2'));
});

test('joining records keeps the work in progress and the better score', () => {
  const [mine, theirs] = ['Spear 1,2', 'Pit 1,2']
    .map(planOf)
    .map((plan, i) => ({ plan, best: { plan, chance: 0.4 + i / 4, stars: i + 1 } }));
  expect(joinedRecords(mine, theirs)).toEqual({ plan: mine.plan, best: theirs.best });
  expect(joinedRecords(theirs, mine)).toEqual(theirs);
  expect(joinedRecords({ plan: [] }, mine)).toEqual(mine);
});
