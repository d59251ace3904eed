import { describe, expect, test } from 'vitest';
import { deedsOf, deedsOfParty } from '../../src/play/deeds.ts';
import { Game } from '../../src/play/game.ts';
import { chooseGait, doDeed, endMoves, goTo, goTogether } from '../../src/play/moving.ts';
import { reachOf } from '../../src/play/outlook.ts';
import { atTable, figure, placeOf, solo, stateOf, wayTo } from './sitting.ts';

const OPEN = `A....
  .....
  .....
  .....
  ....X
  #####
  k....`;
const labels = (game, name) =>
  deedsOf(game.match, figure(game, name), game.encounter.view(figure(game, name).side)).map(
    ({ label }) => label,
  );

describe('the preview', () => {
  test.each([
    ['equal', 4],
    ['alternating', 6],
    ['none', 8],
  ])('costs what the move is charged, in one part or two, with %s diagonals', (diagonals, points) => {
    for (const stops of [
      [[4, 4]],
      [
        [1, 1],
        [4, 4],
      ],
    ]) {
      const game = solo(OPEN, { rules: { diagonals }, figures: { A: { move: 12 } } });
      let previewed = 0;
      for (const stop of stops) {
        previewed += wayTo(game, 'A', stop).points;
        game.play((match) => goTo(match, 0, stop));
      }
      expect(previewed).toBe(points);
      expect(game.encounter.view('party').figures[0].card.pointsLeft).toBe(12 - points);
    }
  });

  test('charges for passing an ally, and neither stops on one nor passes an enemy', () => {
    const game = atTable(`#######
      #Af.k.#
      ###.###
      ###X###
      #######`);
    expect(wayTo(game, 'A', [3, 3])).toMatchObject({ points: 7, passes: 1, chance: 21 / 36 });
    const reach = reachOf(game.match, figure(game, 'A'));
    expect(
      [
        [2, 1],
        [5, 1],
      ].map((at) => reach.canEndOn(game.setup.board.cellAt(at))),
    ).toEqual([false, false]);
  });

  test.each([solo, atTable])('does not bend round a hidden enemy, and only the real move stops', (sit) => {
    const hall = (cell) => `#######\n#A.${cell}.X#\n#.....#\n#######\n#m#####`;
    const options = { figures: { k: { invisible: true, move: 0 } } };
    const [withK, without] = [sit(hall('k'), options), sit(hall('.'), options)];
    expect(wayTo(withK, 'A', [5, 1])).toEqual(wayTo(without, 'A', [5, 1]));
    expect(wayTo(withK, 'A', [5, 1]).path).toContainEqual([3, 1]);
    withK.play((match) => goTo(match, 0, [5, 1]));
    expect(placeOf(withK, 'A')).toEqual([2, 1]);
  });

  test('past a door shows nothing of the room beyond, and changes nothing', () => {
    const games = ['#A.+.k#', '#A.L,k#', '#A.!#k#'].map((row) => solo(`#######\n${row}\n#######`));
    const before = stateOf(games[0]);
    for (const game of games) {
      expect(wayTo(game, 'A', [5, 1])).toEqual({
        path: [
          [2, 1],
          [3, 1],
        ],
        points: 3,
        doors: 1,
        passes: 0,
        traps: 0,
        chance: 1,
      });
    }
    expect(stateOf(games[0])).toEqual(before);
  });

  test('takes an unfound secret door for wall', () => {
    const [secret, wall] = ['S', '#'].map((sign) =>
      solo(`###.###\n###${sign}###\n#A....#\n#######\n#k#####`),
    );
    expect(wayTo(secret, 'A', [3, 0])).toEqual(wayTo(wall, 'A', [3, 0]));
  });
});

describe('moving', () => {
  test('rolls only for a cell beyond the sure rate', () => {
    const gaitFor = (x) => {
      const game = atTable('k.A...............>');
      game.play((match) => goTo(match, 0, [x, 0]));
      return game.encounter.events('party').find(({ type }) => type === 'gait').gait;
    };
    expect([gaitFor(8), gaitFor(9)]).toEqual(['steady', 'rolled']);
  });

  test('goes on to a cell in the dark once it comes into view', () => {
    const game = solo('k#A..##\n####...>');
    game.play((match) => goTo(match, 0, [6, 1]));
    expect(placeOf(game, 'A')).toEqual([6, 1]);
  });

  test('a party moves as one, and keeps its order in a passage', () => {
    const game = atTable('k....CBA..........>');
    game.play((match) => goTogether(match, [0, 1, 2], [12, 0]));
    expect(['A', 'B', 'C'].map((name) => placeOf(game, name)[0])).toEqual([12, 11, 10]);
  });

  test('a spent move ends by itself, unless there is still something to do', () => {
    const turnAfter = (row) => {
      const game = atTable(row);
      game.play((match) => goTo(match, 0, [8, 0]));
      return game.encounter.turn;
    };
    expect([turnAfter('k#A......>'), turnAfter('k#A.....h>')]).toEqual(['foes', 'party']);
  });

  test('loot weighs from the next move, and weighs the same when it is taken up again', () => {
    const game = Game.begin({
      ...solo('k#A......>').terms,
      loot: [
        [3, 0],
        [4, 0],
      ],
    });
    for (const x of [3, 4]) game.play((match) => goTo(match, 0, [x, 0]));
    expect(figure(game, 'A')).toMatchObject({ rate: 4, move: { points: 6 } });
    game.play((match) => doDeed(match, 0, { type: 'drop' }));
    expect(figure(game, 'A').rate).toBe(6);
    game.play((match) => doDeed(match, 0, { type: 'take' }));
    expect(figure(game, 'A').rate).toBe(4);
  });
});

describe('the actions on offer', () => {
  test('suit the kit and the place', () => {
    const A = { spikes: 1, lures: 1, obstacles: 1, load: 2, light: 30 };
    const game = solo("k#'A=.>", { map: { light: 'dark' }, figures: { A } });
    expect(labels(game, 'A')).toEqual([
      'Shut west door',
      'Spike west door',
      'Lift east portcullis',
      'Drop loot',
      'Throw lure',
      'Scatter obstacle',
      'Cover light',
      'Douse light',
    ]);
  });

  test('to a party include what any of it could do at a door', () => {
    const game = solo('k#AB=.>');
    const [deed] = deedsOfParty(game.match, game.match.figures.slice(0, 2), game.encounter.view('party'));
    expect(deed).toMatchObject({ label: 'Lift portcullis', figure: 1 });
  });

  test('do not tell that a door is locked until it has been tried', () => {
    const game = solo('k#AL.>');
    expect(labels(game, 'A')).toEqual(['Open door', 'Peek']);
    game.play((match) => doDeed(match, 0, { type: 'open', door: 0 }));
    expect(labels(game, 'A')).toEqual(['Force door', 'Pick lock', 'Peek']);
  });

  test('let a pack search and leave a searcher', () => {
    const game = solo('A.>#hkmnpq', { figures: { A: { move: 0 } } }, 'foes');
    expect(labels(game, 'k')).toEqual(expect.arrayContaining(['Search spot', 'Stay and search']));
  });

  test('include attacks with their odds, and pointing at an enemy goes and strikes it', () => {
    const game = atTable('A..k..', {
      rules: { contact: 'fight', firstInitiative: 'party' },
      party: { plan: 'fight' },
      foes: { plan: 'fight' },
      figures: { A: { attack: 2, missile: { range: 10 } }, k: { armourClass: 13, hp: 50 } },
    });
    expect(labels(game, 'A')).toEqual(['Run for it']);
    game.play((match) => goTo(match, 0, [1, 0]));
    expect(deedsOf(game.match, figure(game, 'A'), game.encounter.view('party'))[0]).toMatchObject({
      label: 'Shoot k',
      terms: '50% to hit',
    });
    game.undo();
    game.play((match) => goTo(match, 0, [3, 0]));
    expect(game.encounter.events('party').find(({ type }) => type === 'attack')).toMatchObject({
      figure: 'A',
      missile: false,
    });
  });
});

test('the enemy answers as soon as the player has moved', () => {
  const game = solo('k.......A........>');
  game.play((match) => chooseGait(match, [0], 'creep'));
  expect(placeOf(game, 'k')).toEqual([0, 0]);
  game.play((match) => endMoves(match, [0]));
  expect([game.encounter.round, game.encounter.turn, placeOf(game, 'k')]).toEqual([2, 'party', [6, 0]]);
  expect(game.canUndo).toBe(false);
});
