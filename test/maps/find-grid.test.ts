import { expect, test } from 'vitest';
import { guessGrid } from '../../src/app/build/import/picture-grid.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { findGrid } from '../../src/maps/find-grid.ts';

const [WIDTH, HEIGHT] = [520, 400];

/** A speckled ground, with what `ink` adds at each pixel. */
function painted(ink: (x: number, y: number) => number) {
  const speckle = seededDice('paint').stream('ground', 'speckle');
  const values = Uint8ClampedArray.from({ length: WIDTH * HEIGHT }, (_, i) => {
    const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
    return 130 + 30 * Math.sin(x / 47) * Math.cos(y / 31) + speckle.roll(9) + ink(x + 0.5, y + 0.5);
  });
  return { width: WIDTH, height: HEIGHT, values };
}

/** How much of a pixel lies under one of some evenly spaced lines. */
function ruled(at: number, start: number, gap: number): number {
  return Math.max(0, 1.1 - Math.abs(at - start - Math.round((at - start) / gap) * gap));
}

const squares = (x: number, y: number, gap: number) => Math.max(ruled(x, 11, gap), ruled(y, 23.4, gap));

test.each([
  ['dark lines', 37.3, (x: number, y: number) => -40 * squares(x, y, 37.3)],
  ['light lines', 70, (x: number, y: number) => 40 * squares(x, y, 70)],
  ['small cells', 14.6, (x: number, y: number) => -40 * squares(x, y, 14.6)],
  ['faint dotted lines', 50, (x: number, y: number) => ((x + y) % 4 < 2 ? -20 * squares(x, y, 50) : 0)],
  [
    'faint lines over a floor with four bold tiles to the cell',
    48,
    (x: number, y: number) =>
      -20 * squares(x, y, 48) - (x > 60 && x < 450 && y > 70 && y < 330 ? 90 * squares(x, y, 24) : 0),
  ],
])('the grid is found from %s', (_, cell, ink) => {
  const grid = findGrid(painted(ink));
  expect(grid?.cell).toBeCloseTo(cell, 1);
  for (const [axis, start] of [11, 23.4].entries())
    expect(ruled(grid?.corner[axis] ?? Number.NaN, start, cell)).toBeGreaterThan(0.5);
});

test.each([
  ['bare ground', () => 0],
  ['planks', (x: number) => -60 * ruled(x, 3, 30)],
  ['bricks that are not square', (x: number, y: number) => -60 * Math.max(ruled(x, 3, 47), ruled(y, 3, 29))],
  ['one room', (x: number, y: number) => -90 * Math.max(ruled(x, 100, 300), ruled(y, 100, 200))],
])('no grid is found in %s', (_, ink) => {
  expect(findGrid(painted(ink))).toBeNull();
});

test('the file’s name stands in for lines, and tells cells from tiles', () => {
  const named = (name: string) => ({ name, src: '', width: 2100, height: 1400 });
  for (const name of ['Crypt 30x20', 'Crypt (20 × 30)', 'crypt-70PPI', 'Crypt 2100x1400px 70 px'])
    expect(guessGrid(named(name))).toEqual({ cell: 70, corner: [0, 0], from: 'name' });
  for (const name of ['Crypt', 'Crypt 30x30', 'Crypt 300dpi']) expect(guessGrid(named(name)).from).toBeNull();
  expect(guessGrid(named('Crypt 30x20'), { cell: 35, corner: [35, 0] })).toMatchObject({
    cell: 70,
    from: 'name',
  });
  expect(guessGrid(named('Crypt 30x20'), { cell: 64, corner: [9, 9] })).toMatchObject({
    cell: 64,
    from: 'lines',
  });
});
