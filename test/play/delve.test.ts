import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gotOut, playFloor } from '../../bench/play/sitting.ts';
import { RUNNER } from '../../bench/play/thief.ts';
import { dailyLine, dailyTerms, streakOn } from '../../src/play/delve/daily.ts';
import {
  DEEPEST,
  delveTerms,
  floorBelow,
  floorTerms,
  kindAt,
  kitIn,
  leaveStairs,
  offersOn,
} from '../../src/play/delve/delve.ts';
import { FLOORS } from '../../src/play/delve/floors.ts';
import { FIRST_KIT } from '../../src/play/delve/kit.ts';
import { Game } from '../../src/play/game.ts';
import { endMoves, goTo } from '../../src/play/moving.ts';
import { inquestOf, reviewOf } from '../../src/play/review/review.ts';
import { verdictOf } from '../../src/play/score.ts';
import { readSave } from '../../src/record/migrate.ts';
import { acceptScenario } from '../../src/scenario/read.ts';
import { solo } from './sitting.ts';

test.each(Object.keys(FLOORS))(
  'a floor of %s is sound, and starts with a sketch, its sacks and the pack sensed',
  (kind) => {
    for (const seed of ['a', 'b']) {
      const terms = floorTerms(kind, seed, 4, FIRST_KIT);
      expect(acceptScenario(terms.scenario).problems ?? []).toEqual([]);
      const { encounter, setup } = Game.begin(terms);
      const view = encounter.view('party');
      expect(view.ground[setup.board.exits[0]]).toBeGreaterThan(0);
      expect(view.litter.length).toBeGreaterThan(1);
      const pack = setup.groups[1].members[0].start;
      const sensed = [...view.figures.slice(1).map(({ at }) => at), ...view.signs.map(({ place }) => place)];
      expect(sensed.some((at) => setup.board.span(setup.board.cellAt(at), pack) <= 18)).toBe(true);
    }
  },
);

test('a delve has no kind twice, and waiting wins no floor', () => {
  const kinds = Array.from({ length: DEEPEST }, (_, i) => kindAt('d', i + 1));
  expect([new Set(kinds).size, kinds.at(-1)]).toEqual([DEEPEST, 'gate']);
  const terms = floorTerms('sleepers', 'a', 2, FIRST_KIT);
  const groups = terms.scenario.groups.filter(({ name }) => name !== 'The pack');
  const idle = playFloor({ ...terms, scenario: { ...terms.scenario, groups } }, () => ({ type: 'end' }));
  expect(idle.encounter.outcome().result).toBe('unfinished');
});

/** A floor of a delve on a small drawing, with a sack on her way. */
function cleared(drawing, challenge, waits = 0) {
  const { terms } = solo(drawing, { figures: { A: { lures: 2, wriggles: 1, move: 12 } } });
  const game = Game.begin({
    ...terms,
    loot: [[6, 0]],
    challenge: { kind: 'endless', delve: 'd', banked: 50, ...challenge },
  });
  for (let round = 0; round < waits; round++) game.play((match) => endMoves(match, [0]));
  for (const x of [6, 9]) game.play((match) => goTo(match, 0, [x, 0]));
  return game;
}

test('kit and sacks go down the stairs, and buy one thing that is on offer', () => {
  const game = cleared('k....A...>', { depth: 1, kit: { ...FIRST_KIT, purse: 9 } });
  const below = floorBelow(game.match, 200);
  const floor = readSave(JSON.stringify(Game.begin(below).save())).challenge;
  expect(floor).toMatchObject({
    depth: 2,
    banked: 250,
    onStairs: true,
    kit: { purse: 10, lures: 2, wriggles: 1 },
  });
  const offers = offersOn(floor);
  expect(new Set(offers).size).toBe(3);
  const shod = leaveStairs(floor, offers[2]);
  expect(shod.challenge.kit.purse).toBeLessThan(10);
  expect(shod.scenario.groups[0]).not.toEqual(below.scenario.groups[0]);
  expect(shod.scenario.map).toEqual(below.scenario.map);
  expect(leaveStairs(shod.challenge, offers[0]).challenge.kit).toEqual(shod.challenge.kit);
  expect(leaveStairs({ ...floor, kit: FIRST_KIT }, offers[0]).challenge.kit).toEqual(FIRST_KIT);
});

test('wriggling free costs her purse and her kit, and not what she wears', () => {
  const game = cleared('k....A...>', { depth: 1, kit: { ...FIRST_KIT, purse: 9, worn: ['boots'] } }, 1);
  expect(floorBelow(game.match, 0).challenge.kit).toEqual({
    purse: 1,
    lures: 0,
    spikes: 0,
    wriggles: 0,
    worn: ['boots'],
  });
});

test('a catch that she wriggled out of is what the review of a won floor goes over', () => {
  const game = cleared('k....A...>', { depth: 1, kit: FIRST_KIT }, 1);
  const { text, move } = reviewOf(inquestOf(game, 'party', true), []);
  expect([verdictOf(game, 'party').headline, move.round]).toEqual(['Away, by a whisker', 1]);
  expect(text).toContain('a risk of 100%');
});

test('the last floor ends the delve, and one of the endless dungeon leads into a delve', () => {
  const last = cleared('k....A...>', { depth: DEEPEST, kit: FIRST_KIT });
  expect([verdictOf(last, 'party').headline, floorBelow(last.match, 0)]).toEqual(['The delve is won', null]);
  const old = cleared('k....A...>', { depth: 2 });
  expect(floorBelow(old.match, 0).challenge).toMatchObject({ depth: 3, banked: 50, kit: { wriggles: 1 } });
});

test('a floor that the first release saved stands as it stood, with no wriggle that she lacks', () => {
  const game = Game.open(readSave(readFileSync('test/samples/endless-floor-1.game.json', 'utf8')));
  const [thief] = game.match.movers;
  expect([game.setup.board.pointOf(thief.at), thief.halvesLeft >> 1]).toEqual([[8, 11], 6]);
  expect(kitIn(game.match)).toMatchObject({ lures: 1, spikes: 1, wriggles: 0 });
  expect(floorBelow(game.match, 100).challenge).toMatchObject({
    depth: 3,
    banked: 280,
    kit: { wriggles: 1 },
  });
});

test('running straight seldom gets through the first floor without wriggling', () => {
  const runs = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => playFloor(delveTerms(seed), RUNNER));
  expect(runs.filter((match) => gotOut(match) && match.figures[0].kit.wriggles > 0).length).toBeLessThan(3);
});

test('the daily dungeon depends on the day alone, and has a par', () => {
  const terms = dailyTerms('2031-04-09');
  expect(dailyTerms('2031-04-09')).toEqual(terms);
  expect(terms.challenge.par).toBeGreaterThanOrEqual(100);
  expect(dailyTerms('2031-04-10').scenario.map).not.toEqual(terms.scenario.map);
});

test('a streak is the days won in a row, and waits for today', () => {
  const won = { won: true, score: 355, rounds: 9, stars: 2, par: 160 };
  const days = {
    '2031-02-26': won,
    '2031-02-28': won,
    '2031-03-01': won,
    '2031-03-02': { ...won, won: false },
  };
  const streak = (day, results = days) => streakOn(day, (each) => results[each]);
  expect([streak('2031-03-01'), streak('2031-03-02'), streak('2031-02-27')]).toEqual([2, 0, 1]);
  expect(dailyLine('2031-03-01', won, 2)).toBe(
    'Hotfoot daily 2031-03-01: ★★☆ out in 9 rounds, 355 against a par of 160. 2 days running.',
  );
});
