import type { Point } from '../../../board/layout.ts';
import { FORMAT, type PictureSpec, type Scenario } from '../../../scenario/schema.ts';
import { filledRows } from '../edits/ground.ts';
import type { PlainPicture } from '../importing.ts';

/** A square grid over a picture, in pixels: the side of a cell, and any one corner. */
export interface PictureGrid {
  readonly cell: number;
  readonly corner: Point;
}

const USUAL_CELLS_ACROSS = 30;

/** Map makers often put the size in the file's name: "Crypt 30x20". */
export function guessGrid({ name, width, height }: PlainPicture): PictureGrid {
  const stated = [...name.matchAll(/(\d+)\s*[x×]\s*(\d+)/gi)].find(
    ([, across, down]) =>
      width / Number(across) >= 8 && Math.abs(width / Number(across) - height / Number(down)) < 1,
  );
  return { cell: width / Number(stated?.[1] ?? USUAL_CELLS_ACROSS), corner: [0, 0] };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The grid that puts marks nearest to their corners, by least squares. */
function bestFit(marks: readonly Point[], corners: readonly Point[]): PictureGrid {
  const middleOf = (points: readonly Point[]): number[] =>
    [0, 1].map((axis) => mean(points.map((point) => point[axis])));
  const [mark, corner] = [middleOf(marks), middleOf(corners)];
  const along = (points: readonly Point[], middle: number[]): number =>
    mean(
      points.flatMap((point, i) =>
        [0, 1].map((axis) => (point[axis] - middle[axis]) * (corners[i][axis] - corner[axis])),
      ),
    );
  const cell = along(marks, mark) / along(corners, corner);
  return { cell, corner: [mark[0] - cell * corner[0], mark[1] - cell * corner[1]] };
}

/**
 * The first two marks are opposite corners of a square of `block` cells a side. Each later mark is any other
 * corner, and a far one takes out the drift that a small error in the first two would cause.
 */
export function fitGrid([first, second, ...later]: readonly Point[], block: number): PictureGrid {
  const marks = [first, second];
  const [across, down] = [0, 1].map((axis) => Math.abs(second[axis] - first[axis]));
  const reach = (axis: number, pixels: number): number =>
    Math.sign(second[axis] - first[axis]) * Math.round((block * pixels) / Math.max(across, down));
  const corners: Point[] = [
    [0, 0],
    [reach(0, across), reach(1, down)],
  ];
  let grid = bestFit(marks, corners);
  for (const [x, y] of later) {
    marks.push([x, y]);
    corners.push([
      Math.round((x - grid.corner[0]) / grid.cell),
      Math.round((y - grid.corner[1]) / grid.cell),
    ]);
    grid = bestFit(marks, corners);
  }
  return grid;
}

/** Where the picture lies on a board, and the board's size. A strip of under half a cell is left off. */
export function placePicture(
  { src, width, height }: PlainPicture,
  { cell, corner }: PictureGrid,
): { picture: PictureSpec; size: Point } {
  const inCells = (pixels: number): number => Math.round((1e4 * pixels) / cell) / 1e4 + 0;
  const [x, y] = corner.map((pixels) => inCells(Math.round(pixels / cell) * cell - pixels));
  const picture = { src, x, y, width: inCells(width), height: inCells(height) };
  return { picture, size: [Math.round(x + picture.width), Math.round(y + picture.height)] };
}

/** All floor, until walls are drawn over it. */
export function scenarioOn(plain: PlainPicture, grid: PictureGrid): Scenario {
  const { picture, size } = placePicture(plain, grid);
  return { hotfoot: FORMAT, name: plain.name, map: { rows: filledRows(...size, '.'), picture } };
}
