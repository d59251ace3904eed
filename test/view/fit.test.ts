import { expect, test } from 'vitest';
import { fitOf } from '../../src/view/fit.ts';

const [WIDTH, HEIGHT] = [736, 440];
const tabs = { left: 8, top: 8, right: 240, bottom: 52 };
const zoom = { left: 615, top: 397, right: 728, bottom: 432 };

/** Where a fitted map lies, in pixels. */
function placed(right: number, bottom: number, covers) {
  const { centre, scale } = fitOf({ left: 0, top: 0, right, bottom }, WIDTH, HEIGHT, covers);
  const [left, top] = [WIDTH / 2 - centre[0] * scale, HEIGHT / 2 - centre[1] * scale];
  return { left, top, right: left + right * scale, bottom: top + bottom * scale, scale };
}

test('a fitted map of any shape is on the screen, and under no control', () => {
  for (const across of [3, 12, 25, 44, 200]) {
    for (const down of [3, 14, 21, 200]) {
      const map = placed(across, down, [tabs, zoom]);
      expect(map.left).toBeGreaterThan(0);
      expect(map.right).toBeLessThan(WIDTH);
      expect(map.top).toBeGreaterThan(tabs.bottom);
      expect(map.bottom).toBeLessThan(map.right > zoom.left ? zoom.top : HEIGHT);
    }
  }
});

test('a tall map loses nothing to buttons that it does not reach', () => {
  expect(placed(12, 21, [zoom])).toEqual(placed(12, 21, []));
});
