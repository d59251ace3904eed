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

it('points to what a control hides, and keeps every arrow out from under it', () => {
  const controls = [{ left: 280, top: 296, right: 392, bottom: 332 }];
  expect(pinningOf([340, 310], frame, controls)).toEqual({ at: [340, 270], angle: Math.PI / 2 });
  expect(pinningOf([900, 700], frame, controls).at[1]).toBe(270);
  expect(pinningOf([200, 310], frame, controls)).toBeNull();
});
