import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playOut } from '../../src/encounter/run.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

const RUNS = 100;

/** The share of runs with any of these openings or results, after a change to the party or the first foes. */
function oddsOf(name, party = {}, foes = {}, leader = {}) {
  const { scenario } = readScenario(readFileSync(`maps/${name}.yaml`, 'utf8'));
  Object.assign(scenario.groups[0], party);
  Object.assign(scenario.groups[1], foes);
  Object.assign(scenario.groups[0].figures[0], leader);
  const setup = setUp(scenario);
  const outcomes = Array.from({ length: RUNS }, (_, i) => playOut(setup, `scene/${i}`));
  expect(outcomes.map(({ result }) => result)).not.toContain('unfinished');
  return (...words) =>
    outcomes.filter(({ opening, result }) => words.includes(opening) || words.includes(result)).length / RUNS;
}

function expectBetween(share, low, high) {
  expect(share).toBeGreaterThanOrEqual(low);
  expect(share).toBeLessThanOrEqual(high);
}

test('the gatehouse ambushes a party that creeps, and seldom one that rushes', () => {
  expectBetween(oddsOf('the-gatehouse')('foes-surprise'), 0.5, 0.9);
  expectBetween(oddsOf('the-gatehouse', { pace: 'rush' })('foes-surprise'), 0, 0.25);
});

test('the warren often ambushes, and is frightening when clever and pitiful when dim', () => {
  const clever = oddsOf('kobold-warren');
  expectBetween(clever('foes-surprise'), 0.55, 0.85);
  expectBetween(clever('some-caught', 'party-down'), 0.6, 0.95);
  expectBetween(oddsOf('kobold-warren', {}, { wits: 'dim' })('some-caught', 'party-down'), 0.1, 0.4);
});

test('the guardroom ends in a fight, which caution makes dearer', () => {
  const creep = oddsOf('kobold-guardroom');
  expectBetween(creep('foes-down', 'foes-routed'), 0.7, 0.97);
  expectBetween(creep('some-caught', 'party-down'), 0.03, 0.3);
  expectBetween(oddsOf('kobold-guardroom', { pace: 'rush' })('foes-down', 'foes-routed'), 0.9, 1);
});

test('the goblins mostly get their volley, unless a sharp eye spoils it', () => {
  const plain = oddsOf('goblin-ambush');
  expectBetween(plain('foes-surprise'), 0.55, 0.85);
  expectBetween(plain('some-caught', 'party-down'), 0.15, 0.45);
  expectBetween(oddsOf('goblin-ambush', {}, {}, { spot: 5 })('foes-surprise'), 0.1, 0.35);
});

test('the drawbridge is mostly a costly run', () => {
  expectBetween(oddsOf('drawbridge')('some-caught'), 0.8, 1);
});

test('the spiders mostly strike first, unless they sleep or someone looks up', () => {
  const plain = oddsOf('spiders-lair');
  expectBetween(plain('foes-surprise'), 0.45, 0.8);
  expectBetween(plain('party-surprise'), 0.08, 0.35);
  expectBetween(oddsOf('spiders-lair', {}, {}, { spot: 5 })('foes-surprise'), 0.1, 0.35);
});

test('the burglars mostly slip past the night patrol', () => {
  expectBetween(oddsOf('the-night-patrol')('slipped-past'), 0.8, 0.99);
});

test.each(['fog-on-the-docks', 'kobold-horde', 'the-fork', 'the-wine-cellar', 'wolves-in-the-woods'])(
  'the chase of %s is in doubt',
  (name) => expectBetween(oddsOf(name)('escaped'), 0.15, 0.5),
);
