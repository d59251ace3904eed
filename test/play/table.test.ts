import { describe, expect, test } from 'vitest';
import { Refused } from '../../src/encounter/encounter.ts';
import { UNKNOWN } from '../../src/knowledge/view.ts';
import { chooseGait, doDeed, endMoves, goTo, leaveTheRest } from '../../src/play/moving.ts';
import { atTable, figure, placeOf, stateOf } from './sitting.ts';

const ROAD = 'kmn..........A..........................>';
const AUTO = { figures: { k: { gait: 'rolled' }, m: { gait: 'rolled' }, n: { gait: 'rolled' } } };
const roll = (match) => chooseGait(match, [0], 'rolled');
const rule = (game, ruling) => game.play((match) => match.rule(ruling));

test('undo restores cells, points, door, fog, sleep and dice, and redo gives the same rolls', () => {
  const game = atTable('#######\n#A.+.k#\n#######', {
    party: { plan: 'advance' },
    foes: { plan: 'guard' },
    figures: { k: { disposition: 'asleep' } },
  });
  const plays = [
    roll,
    (match) => goTo(match, 0, [2, 1]),
    (match) => doDeed(match, 0, { type: 'open', door: 0 }),
    (match) => goTo(match, 0, [3, 1]),
  ];
  const states = [stateOf(game)];
  for (const play of plays) {
    game.play(play, play === roll ? [{ owner: 'A', purpose: 'move', faces: [6, null] }] : []);
    states.push(stateOf(game));
  }
  expect(figure(game, 'k').alertness).not.toBe('asleep');
  for (let step = plays.length - 1; step >= 0; step--) {
    game.undo();
    expect(stateOf(game)).toEqual(states[step]);
  }
  expect([game.canUndo, figure(game, 'k').alertness]).toEqual([false, 'asleep']);
  expect(game.encounter.view('party').ground[game.setup.board.cellAt([4, 1])]).toBe(UNKNOWN);
  for (const state of states.slice(1)) {
    game.redo();
    expect(stateOf(game)).toEqual(state);
  }
});

test.each([
  [{ type: 'walk', path: [20] }, 'Each step must go to a neighbouring cell.'],
  [{ type: 'hide' }, 'Hiding needs a hiding spot.'],
  [{ type: 'shut', door: 0 }, 'There is no door there within reach.'],
  [{ type: 'take' }, 'No loot lies here.'],
  [{ type: 'attack', target: 1 }, 'This scenario has no fights.'],
])('%j is refused with its reason, and takes back the rest of its step', (order, reason) => {
  const [game, untouched] = [atTable(ROAD), atTable(ROAD)];
  const play = (match) => {
    roll(match);
    match.give(0, order);
  };
  expect(() => game.play(play)).toThrow(new Refused(reason));
  expect([stateOf(game), game.steps]).toEqual([stateOf(untouched), untouched.steps]);
  for (const each of [game, untouched]) each.play(roll);
  expect(stateOf(game)).toEqual(stateOf(untouched));
});

describe('real dice', () => {
  test('replace one roll, and leave all later ones as the seed has them', () => {
    const [typed, seeded] = [atTable(ROAD), atTable(ROAD)];
    expect(typed.rehearse(roll, [])).toMatchObject([{ owner: 'A', purpose: 'move', sides: 6 }]);
    typed.play(roll, [{ owner: 'A', purpose: 'move', faces: [6, 5] }]);
    seeded.play(roll);
    expect(figure(typed, 'A').move.points).toBe(11);
    for (const game of [typed, seeded])
      for (const play of [(match) => endMoves(match, [0]), leaveTheRest, roll]) game.play(play);
    expect(typed.throws).toEqual(seeded.throws);
  });

  test('can be typed afterwards for a move of the AI, which then goes that far', () => {
    const game = atTable(ROAD, AUTO);
    game.play((match) => endMoves(match, [0]));
    game.play(leaveTheRest);
    const before = stateOf(game);
    game.retype(
      game.throws.find(({ owner }) => owner === 'n'),
      [5, 4],
    );
    expect(placeOf(game, 'n')).toEqual([11, 0]);
    game.undo();
    expect(stateOf(game)).toEqual(before);
  });

  test('can set what the guards were doing at the start', () => {
    const game = atTable('A.#.k', { party: { plan: 'advance' }, foes: { plan: 'guard' } });
    const dispositions = [1, 6].map((face) => {
      game.retype(
        game.throws.find(({ purpose }) => purpose === 'disposition'),
        [face],
      );
      return figure(game, 'k').state.disposition;
    });
    expect(dispositions).toEqual(['vigilant', 'asleep']);
  });
});

describe('the GM', () => {
  test('overrules one figure of a side that the AI has moved', () => {
    const game = atTable('k.........A.........>\nm....................', AUTO);
    game.play((match) => goTo(match, 0, [16, 0]));
    game.play(leaveTheRest);
    const other = placeOf(game, 'm');
    game.overrule(1);
    expect([placeOf(game, 'k'), placeOf(game, 'm')[0], game.match.movers.map(({ name }) => name)]).toEqual([
      [0, 0],
      other[0],
      ['k'],
    ]);
    game.play((match) => goTo(match, 1, [1, 1]));
    expect(placeOf(game, 'k')).toEqual([1, 1]);
    expect(() => game.overrule(1)).toThrow(Refused);
  });

  test('keeps a figure where she moved it when the AI moves the rest', () => {
    const game = atTable('k.....BA..........>');
    game.play((match) => goTo(match, 0, [12, 0]));
    game.play(leaveTheRest);
    expect([placeOf(game, 'A'), game.encounter.turn]).toEqual([[12, 0], 'foes']);
  });

  test('places, adds and removes figures, who then see and chase like any other', () => {
    const game = atTable('k.#.A.......>');
    const seen = () => game.encounter.view('party').figures.map(({ name }) => name);
    rule(game, { type: 'put', figure: 1, cell: 3 });
    expect(seen()).toEqual(['A', 'k']);
    rule(game, { type: 'add', group: 1, figure: { name: 'Ogre', at: [10, 0], move: 9 } });
    rule(game, { type: 'remove', figure: 1 });
    expect(seen()).toEqual(['A', 'Ogre']);
    game.play((match) => endMoves(match, [0]));
    game.play(leaveTheRest);
    const { outcome } = game.aftermath();
    expect(outcome.figures.map(({ name, fate }) => `${name} ${fate}`)).toEqual(['A caught', 'Ogre captor']);
  });

  test.each([
    [{ type: 'put', figure: 0, cell: 1 }, 'Nobody can stand there.'],
    [{ type: 'put', figure: 0, cell: 0 }, 'k stands there.'],
    [{ type: 'put', figure: 0, cell: 3 }, 'A shut door is there. Open it first.'],
    [{ type: 'add', group: 1, figure: { name: 'Ogre', at: [40, 0] } }, 'Nobody can stand there.'],
    [{ type: 'add', group: 1, figure: { name: 'k', at: [4, 0] } }, 'There is a k already.'],
    [{ type: 'remove', figure: 7 }, 'That figure is not in play.'],
  ])('cannot %j', (ruling, reason) => expect(() => rule(atTable('k#A+.>'), ruling)).toThrow(reason));

  test('changes doors, and the party learns only of those that it sees move', () => {
    const game = atTable('A.+..#.+k');
    const told = () => game.encounter.events('party').filter(({ type }) => type === 'door').length;
    rule(game, { type: 'door', door: 1, state: 'open' });
    rule(game, { type: 'door', door: 0, state: 'locked' });
    expect([game.encounter.view('party').doors, told()]).toEqual([['shut', 'shut'], 0]);
    game.play((match) => goTo(match, 0, [4, 0]));
    expect([placeOf(game, 'A'), game.encounter.view('party').doors[0]]).toEqual([[1, 0], 'locked']);
    rule(game, { type: 'door', door: 0, state: 'open' });
    expect([game.encounter.view('party').doors[0], told()]).toEqual(['open', 2]);
  });
});

test('one kobold after another can be overruled, also once its half is over', () => {
  const game = atTable('kmn..............A..............>', { figures: { A: { move: 3 } } });
  for (let halves = 0; halves < 3; halves++) game.play(leaveTheRest);
  const [k, m] = ['k', 'm'].map((name) => figure(game, name).id);
  expect(game.overrule(k)).toBe(1);
  game.play((match) => match.give(k, { type: 'end' }));
  expect(game.overrule(m)).toBe(0);
  expect([game.match.movers.map(({ name }) => name), placeOf(game, 'k'), placeOf(game, 'm')]).toEqual([
    ['m'],
    [0, 0],
    [1, 0],
  ]);
});
