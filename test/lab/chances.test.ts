import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { playOut, recordRun } from '../../src/encounter/run.ts';
import { odds, readScenario, run } from '../../src/index.ts';
import { curveOf, reportOf } from '../../src/lab/chances.ts';
import { scriptOfGame, scriptOfRun, traceCourse } from '../../src/lab/course.ts';
import { goOnFrom } from '../../src/lab/position.ts';
import { soloCrew } from '../../src/lab/solo-crew.ts';
import { swingsIn } from '../../src/lab/turning.ts';
import { Game } from '../../src/play/game.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { randomScenario } from '../support/random-scenario.ts';

vi.setConfig({ testTimeout: 60_000 });

const EXIT = 70;

function corridor(rules = {}, behind = 4, exit = EXIT) {
  const figure = (name, x) => [{ name, at: [x, 0], move: 9, gait: 'rolled' }];
  return {
    hotfoot: 1,
    map: { rows: `${'.'.repeat(exit)}>` },
    rules,
    groups: [
      { name: 'Runner', side: 'party', figures: figure('Runner', 10) },
      { name: 'Pack', side: 'foes', wits: 'dim', figures: figure('Wolf', 10 - behind) },
    ],
  };
}

const WAYS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
const known = new Map();

/** The runner's exact chance when both roll 3d6, worked out apart from the engine. */
function exact(runner, wolf, next) {
  if (runner >= EXIT) return 1;
  if (wolf >= runner - 1) return 0;
  const key = `${runner} ${wolf} ${next}`;
  const after = (roll) =>
    next === 'party' ? exact(runner + roll, wolf, 'foes') : exact(runner, wolf + roll, 'party');
  if (!known.has(key))
    known.set(
      key,
      WAYS.reduce((sum, ways, i) => sum + (ways * after(i + 3)) / 216, 0),
    );
  return known.get(key);
}

test('in a corridor, every point is within sampling error of the exact chance from there', () => {
  expect(exact(10, 6, 'party')).toBeCloseTo(0.388721, 6);
  const runs = 600;
  let points = 0;
  for (const seed of ['a', 'b', 'c', 'd', 'e']) {
    const { chances, events } = run(corridor(), { seed, chances: true, aim: 'escaped', runs });
    const at = { Runner: 10, Wolf: 6 };
    const truths = [exact(10, 6, 'party')];
    for (const { figure, points } of events.filter(({ type }) => type === 'gait')) {
      at[figure] += points;
      truths.push(exact(at.Runner, at.Wolf, figure === 'Runner' ? 'foes' : 'party'));
    }
    expect(chances).toHaveLength(truths.length);
    for (const [i, truth] of truths.entries())
      expect(Math.abs(chances[i].chance - truth)).toBeLessThanOrEqual(
        3.5 * Math.sqrt((truth * (1 - truth)) / runs) + 1 / runs,
      );
    points += truths.length;
  }
  expect(points).toBeGreaterThan(25);
});

test('the first point is the odds, one follows each half, and the last is certain', async () => {
  const { scenario } = readScenario(readFileSync('maps/goblin-ambush.yaml', 'utf8'));
  const asked = { aim: 'foes-surprise', runs: 40 };
  const { events, chances, turningPoints, opening } = run(scenario, { seed: 3, chances: true, ...asked });
  const { chance, low, high } = odds(scenario, { seed: 3, runs: 40 }).openings['foes-surprise'];
  expect(chances[0]).toEqual({ round: 0, side: null, chance, low, high });
  const halves = (list) => list.map(({ round, side }) => [round, side]);
  expect(halves(chances.slice(1))).toEqual(halves(events.filter(({ type }) => type === 'turn')));
  const end = Number(opening === 'foes-surprise');
  expect(chances.at(-1)).toMatchObject({ chance: end, low: end, high: end });
  const shared = await curveOf(soloCrew(7), scriptOfRun(scenario, '3'), asked);
  expect(reportOf(shared)).toEqual({ ...asked, chances, turningPoints });
});

test('a point does not know the initiative that is rolled straight after it', () => {
  // Whoever wins the initiative of round 1 decides this chase.
  const scenario = corridor({ freeRound: 'party', firstInitiative: 'rolled' }, 1, 14);
  scenario.groups[0].figures[0] = { name: 'Runner', at: [10, 0], move: 2, gait: 'steady' };
  const results = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const { chances, turningPoints, result } = run(scenario, { seed, chances: true, runs: 300 });
    expect(Math.abs(chances[1].chance - 0.5)).toBeLessThan(0.11);
    expect(turningPoints).toMatchObject([{ by: 'die', text: expect.stringMatching(/^Initiative to the/) }]);
    return result;
  });
  expect(new Set(results).size).toBe(2);
});

test('with the run’s own dice, every position leads to the run’s own end', () => {
  for (let i = 0; i < 10; i++) {
    const scenario = randomScenario(`course ${i}`, { lair: i % 2 === 1 });
    const setup = setUp(scenario);
    const outcome = playOut(setup, 's');
    const course = traceCourse(setup, { script: scriptOfRun(scenario, 's'), closely: [1, 2, 3] });
    const turns = recordRun(setup, 's').events.filter(({ type }) => type === 'turn');
    expect(course).toHaveLength(turns.length + 1);
    for (const { position } of course.slice(0, 12).flatMap((half) => [...half.beats, half]))
      expect(goOnFrom(setup, structuredClone(position), seededDice('s')).playOut()).toEqual(outcome);
  }
});

test('a swing within the noise is no turning point', () => {
  const point = (chance, reach) => ({ chance, low: chance - reach, high: chance + reach });
  expect(swingsIn([point(0.4, 0.15), point(0.6, 0.15)])).toEqual([]);
  expect(swingsIn([point(0.4, 0.03), point(0.6, 0.03), point(0.62, 0.03)])).toEqual([1]);
});

function tableGame() {
  return Game.begin({ scenario: corridor(), seed: 'g', seat: 'table', loot: [], challenge: null });
}

test('in a played game, a typed roll is a die and a player’s order is a choice', async () => {
  const game = tableGame();
  const half = (match) => match.leaveHalfToMinds();
  game.play(half, [{ owner: 'Runner', purpose: 'move', faces: [6, 6, 6] }]);
  game.play(half, [{ owner: 'Wolf', purpose: 'move', faces: [4, 4, 3] }]);
  game.play((match) => match.give(0, { type: 'end' }));
  game.play(half, [{ owner: 'Wolf', purpose: 'move', faces: [6, 6, 6] }]);
  const { points, turningPoints } = await curveOf(soloCrew(), scriptOfGame(game.save()), {
    aim: 'escaped',
    runs: 400,
  });
  expect(points.at(-1).chance).toBe(0);
  expect(turningPoints.slice(0, 2).map(({ by, byHand, text }) => [by, byHand, text.split(':')[0]])).toEqual([
    ['die', false, "Runner's roll of 18 to run"],
    ['choice', true, "Runner's choice to stop there"],
  ]);
});

test('a game that today’s rules would not have led to has no curve', async () => {
  const game = tableGame();
  game.play((match) => match.leaveHalfToMinds());
  const save = game.save();
  save.snapshot.world.figures[0].at++;
  await expect(curveOf(soloCrew(), scriptOfGame(save), { aim: 'escaped', runs: 5 })).rejects.toThrow(
    /other rules/,
  );
});
