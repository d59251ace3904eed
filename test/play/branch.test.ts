import { expect, test } from 'vitest';
import { recordRun } from '../../src/encounter/run.ts';
import { closestRun, marginOfRun } from '../../src/lab/closeness.ts';
import { scriptOfGame, scriptOfRun, traceCourse } from '../../src/lab/course.ts';
import { soloCrew } from '../../src/lab/solo-crew.ts';
import { Branch } from '../../src/play/branch.ts';
import { Game } from '../../src/play/game.ts';
import { Recording } from '../../src/record/recording.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn } from '../support/drawn.ts';

const chase = (figures) => drawn('k.......A....+................>', { figures, foes: { wits: 'dim' } });
const scenario = chase({ A: { gait: 'rolled' }, k: { gait: 'rolled' } });
const setup = setUp(scenario);
const { moments } = new Recording(setup, 's');
const branchAt = (moment) =>
  new Branch(scriptOfRun(scenario, 's').terms, setup, moments.slice(0, moment + 1));
const told = (game) => game.encounter.events('referee');

test('a branch with no change is the first run, from whatever moment', () => {
  for (const moment of moments.keys())
    expect(told(branchAt(moment).playedOut())).toEqual(recordRun(setup, 's').events);
});

test('a changed die plays its move again, and can be taken back', () => {
  const branch = branchAt(moments.length - 1);
  const before = told(branch.game);
  const roll = branch.rolls.at(-1);
  expect(roll.thrown).toMatchObject({ owner: 'A', purpose: 'move' });
  branch.reroll(roll, [1, 1]);
  expect(branch.game.encounter.outcome().figures[0].at).toEqual([10, 0]);
  expect(branch.asItWas.world.figures[0].at).toBeGreaterThan(10);
  expect(traceCourse(setup, { script: scriptOfGame(branch.playedOut().save()) }).length).toBeGreaterThan(2);
  branch.takeBack();
  expect(told(branch.game)).toEqual(before);
  expect(branch.changes).toEqual([]);
});

test('a figure and a door can be changed, a refusal changes nothing, and a side can be taken over', () => {
  const branch = branchAt(0);
  expect(() => branch.put(0, [0, 0])).toThrow('k stands there.');
  expect(() => branch.put(0, [99, 0])).toThrow('off the map');
  branch.put(0, [15, 0]);
  branch.setDoor(branch.doorNear(13.5, 0.5), 'locked');
  expect(branch.changes).toEqual(['A stands at 15, 0.', 'The door at 13, 0 is locked.']);
  expect(branch.playedOut().encounter.outcome().result).toBe('escaped');
  const game = Game.open(branch.takenOverBy('foes').save());
  expect([game.terms.seat, game.encounter.turn, game.encounter.world.doors]).toEqual([
    'foes',
    'foes',
    ['locked'],
  ]);
  expect(game.encounter.world.figures[0].at).toBeGreaterThan(15);
});

test('an ending gives its margin', async () => {
  const words = async (figures) =>
    (await marginOfRun(soloCrew(), drawn('k....A..........>', { figures }), 's')).words;
  expect(await words({ k: { move: 8 } })).toBe('k came within 15 feet of A in round 1.');
  expect(await words({ k: { move: 12 } })).toBe('A was caught about 25 feet from the way out.');
});

test('a close one has a narrower margin than most runs', async () => {
  const slack = async (seed) => (await marginOfRun(soloCrew(), scenario, seed)).slack;
  const closest = await slack(await closestRun(soloCrew(), scenario, 'c'));
  const others = await Promise.all([...'abcdefghi'].map(slack));
  expect(closest).toBeLessThan(others.sort((a, b) => a - b)[4]);
});
