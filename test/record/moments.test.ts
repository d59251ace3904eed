import { expect, test } from 'vitest';
import { benchChase } from '../../bench/chases.ts';
import { isSamePose } from '../../src/encounter/account/sharing.ts';
import { poseSchema } from '../../src/knowledge/frame.ts';
import { tableTerms } from '../../src/play/terms.ts';
import { Match } from '../../src/record/match.ts';
import { framesOf } from '../../src/record/moments.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { randomScenario } from '../support/random-scenario.ts';

function started(seed) {
  const terms = tableTerms(randomScenario(seed), seed, true);
  return Match.start(terms, setUp(terms.scenario), []);
}

test('a pose that differs in any one field is not the same', () => {
  const pose = started('pose').encounter.frame().figures[0];
  expect(isSamePose(pose, structuredClone(pose))).toBe(true);
  const missed = Object.keys(poseSchema.shape).filter((key) =>
    isSamePose(pose, { ...pose, [key]: [-1, -1] }),
  );
  expect(missed).toEqual([]);
});

test.each(['a', 'b', 'c', 'd', 'e', 'f'])(
  'the recorded changes add up to the frame that the state gives (%s)',
  (seed) => {
    const match = started(seed);
    for (let half = 0; half < 12 && !match.encounter.over; half++) {
      match.leaveHalfToMinds();
      expect(framesOf(match.endStep().moments).at(-1)).toEqual(match.encounter.fork().frame());
    }
  },
);

test('in a crowd a roll or a cry takes no frame, and the next walk makes up for it', () => {
  const terms = tableTerms(benchChase('crowd', { crowd: 2 }), '1', true);
  const match = Match.start(terms, setUp(terms.scenario), []);
  for (let half = 0; half < 2; half++) match.leaveHalfToMinds();
  const { moments } = match.endStep();
  const changesOf = (type) =>
    moments
      .filter(({ referee }) => referee[0]?.type === type)
      .map(({ changes }) => Object.keys(changes).length);
  expect(new Set(changesOf('gait'))).toEqual(new Set([0]));
  expect(Math.min(...changesOf('move'))).toBeGreaterThan(0);
  expect(framesOf(moments).at(-1)).toEqual(match.encounter.fork().frame());
});
