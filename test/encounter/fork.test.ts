import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { worldStateSchema } from '../../src/encounter/state/world-state.ts';
import { POINTS_OF_VIEW } from '../../src/knowledge/view.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawsFrom, randomScenario } from '../support/random-scenario.ts';
import { sample } from '../support/sample.ts';

const SEEDS = Array.from({ length: sample(36) }, (_, i) => i);
const start = (setup) => Encounter.start(setup, seededDice('fork'), { watched: true });
const toldBy = (run) => Object.fromEntries(POINTS_OF_VIEW.map((each) => [each, run.events(each)]));
const ending = (run) => JSON.stringify([run.playOut(), toldBy(run), run.state.world]);

test.each([
  ['a fork', (run) => run.fork()],
  [
    'a trip through JSON',
    (run) =>
      Encounter.resume(run.setup, seededDice('fork'), JSON.parse(JSON.stringify(run.state)), toldBy(run)),
  ],
])('a run that goes on from %s at every command finishes as the original does', (_, copy) => {
  const kinds = new Set();
  for (const seed of SEEDS) {
    const setup = setUp(randomScenario(seed));
    let run = start(setup);
    while (!run.over) {
      run = copy(run);
      run.step();
    }
    expect(ending(run), `scenario ${seed}`).toBe(ending(start(setup)));
    kinds.add(setup.rules.contact).add(setup.groups.every(({ knowsMap }) => knowsMap));
  }
  expect(kinds).toEqual(new Set(['fight', 'caught', true, false]));
});

test('playing a fork out leaves the original as it was', () => {
  for (const seed of SEEDS) {
    const setup = setUp(randomScenario(seed));
    const run = start(setup);
    for (let given = 0; !run.over; given++) {
      if (given % 23 === 0) run.fork(seededDice(`other ${given}`)).playOut();
      run.step();
    }
    expect(ending(run), `scenario ${seed}`).toBe(ending(start(setup)));
  }
});

test('a fork with other dice has the same past and another future', () => {
  const differs = SEEDS.slice(0, 20).filter((seed) => {
    const run = start(setUp(randomScenario(seed)));
    const fork = run.fork(seededDice('other'));
    expect(fork.state).toEqual(run.state);
    return ending(fork) !== ending(run);
  });
  expect(differs.length).toBeGreaterThan(10);
});

test('commands alone reproduce the ending, with no mind asked for any', () => {
  for (const seed of SEEDS) {
    const setup = setUp(randomScenario(seed));
    const [played, replayed] = [start(setup), start(setup)];
    while (!played.over) replayed.perform(played.next(), played.step(), true);
    expect([replayed.outcome(), toldBy(replayed)]).toEqual([played.outcome(), toldBy(played)]);
  }
});

test('whatever options are taken, each is allowed, and the state is one that a save can hold', () => {
  const taken = new Set();
  for (const seed of SEEDS) {
    const { pick } = drawsFrom(seed);
    const run = start(setUp(randomScenario(seed)));
    for (let given = 0; given < 150 && !run.over; given++) {
      const options = run.options(run.next());
      const type = pick([...new Set(options.map((option) => option.type))]);
      run.perform(run.next(), pick(options.filter((option) => option.type === type)));
      taken.add(type);
    }
    expect(worldStateSchema.parse(JSON.parse(JSON.stringify(run.state.world)))).toEqual(run.state.world);
  }
  expect(taken.size).toBeGreaterThan(18);
});
