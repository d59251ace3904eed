import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { dialsOf } from '../../src/lab/freedom.ts';
import { wantWithin } from '../../src/lab/goal.ts';
import { settingsOf } from '../../src/lab/settings.ts';
import { newTraps, withTrapAt } from '../../src/lab/trapping.ts';
import { tune } from '../../src/lab/tune.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn } from '../support/drawn.ts';
import { pitfall, soloCrew } from './alcove.ts';

vi.setConfig({ testTimeout: 120_000 });

function tuned(scenario, terms, onlooker?) {
  const traps = scenario.map.traps.slice(0, 1).map((trap) => ({ trap, area: null }));
  const goal = { aim: 'party-loss', chance: 1 };
  const brief = { goal, settings: [], grounds: [], traps, seed: 'S', runs: 1000, ...terms };
  return tune(soloCrew(), scenario, setUp(scenario), brief, onlooker);
}

test('a trap is moved into the way, and the party’s best answer is to creep', async () => {
  const { asItStands, answers } = await tuned(pitfall([2, 2]), { against: 'best' });
  const [best] = answers;
  expect(asItStands).toMatchObject({ count: 0, reply: null });
  expect(best).toMatchObject({
    holds: true,
    changes: [expect.stringMatching(/^Pit now lies at \[\d, 1\]$/)],
    reply: { pace: 'creep' },
  });
  // One who creeps has two checks.
  expect(Math.abs(best.chance - (4 / 6) ** 2)).toBeLessThan(0.05);
  expect(Math.abs(best.asWritten.chance - 4 / 6)).toBeLessThan(0.05);
  expect(best.scenario.groups).toEqual(pitfall().groups);
});

test('an early answer comes from fresh seeds, and looking on does not change the last', async () => {
  const early = [];
  const watched = await tuned(pitfall([2, 2]), {}, { found: (soFar) => early.push(soFar) });
  expect(early[0]).toMatchObject({
    runs: 60,
    answers: [{ holds: true, example: expect.stringMatching(/^S-fresh/) }],
  });
  expect(await tuned(pitfall([2, 2]), {})).toEqual(watched);
});

test('the search stops in a band, though more is to be had, and leaves alone what is in it', async () => {
  const scenario = pitfall([2, 2]);
  const traps = scenario.map.traps.map((trap) => ({ trap, area: null }));
  const goal = { aim: 'party-loss', ...wantWithin(0.55, 0.8) };
  const [best] = (await tuned(scenario, { goal, traps })).answers;
  expect(best.changes).toHaveLength(1);
  expect([best.low > 0.55, best.high < 0.8]).toEqual([true, true]);
  expect((await tuned(pitfall(), { goal, traps })).answers).toEqual([]);
});

test('a trap turns to fit, takes along an area that covers it, and lies on no other', () => {
  const wide = {
    name: 'Pit',
    at: [
      [1, 0],
      [2, 0],
    ],
    area: [
      [1, 0],
      [2, 0],
      [3, 0],
    ],
    holds: 1,
  };
  const scenario = drawn('A....\n####.\n####.\n####k', { map: { traps: [wide] } });
  const { board } = setUp(scenario);
  expect(withTrapAt(scenario, board, wide, board.cellAt([4, 1])).map.traps).toMatchObject([
    {
      at: [
        [4, 1],
        [4, 2],
      ],
      area: [
        [4, 1],
        [4, 2],
        [4, 3],
      ],
    },
  ]);
  const [second] = newTraps(scenario, ['Pit']);
  expect([second.name, withTrapAt(scenario, board, second, board.cellAt([2, 0]))]).toEqual(['Pit 2', null]);
});

test('a group that the search has cut down grows back as it was written', () => {
  const { scenario } = readScenario(readFileSync('maps/kobold-gauntlet.yaml', 'utf8'));
  const setup = setUp(scenario);
  const count = settingsOf(setup).find(({ label }) => label === 'Archers: number');
  const [[toOne, toFive]] = dialsOf(scenario, setup, {
    settings: [{ ...count, values: [1, 5] }],
    grounds: [],
  });
  expect(toOne(scenario).groups[1].figures).toHaveLength(1);
  expect(toFive(toOne(scenario)).groups[1]).toEqual(scenario.groups[1]);
});
