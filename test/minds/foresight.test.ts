import { expect, test } from 'vitest';
import { folliesOf, isDithering } from '../../bench/minds/follies.ts';
import { GAMES } from '../../bench/minds/games.ts';
import { setUpGame, shareCaught } from '../../bench/minds/perfect-play.ts';
import { Solution } from '../../bench/minds/solver.ts';
import { generatedChase, Trial } from '../../bench/minds/trials.ts';
import { playOut } from '../../src/encounter/run.ts';
import { raceBetween } from '../../src/minds/chase/race.ts';

const game = (name) => GAMES.find((each) => each.name === name);

test('the race table and the plain solver agree on a corridor', () => {
  expect(raceBetween(6, 6).chance(20, 3)).toBeCloseTo(1 - new Solution(game('Corridor')).value, 3);
});

test('the solver gives a value that can be worked by hand', () => {
  // The quarry needs a 4 or better to get out, and anything less leaves it within a sure catch.
  expect(new Solution({ name: '', drawing: 'kA...>', rates: [3, 3] }).value).toBeCloseTo(0.5, 4);
});

test('against a perfect pursuer, a clever quarry gets round a guard that catches a cunning one', () => {
  const loop = game('Loop with a guarded exit');
  const solution = new Solution(loop);
  const caught = (wits) => shareCaught(setUpGame(loop, solution, wits), solution, ['foes'], 20);
  expect(caught('clever')).toBe(0);
  expect(caught('cunning')).toBeGreaterThan(0.5);
});

test('a clever pursuer catches a perfect quarry about as often as the game allows', () => {
  const hall = game('Hall with a pillar');
  const solution = new Solution(hall);
  expect(shareCaught(setUpGame(hall, solution, 'clever'), solution, ['party'], 300)).toBeGreaterThan(
    solution.value - 0.07,
  );
});

test('what the minds remember from other runs changes no run', () => {
  const hall = game('Hall with a pillar');
  const solution = new Solution(hall);
  const clever = { wits: 'clever' };
  for (const fresh of [
    () => setUpGame(hall, solution, 'clever'),
    () => new Trial(generatedChase('test', 0)).cast(clever, clever),
  ]) {
    const warm = fresh();
    const outcomes = Array.from({ length: 30 }, (_, run) => playOut(warm, `run ${run}`));
    for (const run of [9, 19, 29]) expect(playOut(fresh(), `run ${run}`)).toEqual(outcomes[run]);
  }
}, 30_000);

test('dithering is five stops on two cells by turns', () => {
  expect(
    [
      [1, 2, 1, 2, 1],
      [1, 1, 1, 1, 1],
      [1, 2, 1, 2, 3],
    ].map(isDithering),
  ).toEqual([true, false, false]);
});

test('a run that is cut short is counted as unfinished', () => {
  const scenario = { ...generatedChase('test', 0), rules: { maxRounds: 1 } };
  expect(folliesOf(new Trial(scenario).cast({}, {}), 'short')).toContain('unfinished');
});
