import { describe, expect, test } from 'vitest';
import { narrate } from '../../src/narration/narrate.ts';
import { dangerOf, MAYBE_WATCHED, SHOWN, WATCHED } from '../../src/play/danger/danger.ts';
import { deedsOf } from '../../src/play/deeds.ts';
import { doDeed, endMoves } from '../../src/play/moving.ts';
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
