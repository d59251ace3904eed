import { describe, expect, test } from 'vitest';
import { narrate } from '../../src/narration/narrate.ts';
import { dangerOf, MAYBE_WATCHED, SHOWN, WATCHED } from '../../src/play/danger/danger.ts';
import { riskAfter } from '../../src/play/danger/shelter.ts';
import { deedsOf } from '../../src/play/deeds.ts';
import { Game } from '../../src/play/game.ts';
import { doDeed, endMoves } from '../../src/play/moving.ts';
import { turnOf } from '../../src/play/turn.ts';
import { figure, solo } from './sitting.ts';

const danger = (game) => dangerOf(game.match, figure(game, 'A'));
const at = (game, point) => game.setup.board.cellAt(point);
const offersPeek = (game) =>
  deedsOf(game.match, figure(game, 'A'), game.encounter.view('party')).some(({ label }) => label === 'Peek');
const peek = (game) => game.play((match) => doDeed(match, 0, { type: 'peek' }));
const lastLine = (game, side = 'party') => narrate(game.encounter.events(side)).at(-1)?.text;
const GUARDED = {
  foes: { plan: 'guard' },
  party: { plan: 'flee' },
  figures: { k: { disposition: 'vigilant' } },
};

const CORNER = `....A.#
  #####.#
  #####.#
  #####k#
  #####>#`;

describe('danger', () => {
  test('is the exact chance from one pursuer in sight, and none on the exit', () => {
    const { caught } = danger(solo('k...A.........>', { figures: { k: { gait: 'auto' } } }));
    expect([7, 8, 13, 14].map((x) => Math.round(36 * caught[x]))).toEqual([36, 21, 1, 0]);
  });

  test('ends at the sure rate of a kind that never rolls', () => {
    const { caught } = danger(solo('k...A.........>'));
    expect([caught[7], caught[8]]).toEqual([1, 0]);
  });

  test('stops at a spiked door, and at any door for a beast', () => {
    const beyond = (beast, spike) => {
      const game = solo('k..+A....>', { figures: { k: { beast }, A: { spikes: 1 } } });
      game.match.give(0, { type: 'open', door: 0 });
      game.match.give(0, { type: spike ? 'spike' : 'shut', door: 0 });
      return danger(game).caught[5] > 0;
    };
    expect([beyond(false, false), beyond(true, false), beyond(false, true)]).toEqual([true, false, false]);
  });

  test('counts a door that she would open on her way, and what shutting it would leave', () => {
    const game = solo('k.+A...>', { figures: { k: { beast: true } }, foes: { lastSeen: [3, 0] } });
    game.match.give(0, { type: 'open', door: 0 });
    const turn = turnOf(game.match, 0, false);
    expect([turn.danger.caught[3], riskAfter(game.match, turn, { type: 'shut', door: 0 })]).toEqual([1, 0]);
    game.match.give(0, { type: 'shut', door: 0 });
    expect([danger(game).caught[3], danger(game).caught[2]]).toEqual([0, 1]);
  });

  test('from a sleeping beast lies only where she would have to run', () => {
    const beast = { disposition: 'asleep', beast: true, listen: 6, move: 12 };
    const { caught } = danger(solo('>A..........k', { ...GUARDED, figures: { k: beast } }));
    expect([caught[7], caught[9] > 0.5]).toEqual([0, true]);
  });

  test('is nil for a round after she has wriggled free, however far off the others were', () => {
    const game = solo(`m${'.'.repeat(14)}k.A.....>`, { figures: { m: { move: 15 }, A: { wriggles: 1 } } });
    for (const round of [1, 2]) {
      game.play((match) => endMoves(match, [0]));
      expect([round, figure(game, 'A').fate]).toEqual([round, null]);
      if (round === 1) expect(Math.max(...danger(game).caught)).toBe(0);
    }
  });

  test('beyond a heap that may be snared goes by her gait, and not by whether it is', () => {
    const snared = (trapAt) => {
      const { terms } = solo('k....A.,....>\n,############', { figures: { A: { spot: 5 } } });
      const map = { ...terms.scenario.map, traps: [{ name: 'Snare', at: trapAt, holds: 1 }] };
      const challenge = { kind: 'daily', day: '2031-01-01' };
      return danger(Game.begin({ ...terms, scenario: { ...terms.scenario, map }, challenge }));
    };
    const { snared: chances, caught } = snared([7, 0]);
    expect([6, 9, 11].map((x) => Math.round(100 * chances[x]))).toEqual([0, 13, 80]);
    expect(caught[11]).toBeCloseTo(0.8);
    expect(snared([0, 1]).caught).toEqual(caught);
  });

  test('comes from every sentry who mutters, however many are nearer', () => {
    const posts = [...'abcdef'].map((name, i) => ({ name, at: [4 + 4 * i, 2], mutters: true }));
    const { terms } = solo(`A>k${'.'.repeat(25)}\n.${'#'.repeat(27)}\n${'.'.repeat(28)}`);
    const [party, foes] = terms.scenario.groups;
    const groups = [party, { ...foes, leash: 25, figures: posts }];
    const { encounter } = Game.begin({
      ...terms,
      scenario: { ...terms.scenario, groups, rules: { earshotFeet: 240 } },
    });
    expect(encounter.view('party').signs).toHaveLength(6);
  });

  test('holds nothing of an enemy that has not been sensed', () => {
    const { caught, watched } = danger(solo(CORNER, GUARDED));
    expect([...caught, ...watched].every((value) => value === 0)).toBe(true);
  });

  test('from an enemy only heard is kept apart, and is the same whatever the unseen ground', () => {
    const heard = (wall) => {
      const rows = `>..A+....${'.'.repeat(8)}k\n#####${wall}${'#'.repeat(12)}`;
      const game = solo(rows, {
        foes: { lastSeen: [3, 0] },
        figures: { k: { gait: 'rolled', clanks: true } },
      });
      game.play((match) => endMoves(match, [0]));
      return danger(game);
    };
    const { caught, caughtBySeen } = heard('#');
    expect([caught[3] >= SHOWN, caughtBySeen[3]]).toEqual([true, 0]);
    expect(heard('.').caught).toEqual(caught);
  });
});

describe('a peek', () => {
  test('shows who is round a corner for 1 point, and is not seen', () => {
    const game = solo(CORNER, GUARDED);
    const before = structuredClone(game.encounter.events('foes'));
    peek(game);
    expect(lastLine(game)).toBe('A peeks, and sees k.');
    expect(game.encounter.view('party').ghosts).toMatchObject([{ name: 'k', at: [5, 3] }]);
    expect(figure(game, 'A').halvesLeft).toBe(11);
    expect(danger(game).watched[at(game, [5, 0])]).toBe(WATCHED);
    expect(danger(game).watched[at(game, [4, 0])]).toBe(0);
    expect(game.encounter.events('foes')).toEqual(before);
    expect(offersPeek(game)).toBe(false);
    game.play((match) => endMoves(match, [0]));
    expect(danger(game).watched[at(game, [5, 0])]).toBe(MAYBE_WATCHED);
  });

  test('looks through a shut door and leaves it shut', () => {
    const game = solo('>.A+..k', { ...GUARDED, figures: { k: { disposition: 'asleep' } } });
    peek(game);
    expect(lastLine(game)).toBe('A peeks, and sees k asleep.');
    expect(game.encounter.world.doors).toEqual(['shut']);
  });

  test('is not offered in the open, or at a secret door that has not been found', () => {
    expect(offersPeek(solo('k...A...>'))).toBe(false);
    expect(offersPeek(solo('>.AS..k', GUARDED))).toBe(false);
    expect(offersPeek(solo(CORNER, GUARDED))).toBe(true);
  });
});
