import { describe, expect, test } from 'vitest';
import { Game } from '../../src/play/game.ts';
import { chooseGait, endMoves, goTo } from '../../src/play/moving.ts';
import { inquestOf, reviewOf } from '../../src/play/review/review.ts';
import { verdictOf } from '../../src/play/score.ts';
import { soloTerms } from '../../src/play/terms.ts';
import { drawn } from '../support/drawn.ts';
import { placeOf, solo } from './sitting.ts';

const inquest = (game) => inquestOf(game, 'party', verdictOf(game, 'party').won);
const review = (game, setbacks = []) => reviewOf(inquest(game), setbacks);
const wait = (game) => game.play((match) => endMoves(match, [0]));
const go = (game, point) => game.play((match) => goTo(match, 0, point));
const waitItOut = (game) => {
  while (!game.encounter.over) wait(game);
  return game;
};

describe('the review', () => {
  test('blames a move when the board showed a safer one, and draws the captor’s whole route', () => {
    const game = waitItOut(solo('k............A............>'));
    expect(review(game)).toMatchObject({
      headline: 'A bad move',
      move: { round: 2, risk: 1 },
      better: { text: 'You could have gone 6 steps east, for next to no risk.' },
    });
    const { pursuit, giveaway } = inquest(game);
    expect([pursuit.path.length, pursuit.stops]).toEqual([
      13,
      [
        { at: [6, 0], round: 1 },
        { at: [12, 0], round: 2 },
      ],
    ]);
    expect(giveaway.text).toBe('From the start, k saw A.');
  });

  test('calls it bad luck when the safest move is caught', () => {
    const headlines = new Set();
    for (let seed = 0; seed < 25; seed++) {
      const scenario = drawn('k........A.....>', { figures: { k: { gait: 'rolled' }, A: { move: 2 } } });
      const game = Game.begin(soloTerms(scenario, String(seed), 'party'));
      go(game, [11, 0]);
      if (game.encounter.over) headlines.add(review(game).headline);
    }
    expect([...headlines]).toEqual(['Bad luck']);
  });

  test('finds the spike that would have held them', () => {
    const game = solo("k.....A'.......>", { figures: { k: { move: 14 }, A: { spikes: 1 } } });
    go(game, [12, 0]);
    expect(review(game).better.text).toBe(
      'You could have gone 2 steps east and spiked the door, for next to no risk.',
    );
  });

  test('says what was heard, and does not blame her for what she could not know', () => {
    const options = { party: { plan: 'flee' }, figures: { A: { listen: 0 }, k: { move: 12 } } };
    const game = solo('>..............A..#\n#################.#\n#################k#', options);
    game.play((match) => chooseGait(match, [0], 'rolled'));
    go(game, [14, 0]);
    waitItOut(game);
    expect(inquest(game).giveaway.text).toBe(
      'In round 1, k heard running feet: that was A. A rolled move is loud.',
    );
    expect(review(game, [{ round: 1, from: 0.9, to: 0.1 }]).headline).toBe('No warning');
  });

  test('takes a fall on the curve for the move that cost most, and gives the mind’s move in its place', () => {
    const game = solo(`k${'.'.repeat(20)}A........>`);
    wait(game);
    while (!game.encounter.over) go(game, [30, 0]);
    expect(review(game).headline).toBe('Well played');
    const { text, better } = review(game, [{ round: 1, from: 0.9, to: 0.5 }]);
    expect(text).toBe('Your move in round 1 took your chance from 90% to 50%.');
    expect(better.path.at(-1)[0]).toBeGreaterThan(21);
  });

  test('a retry goes on from the start of that round, through a save, and leaves the game as it was', () => {
    const game = waitItOut(solo('k............A............>'));
    const saved = structuredClone(game.save());
    const retry = Game.open(game.before(review(game).move.step).save());
    expect([retry.encounter.round, placeOf(retry, 'k')]).toEqual([2, [6, 0]]);
    go(retry, [19, 0]);
    expect([retry.encounter.over, game.save()]).toEqual([false, saved]);
  });
});
