import { expect, test } from 'vitest';
import { folliesOf } from '../../bench/minds/follies.ts';
import { waysFrom } from '../../src/board/ways.ts';
import { lastChanceAt } from '../../src/encounter/contact/ambush.ts';
import { waysOverOldGround } from '../../src/minds/chase/trail.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { inRing } from '../fight/ring.ts';
import { drawn, onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const SEEDS = Array.from({ length: 12 }, (_, i) => `1/${i}`);
const playOut = ({ encounter }) => {
  while (!encounter.over) encounter.step();
  return encounter.outcome();
};

test('the routed strike at whoever bars their only way out', () => {
  const table = inRing(
    `#######
     ###..k#
     >.Am..#
     ###..n#
     #######`,
    { foes: { retreatAt: 0.3 }, figures: { A: { hp: 90, attack: -20 }, m: { hp: 90 }, n: { hp: 1 } } },
  );
  table.figure('m').group.state.broken = true;
  table.playUntil(5);
  expect(table.events('attack').some(({ figure }) => figure === 'm')).toBe(true);
});

test('one who has twice turned back from an enemy in the way out keeps away for a while', () => {
  const table = onTable(
    `###########
     #####...k.#
     #####.#####
     >..A..#####
     ###########`,
    {
      rules: { contact: 'fight', firstInitiative: 'foes' },
      party: { plan: 'fight' },
      foes: { plan: 'flee', wits: 'dim' },
      figures: { A: { move: 3, attack: -20, missile: { range: 120 } }, k: { move: 24, hp: 90 } },
    },
  );
  table.playUntil(4, 'foes');
  const tries = table.events('move').filter(({ figure, aim }) => figure === 'k' && aim === 'exit');
  expect(new Set(tries.map(({ round }) => round))).toEqual(new Set([1, 2]));
  expect(table.events('waited').map(({ reason }) => reason)).toContain('it waits for the way out to clear');
});

test('hunters who file back to a spiked door move front first, and do not jam', () => {
  const setup = setUp(
    drawn(
      `#######################
       #k#.'.................>
       #k#.###################
       #k#.###################
       #k#.###################
       #k#.###################
       #.#.###################
       #A'.###################
       #######################`,
      {
        rules: { firstInitiative: 'party' },
        map: { light: 'dark' },
        party: { plan: 'flee' },
        foes: { plan: 'pursue', patience: 8 },
        figures: { A: { spikes: 1, darkvision: 30 }, k: { force: 1, darkvision: 30, gait: 'auto' } },
      },
    ),
  );
  expect(SEEDS.filter((seed) => folliesOf(setup, seed).has('jam'))).toEqual([]);
});

test('on open ground a hunter who has passed the end of a trail rules out the ways back, unless they lead out', () => {
  const open = `${'.'.repeat(81)}\n`.repeat(40);
  const { figure, cell, encounter } = onTable(`${open}>${'.'.repeat(80)}\n${open}k${'.'.repeat(80)}`);
  const { board } = encounter.world;
  const known = { routes: figure('k').routes, grid: board };
  const ways = waysFrom(known.routes, cell([40, 40]));
  const ruledOut = waysOverOldGround(known, ways, [cell([42, 40]), cell([32, 40])]);
  const isOut = (way) => (ruledOut & (1 << ways.all.indexOf(way))) !== 0;
  const west = ways.all.filter(({ end }) => board.xs[end] < 30);
  expect(west.map(isOut)).toEqual(west.map(({ leadsOut }) => !leadsOut));
  expect(new Set(west.map(isOut)).size).toBe(2);
  expect(ways.all.filter(({ end }) => board.xs[end] >= 40).some(isOut)).toBe(false);
});

test('a party that fights its way to the end of its route has reached its goal', () => {
  const table = onTable('#########\n#A.k..m.#\n#########', {
    rules: { contact: 'fight' },
    party: { plan: 'advance', route: [[5, 1]] },
    foes: { plan: 'fight', morale: 12 },
    figures: { A: { hp: 90, attack: 20, damage: 9 }, k: { hp: 1, move: 0 }, m: { hp: 1, move: 0 } },
  });
  expect(playOut(table)).toMatchObject({ result: 'foes-down', reachedGoal: true });
});

test('ambushers let a walker out of the reach of most, while others are still arming', () => {
  const springer = (alertness) => {
    const table = onTable('kn....A.......m.p\n.................', {
      map: { light: 'dark' },
      party: { plan: 'advance', route: [[16, 1]] },
      foes: { plan: 'guard' },
      figures: {
        k: { move: 5, darkvision: 90, disposition: 'ambushing' },
        n: { move: 4, darkvision: 90, disposition: 'ambushing' },
        m: { move: 9, darkvision: 90, disposition: 'ambushing' },
        p: { disposition: 'vigilant' },
      },
    });
    table.figure('p').state.alertness = alertness;
    return lastChanceAt(table.encounter.world, table.figure('A'), table.cell([7, 0]), false)?.name;
  };
  expect([springer('ready'), springer('arming')]).toEqual(['k', undefined]);
});

test('one who is rolled as ambushing leaves the middle of a lit room, and one who is set there stays', () => {
  const lair = (k) => {
    const table = onTable(
      `########################
       ##################....h#
       >A................#....#
       #################.#.k..#
       #################......#
       ########################`,
      {
        party: { plan: 'advance', route: [[21, 3]], pace: 'creep' },
        foes: { plan: 'guard', nature: 'inhuman' },
        figures: { k },
      },
      scriptedDice({ 'Foes/disposition': [1] }, 'lair'),
    );
    table.playUntil(3);
    return table.events('ambushing').at(-1).at;
  };
  expect([lair({}), lair({ disposition: 'ambushing' })]).toEqual([
    [22, 1],
    [20, 3],
  ]);
});
