import { describe, expect, test } from 'vitest';
import { shareWon as wonUnderFog } from '../../bench/play/ladder.ts';
import { LESSONS } from '../../bench/play/lessons.ts';
import { LADDER } from '../../src/play/ladder.ts';
import { verdictOf } from '../../src/play/score.ts';
import { LEARNT } from './lessons.ts';
import { bolt, go, playBy, shareWon, wait } from './players.ts';
import { solo } from './sitting.ts';

/** Few enough for every test run. The manual's figures come from LADDER_RUNS=200. */
const RUNS = Number(process.env.LADDER_RUNS ?? 12);

describe.each(LADDER)('$name', (level) => {
  test('is won by its lesson under fog, and not by running straight for the exit', {
    timeout: 300_000,
  }, () => {
    const { greedy, naive } = LEARNT[level.name];
    const lesson = wonUnderFog(level, LESSONS[level.name], RUNS);
    const allLoot = shareWon(level, greedy, RUNS, 3);
    const naively = naive ?? [[bolt('rolled')], [bolt('steady')]];
    const straight = Math.max(...naively.map((script) => shareWon(level, script, RUNS)));
    if (process.env.LADDER_RUNS) console.log(level.name, { lesson, allLoot, straight });
    expect(lesson).toBeGreaterThanOrEqual(0.7);
    expect(allLoot).toBeGreaterThan(0);
    if (level !== LADDER[0]) expect(straight).toBeLessThan(lesson / 2);
    expect(shareWon(level, wait(1), 3)).toBe(0);
  });
});

test('the score counts loot and speed, and a catch is explained', () => {
  const terms = {
    ...solo('k.........A........>').terms,
    loot: [
      [11, 0],
      [12, 0],
    ],
  };
  const verdictBy = (script) => verdictOf(playBy(terms, script), 'party');
  const stars = [[], [go([11, 0])], [go([11, 0]), go([12, 0])]].map((detours) =>
    verdictBy([...detours, bolt('steady')]),
  );
  expect(stars.map(({ stars, score }) => [stars, score])).toEqual([
    [1, 190],
    [2, 290],
    [3, 385],
  ]);
  expect(verdictBy(wait(1))).toMatchObject({
    won: false,
    score: 0,
    story: ['In round 2, k walked at its sure 6 and caught A.'],
  });
});
