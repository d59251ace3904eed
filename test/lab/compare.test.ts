import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect, test, vi } from 'vitest';
import { playOut } from '../../src/encounter/run.ts';
import { surveyStretch } from '../../src/lab/batch.ts';
import { compare } from '../../src/lab/compare.ts';
import { listStretch } from '../../src/lab/csv.ts';
import { differenceOf } from '../../src/lab/difference.ts';
import { findingsOf } from '../../src/lab/findings.ts';
import { resized } from '../../src/lab/roster.ts';
import { entriesOf } from '../../src/lab/tally.ts';
import { tune } from '../../src/lab/tune.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { alcove, soloCrew } from './alcove.ts';

vi.setConfig({ testTimeout: 120_000 });

const bundled = (name) => readScenario(readFileSync(`maps/${name}.yaml`, 'utf8')).scenario;
const variants = (...scenarios) => scenarios.map((scenario) => ({ label: '', scenario }));

test('a set-up differs from itself by exactly nothing', async () => {
  const twins = variants(bundled('kobold-guardroom'), bundled('kobold-guardroom'));
  const [a, b] = (await compare(soloCrew(), twins, { seed: 'S', runs: 100 })).setups;
  for (const [aim, chance] of Object.entries(b.chances)) {
    expect(chance).toMatchObject({ count: a.chances[aim].count, difference: { change: 0, low: 0, high: 0 } });
  }
});

test('other set-ups that never differed may yet, and the test at 0 is McNemar’s', () => {
  expect(differenceOf(0, 0, 1000).high).toBeCloseTo(0.00383, 5);
  expect([differenceOf(3, 0, 50).mayBeChance, differenceOf(4, 0, 50).mayBeChance]).toEqual([true, false]);
});

test('intervals cover the exact chance, and the exact difference, about 95 times in 100', async () => {
  const [crew, pair] = [soloCrew(), variants(alcove([10, 1], 2), alcove([10, 1], 3))];
  const covers = ({ low, high }, exact) => Number(low <= exact && exact <= high);
  const covered = [0, 0];
  for (let batch = 0; batch < 200; batch++) {
    const { setups } = await compare(crew, pair, { seed: `cover ${batch}`, runs: 60 });
    covered[0] += covers(setups[0].chances['foes-surprise'], 8 / 9);
    covered[1] += covers(setups[1].chances['foes-surprise'].difference, 3 / 4 - 8 / 9);
  }
  for (const count of covered) {
    expect(count).toBeGreaterThanOrEqual(181);
    expect(count).toBeLessThanOrEqual(198);
  }
});

test('tuning finds the one good post, and reports it from seeds that the search never used', async () => {
  const [crew, scenario] = [soloCrew(), alcove([13, 2])];
  const area = [
    [7, 0],
    [15, 3],
  ];
  const goal = { aim: 'foes-surprise', chance: 1 };
  const brief = { goal, settings: [], grounds: [{ group: 1, key: 'post', area }], seed: 'S', runs: 1000 };
  const { answers, asItStands } = await tune(crew, scenario, setUp(scenario), brief);
  expect(asItStands.count).toBe(0);
  expect(answers).toMatchObject([{ changes: ['k takes post at [10, 1]'], holds: true }]);
  expect(Math.abs(answers[0].chance - 8 / 9)).toBeLessThan(0.03);
  expect(crew.seeds).toEqual(['S-search', 'S-fresh']);
});

test('every bar and hot cell leads to a run that went that way', () => {
  const scenario = bundled('kobold-warren');
  const setup = setUp(scenario);
  const { tally } = surveyStretch(setup, { seed: 'S', from: 0, to: 100 });
  const { results, figures, cost, alarms } = findingsOf(tally, scenario, setup, 'S');
  const shown = (findings) => findings.filter(({ count }) => count > 0);
  for (const { key, example } of shown(results)) expect(playOut(setup, example).result).toBe(key);
  for (const { key, example } of alarms) expect(playOut(setup, example).alarm.cause).toBe(key);
  for (const [i, { fates }] of figures.entries())
    for (const { key, example } of fates) expect(playOut(setup, example).figures[i].fate).toBe(key);
  expect(entriesOf(tally.heat.caught).length).toBeGreaterThan(0);
  for (const [cell, { first }] of entriesOf(tally.heat.caught)) {
    const lost = playOut(setup, `S/${first}`).figures.filter(({ fate }) => ['caught', 'down'].includes(fate));
    expect(lost.map(({ at }) => setup.board.cellAt(at))).toContain(Number(cell));
  }
  const runs = Array.from({ length: 100 }, (_, i) => playOut(setup, `S/${i}`));
  const losses = runs.filter((run) =>
    run.figures.some(({ side, fate }) => side === 'party' && fate === 'down'),
  );
  expect(cost[0]).toMatchObject({ key: 'party-loss', count: losses.length });
});

test('a group grows and shrinks without moving anyone, as far as there is room', () => {
  const scenario = alcove([10, 1]);
  const { board } = setUp(scenario);
  const three = resized(scenario, board, 1, 3);
  expect(three.groups[1].figures.map(({ name }) => name)).toEqual(['k', 'k 2', 'k 3']);
  expect(resized(three, board, 1, 1)).toEqual(scenario);
  expect(resized(scenario, board, 1, 40)).toBeNull();
});

test('names and seeds stay text in a spreadsheet', () => {
  const scenario = alcove([10, 1]);
  scenario.groups[0].figures[0].name = '=1+1,"x"';
  const rowsOf = (seed) => csvParse(listStretch(setUp(scenario), { seed, from: 0, to: 30 }));
  expect(rowsOf('@S').map((row) => row['first caught'])).toContain(`'=1+1,"x"`);
  expect([rowsOf('@S')[2].seed, rowsOf('1')[2].seed, rowsOf('S')[2].seed]).toEqual(["'@S/2", "'1/2", 'S/2']);
});
