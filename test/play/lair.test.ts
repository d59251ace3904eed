import { describe, expect, test } from 'vitest';
import { NOT_ASKING, wantedFor } from '../../src/app/play/asking.ts';
import { burstOf, targetsOf } from '../../src/play/aiming.ts';
import { Game } from '../../src/play/game.ts';
import { chooseGait, doDeed, endMoves, goTo, goTogether, leaveTheRest } from '../../src/play/moving.ts';
import { ordersGiven } from '../../src/play/orders.ts';
import { playersViewOf } from '../../src/play/players-view.ts';
import { previewOf } from '../../src/play/preview.ts';
import { turnOf } from '../../src/play/turn.ts';
import { zonesOf } from '../../src/play/zones.ts';
import { readSave } from '../../src/record/migrate.ts';
import { withAnswer } from '../../src/record/real-dice.ts';
import { atTable, figure, placeOf, solo, stateOf, wayTo } from './sitting.ts';

const turn = (game, name = 'A') => turnOf(game.match, figure(game, name).id, false);
const deed = (game, label, name = 'A') => turn(game, name).deeds.find((each) => each.label === label);
const perform = (game, { figure, order }, changes = {}) =>
  game.play((match) => doDeed(match, figure, { ...order, ...changes }));
const go = (game, point, name = 'A') => game.play((match) => goTo(match, figure(game, name).id, point));
const cellOf = (game, point) => game.setup.board.cellAt(point);

const pass = (game) =>
  game.play((match) =>
    endMoves(
      match,
      match.movers.map(({ id }) => id),
    ),
  );

function untilThePartyMoves(game) {
  while (game.encounter.turn === 'foes') pass(game);
}

const HALL = '##########\n#A......X#\n##########\n#k########';
const calm = { party: { plan: 'advance' }, foes: { plan: 'guard' } };
const fighting = { party: { plan: 'advance' }, foes: { plan: 'guard' }, rules: { contact: 'fight' } };
const PIT = { name: 'Pit', at: [3, 1], holds: 2 };
const trapped = (A, trap = PIT) => ({ ...calm, map: { traps: [trap] }, figures: { A } });

describe('a trap', () => {
  test.each([solo, atTable])('changes nothing that is shown until it is found', (sit) => {
    const shown = (game) => [
      zonesOf(turn(game)),
      previewOf(turn(game), [6, 1]),
      turn(game).deeds,
      playersViewOf(game),
    ];
    const without = sit(HALL, { ...calm, figures: { A: { spot: 6 } } });
    expect(shown(sit(HALL, trapped({ spot: 6 })))).toEqual(shown(without));
  });

  test('once found stops the walk, shows, and costs what the preview says', () => {
    const game = atTable(HALL, trapped({ spot: 6, move: 9 }));
    go(game, [6, 1]);
    expect(placeOf(game, 'A')).toEqual([2, 1]);
    expect(playersViewOf(game).view.lair.traps).toMatchObject([{ name: 'Pit', spent: false }]);
    expect(previewOf(turn(game), [4, 1]).cost).toBe(
      'To 4, 1: 5 points, 3 of them to cross a trap with care; sure.',
    );
    go(game, [4, 1]);
    expect([placeOf(game, 'A'), turn(game).pointsLeft]).toEqual([[4, 1], 9 - 1 - 5]);
  });

  test('that springs halts a party, and a friend frees its victim', () => {
    const game = solo(HALL.replace('A.', 'BA'), {
      ...trapped({ spot: 0 }),
      figures: { A: { spot: 0 }, B: { spot: 0 } },
    });
    game.play((match) => goTogether(match, [0, 1], [7, 1]));
    expect([placeOf(game, 'A'), placeOf(game, 'B')]).toEqual([
      [3, 1],
      [1, 1],
    ]);
    go(game, [2, 1], 'B');
    perform(game, deed(game, 'Free A', 'B'));
    expect(game.match.movers.map(({ name }) => name)).toContain('A');
  });

  test('that leaves its victim standing still stops the walk', () => {
    const game = solo(HALL, trapped({ spot: 0 }, { name: 'Bell', at: [3, 1], noise: 'faint' }));
    go(game, [6, 1]);
    expect(placeOf(game, 'A')).toEqual([3, 1]);
  });

  test('is shown or disarmed by the GM', () => {
    const [shown, disarmed] = ['show', 'disarm'].map((change) => {
      const game = atTable(HALL, trapped({ spot: 0 }));
      game.play((match) => match.rule({ type: 'trap', trap: 0, change }));
      return game;
    });
    expect([shown, disarmed].map((game) => wayTo(game, 'A', [4, 1]).points)).toEqual([6, 3]);
    go(disarmed, [4, 1]);
    expect(placeOf(disarmed, 'A')).toEqual([4, 1]);
  });

  test('asks the players for their save, and the GM for the rest', () => {
    const game = atTable(HALL, {
      ...fighting,
      map: { traps: [{ ...PIT, damage: '2d6', save: 2 }] },
      figures: { A: { hp: 20, spot: 1 } },
    });
    const intent = { type: 'go', figures: [0], to: [5, 1] };
    expect(wantedFor(game, NOT_ASKING.asks, { intent, typed: [] })).toBeNull();
    let typed = [];
    const asked = { all: [], players: [] };
    for (const faces of [[6], [6], [5, 4]]) {
      for (const asks of ['all', 'players'])
        asked[asks].push(wantedFor(game, asks, { intent, typed })?.purpose);
      typed = withAnswer(typed, wantedFor(game, 'all', { intent, typed }), faces);
    }
    expect(asked.all).toEqual(['trap', 'save', 'harm']);
    expect(asked.players.slice(1)).toEqual(['save', undefined]);
    game.play((match) => goTo(match, 0, [5, 1]), typed);
    expect(figure(game, 'A').state.hp).toBe(11);
  });
});

test('a crawlway is in reach of the small only, and offers no door’s deeds', () => {
  const [small, medium] = ['small', 'medium'].map((size) =>
    atTable('#######\n#Ao..X#\n#######\n#k#####', { ...calm, figures: { A: { size } } }),
  );
  expect([small, medium].map((game) => zonesOf(turn(game)).sure.includes(cellOf(game, [4, 1])))).toEqual([
    true,
    false,
  ]);
  expect(turn(small).deeds.filter(({ order }) => 'door' in order)).toEqual([]);
});

test('a power shows whom it covers, and its fire is gone round at the true price', () => {
  const game = atTable('#########\n#A.....k#\n#.B.....#\n#.......#\n#.......#\n#########', {
    ...fighting,
    foes: { plan: 'flee' },
    figures: { A: { powers: [{ name: 'oil', range: 15, radius: 5, burns: 3 }] }, B: { move: 12, hp: 20 } },
  });
  if (game.encounter.turn === 'foes') game.play((match) => endMoves(match, [2]));
  const oil = deed(game, 'Use oil');
  const burst = (point) => burstOf(game.match, turn(game), oil.order, cellOf(game, point));
  expect(targetsOf(game.match, turn(game), oil.order)).not.toContain(cellOf(game, [7, 1]));
  expect(burst([7, 1]).warning).toMatch(/out of range/);
  expect(burst([3, 2]).warning).toBe('It would catch B!');
  const { cells } = burst([4, 1]);
  perform(game, oil, { cell: cellOf(game, [4, 1]) });
  expect(game.encounter.world.fires.toSorted()).toEqual(cells.toSorted());
  expect(zonesOf(turn(game, 'B')).harmful).toEqual(expect.arrayContaining(cells));
  expect(previewOf(turn(game, 'B'), [4, 1]).warning).toMatch(/through fire: 1d6/);
  const way = wayTo(game, 'B', [6, 3]);
  expect(way.path.filter((at) => cells.includes(cellOf(game, at)))).toEqual([]);
  expect(wayTo(game, 'B', [4, 2]).points).toBeLessThan(5);
});

describe('in a fight', () => {
  function facing(drawing, options) {
    const game = atTable(drawing, { ...fighting, ...options, rules: { contact: 'fight', ...options.rules } });
    untilThePartyMoves(game);
    return game;
  }
  const awake = { disposition: 'vigilant', hp: 99, armourClass: 11 };

  test('cover is in the chance to hit, and a slit can be hidden behind', () => {
    const game = facing('########\n#A...|k#\n########', {
      figures: { A: { attack: 0, missile: { range: 60 } }, k: awake },
    });
    expect(deed(game, 'Shoot k').terms).toBe('25% to hit, cover 5');
    game.play((match) => endMoves(match, [0]));
    expect(deed(game, 'Hide behind the slit', 'k').refusal).toBeNull();
  });

  test('one with two attacks is offered the second, and no walk', () => {
    const game = facing('######\n#.Ak.#\n######', { figures: { A: { attacks: 2 }, k: awake } });
    // The first blow is the contact, which ends the round.
    perform(game, deed(game, 'Attack k'));
    untilThePartyMoves(game);
    perform(game, deed(game, 'Attack k'));
    expect(turn(game).deeds.map(({ terms }) => terms)).toEqual([expect.stringMatching(/attack 2 of 2$/)]);
    expect(zonesOf(turn(game))).toMatchObject({ sure: [figure(game, 'A').at], gambles: [] });
  });

  test('a way of more than half the rate says that no attack can follow', () => {
    const game = facing('##########\n#A......k#\n##########', {
      rules: { attackMove: 'half' },
      figures: { k: awake },
    });
    expect([4, 5].map((x) => previewOf(turn(game), [x, 1]).warning)).toEqual([
      null,
      expect.stringMatching(/could not attack/),
    ]);
  });
});

test('a player sees her own orders alone, and pulling the lever finishes the errand', () => {
  const game = solo('#######\n#A..=X#\n#######\n#k#####', {
    map: { levers: [{ name: 'Winch', at: [3, 1], owner: 'party', door: { at: [4, 1], state: 'open' } }] },
    party: { plan: 'advance', orders: [{ when: 'start', do: { pull: 'Winch' } }] },
    foes: { plan: 'guard', orders: [{ when: 'start', do: 'hold' }] },
  });
  expect(ordersGiven(game.match)).toEqual([
    { words: 'From the start, A pulls Winch', standing: 'under way' },
  ]);
  expect(deed(game, 'Finish the errand').refusal).toBeNull();
  go(game, [2, 1]);
  perform(game, deed(game, 'Pull Winch'));
  expect([game.encounter.world.doors, ordersGiven(game.match)[0].standing]).toEqual([['open'], 'done']);
});

test('the players’ window has each barrier that the party sees, and no lever that it does not', () => {
  const drawing = '#########\n#|:_o%###\n#.A....+.\n#########\n#k#######';
  const seen = { name: 'Near', at: [5, 2], noise: 'loud' };
  const [one, two] = [[seen], [{ ...seen, name: 'Far', at: [8, 2] }, seen]].map((levers) =>
    playersViewOf(
      atTable(drawing, { ...calm, map: { levers, doors: [{ line: [4, 2, 4, 3], kind: 'low-wall' }] } }),
    ),
  );
  expect(two).toEqual(one);
  expect([one.layout.rows[1].slice(1, 6), one.layout.doors[0].kind]).toEqual(['|:_o%', 'low-wall']);
});

test.each(['party', 'foes'])('a game in which the %s arrive late is played, added to and saved', (late) => {
  const options = {
    ...calm,
    figures: { k: { disposition: 'vigilant' } },
    [late]: { ...calm[late], arrives: 3 },
  };
  const alone = solo(HALL, options);
  expect([alone.encounter.round, turn(alone).figure.name]).toEqual([late === 'party' ? 3 : 1, 'A']);
  const game = atTable(HALL, options);
  const group = late === 'party' ? 0 : 1;
  game.play((match) => match.rule({ type: 'add', group, figure: { name: 'New', at: [5, 1] } }));
  expect(
    game.encounter
      .view('referee')
      .figures.map(({ name }) => name)
      .sort(),
  ).toEqual(late === 'party' ? ['New', 'k'] : ['A', 'New']);
  while (game.encounter.round < 3 && !game.encounter.over) pass(game);
  expect(game.encounter.view('referee').figures).toHaveLength(3);
  expect(stateOf(Game.open(readSave(JSON.stringify(game.save()))))).toEqual(stateOf(game));
});

test('what was undone can be redone in a game that is opened again', () => {
  const game = atTable(HALL, trapped({ spot: 0 }));
  game.play((match) => chooseGait(match, [0], 'rolled'));
  go(game, [6, 1]);
  game.play(leaveTheRest);
  const whole = stateOf(game);
  game.undo();
  game.undo();
  const again = Game.open(readSave(JSON.stringify(game.save())));
  again.foresee(JSON.parse(JSON.stringify(game.ahead)));
  expect(stateOf(again)).toEqual(stateOf(game));
  again.redo();
  again.redo();
  expect([stateOf(again), again.canRedo]).toEqual([whole, false]);
});
