import { expect, it } from 'vitest';
import { pinningOf } from '../../src/view/edge.ts';

const frame = { left: 0, top: 40, right: 400, bottom: 340 };

it('gives no arrow to what is in the frame', () => {
  expect(pinningOf([10, 50], frame)).toBeNull();
});

it('stands an arrow just inside the edge, on the line to its object', () => {
  expect(pinningOf([900, 190], frame)).toEqual({ at: [374, 190], angle: 0 });
  expect(pinningOf([200, 20], frame).at).toEqual([200, 66]);
  const { at, angle } = pinningOf([-800, 1190], frame);
  expect(at).toEqual([76, 314]);
  expect(angle).toBeCloseTo((3 * Math.PI) / 4);
});
