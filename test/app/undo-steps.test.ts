import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from '../../src/app/keeping/patch.ts';
import { NO_STEPS, packSteps, STEPS_KEPT, unpackSteps } from '../../src/app/keeping/undo-steps.ts';

const stored = (data) => JSON.parse(JSON.stringify(data));
const scene = (name, map = { rows: '...' }) => ({ hotfoot: 1, name, map });

test('a stored patch leads from any data to any other', () => {
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, true),
      fc.string({ unit: fc.constantFrom('a', 'b', '𝔎', '𝔏'), maxLength: 5 }),
      fc.array(tie('data'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('keys', 'middle', 'value'), tie('data'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(data, data, (from, to) => {
      expect(patched(stored(from), stored(patchBetween(from, to)))).toEqual(to);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('steps come back in order, without a copy of the picture or the rows in each', () => {
  const picture = { src: 'A'.repeat(100_000) };
  const [a, b, now, c, d] = [1, 2, 3, 4, 5].map((i) =>
    scene(`Step ${i}`, { rows: '.'.repeat(i).padEnd(50_000, '#'), picture }),
  );
  const steps = { past: [a, b], future: [d, c] };
  const packed = stored(packSteps(now, steps));
  expect(JSON.stringify(packed).length).toBeLessThan(1000);
  expect(unpackSteps(stored(now), packed)).toEqual(steps);
});

test('only the nearest steps are kept, by count and by size', () => {
  const past = Array.from({ length: 150 }, (_, i) => scene(String(i)));
  const now = scene('now');
  const kept = (steps) => unpackSteps(now, packSteps(now, { past: steps, future: [] })).past;
  expect(kept(past)).toEqual(past.slice(-STEPS_KEPT.count));
  expect(kept([past[0], scene('x'.repeat(STEPS_KEPT.characters)), past[1]])).toEqual([past[1]]);
});

test('damaged steps are dropped', () => {
  expect(unpackSteps(scene('now'), { past: [null], future: [] })).toBe(NO_STEPS);
});
