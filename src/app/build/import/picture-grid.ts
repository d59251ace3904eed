import type { Point } from '../../../board/layout.ts';
import type { PictureGrid } from '../../../maps/find-grid.ts';
import { FORMAT, type PictureSpec, type Scenario } from '../../../scenario/schema.ts';
import { filledRows } from '../edits/ground.ts';
import type { PlainPicture } from '../importing.ts';

const USUAL_CELLS_ACROSS = 30;
const SMALLEST_CELL = 8;

/** Map makers often put the size in the file's name: "Crypt 30x20", or "Crypt 70ppi". */
function cellInName({ name, width, height }: PlainPicture): number | undefined {
  const counted = [...name.matchAll(/(\d+)\s*(?:[x×]|by)\s*(\d+)/gi)]
    .flatMap(([, first, second]) => [
      [first, second],
      [second, first],
    ])
    .find(([across, down]) => {
      const cell = width / Number(across);
      return cell >= SMALLEST_CELL && Math.abs(cell - height / Number(down)) < Math.max(1, cell / 200);
    });
  if (counted) return width / Number(counted[0]);
  const isWhole = (cells: number): boolean => cells >= 3 && Math.abs(cells - Math.round(cells)) < 0.05;
  return [...name.matchAll(/(?<!\d)(\d{2,3})[\s-]*(?:ppi|dpi|ppg|pps|px|pixels)/gi)]
    .map(([, pixels]) => Number(pixels))
    .find((cell) => isWhole(width / cell) && isWhole(height / cell));
}

export interface GridGuess extends PictureGrid {
  /** Null for a grid that is only somewhere to start from. */
  readonly from: 'lines' | 'name' | null;
}

/** The drawn lines win over the name, unless they are floor tiles that fit a whole number of times in its cell. */
export function guessGrid(picture: PlainPicture, drawn: PictureGrid | null = null): GridGuess {
  const named = cellInName(picture);
  const times = named && drawn ? Math.max(named / drawn.cell, drawn.cell / named) : 1;
  const tiled = times > 1.5 && Math.abs(times / Math.round(times) - 1) < 0.01;
  if (drawn && !tiled) return { ...drawn, from: 'lines' };
  return { cell: named ?? picture.width / USUAL_CELLS_ACROSS, corner: [0, 0], from: named ? 'name' : null };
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
