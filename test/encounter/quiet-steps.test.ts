import { expect, test } from 'vitest';
import { amongDoors } from '../../bench/chases.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { playOut } from '../../src/encounter/run.ts';
import { generateMap } from '../../src/maps/generate.ts';
import { stageChase } from '../../src/maps/stage.ts';
import { setUp } from '../../src/scenario/setup.ts';

const stateOf = ({ state }) => JSON.stringify({ ...state.world, accounts: null });

test.each(['rooms', 'caves'])('in %s, a batch stands as a watched run does after every command', (kind) => {
  const setup = setUp(stageChase(generateMap({ kind, seed: 'quiet' }), 'quiet').scenario);
  // Only steps whose lines are already known are taken at once.
  for (let i = 0; i < 30; i++) playOut(setup, `warm ${i}`);
  for (const seed of ['a', 'b', 'c']) {
    const [batch, watched] = [false, true].map((watched) =>
      Encounter.start(setup, seededDice(seed), { watched }),
    );
    while (!watched.over) {
      expect(batch.step()).toEqual(watched.step());
      expect(stateOf(batch)).toBe(stateOf(watched));
    }
  }
});

test('in a throng among doors, each sees just those to whom it has a line', () => {
  const scenario = amongDoors(30, 40);
  scenario.groups[1].figures[0].at = [27, 3];
  const run = Encounter.start(setUp(scenario), seededDice('throng'));
  const { board, doors, inPlay } = run.world;
  let [sighted, wrong] = [0, 0];
  while (!run.over && run.round < 4) {
    run.step();
    for (const runner of inPlay.party)
      for (const pursuer of inPlay.foes) {
        const line = board.lines.join(runner.at, pursuer.at, doors);
        sighted += Number(line);
        wrong += Number(runner.sees(pursuer) !== line || pursuer.sees(runner) !== line);
      }
  }
  expect(sighted).toBeGreaterThan(1000);
  expect(wrong).toBe(0);
});
