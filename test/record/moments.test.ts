import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { benchChase } from '../../bench/chases.ts';
import { poseSchema } from '../../src/knowledge/frame.ts';
import { tableTerms } from '../../src/play/terms.ts';
import { poseDifferences } from '../../src/record/differences.ts';
import { Match } from '../../src/record/match.ts';
import { framesOf } from '../../src/record/moments.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawsFrom, randomScenario } from '../support/random-scenario.ts';
import { sample } from '../support/sample.ts';

function started(scenario, seed) {
  const terms = tableTerms(scenario, seed, true);
  return Match.start(terms, setUp(terms.scenario), []);
}

/** After each command that has an event, the stored changes must add up to the frame drawn from nothing. */
function expectTrueFrames(scenario, seed, commands) {
  const match = started(scenario, seed);
  const { encounter } = match;
  const { oneIn, pick } = drawsFrom(seed);
  const byHand = oneIn(3);
  const plain = [encounter.frame()];
  for (let i = 0; i < commands && !encounter.over; i++) {
    const told = encounter.events('referee').length;
    const figure = encounter.next();
    if (byHand && oneIn(4)) match.give(figure, pick(encounter.options(figure)));
    else match.repeat({ figure, order: encounter.decide(figure), byMind: true });
    if (encounter.events('referee').length > told) plain.push(encounter.frame());
  }
  const stored = framesOf(match.endStep().moments);
  for (const [i, frame] of plain.entries())
    if (!isDeepStrictEqual(stored[i], frame)) expect(stored[i], `${seed}, moment ${i}`).toEqual(frame);
  expect(stored.at(-1), seed).toEqual(encounter.fork().frame());
}

test('a change to any one field of a pose is found, and nothing else', () => {
  const pose = started(randomScenario('pose'), '1').encounter.frame().figures[0];
  expect(poseDifferences(pose, structuredClone(pose))).toEqual({});
  for (const key of Object.keys(poseSchema.shape))
    expect(poseDifferences(pose, { ...pose, [key]: [-1, -1] })).toEqual({ [key]: [-1, -1] });
});

test('every stored frame is the one that the state gave, on random maps', { timeout: 300_000 }, () => {
  for (let i = 0; i < sample(200); i++) expectTrueFrames(randomScenario(`frames ${i}`), `frames ${i}`, 200);
});

test.each([{}, { dark: true }])('and in a crowd (%o)', (options) => {
  expectTrueFrames(benchChase('crowd', { crowd: 2, ...options }), 'crowd', 800);
});
