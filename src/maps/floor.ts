import type { Board } from '../board/board.ts';
import type { Cell } from '../board/layout.ts';
import { regionsOf } from '../scenario/regions.ts';
import { Grid } from './grid.ts';
import { EVERY_WAY, keepDiagonals } from './regions.ts';

/** A region with this share of the map's edge, or more, is the outside. */
const OUTSIDE_SHARE = 0.5;

/** Walls that enclose less of the map than this are trees and boulders, not a cave. */
const LEAST_INSIDE = 0.06;

/** Each diagonal's bit in a mask of directions. */
const SLANTS = [0x10, 0x20, 0x40, 0x80];

export interface FloorGuess {
  readonly grid: Grid;
  readonly rockRegions: number;
  /** Cells behind walls that a slanting passage needs as floor. */
  readonly shoulders: number;
}

function greatest(values: readonly number[]): number {
  return values.reduce((leader, value, i) => (value > values[leader] ? i : leader), 0);
}

/**
 * Tells floor from rock on a board that has only walls and doors. A region is floor if a door opens on it, or
 * if it is inside and has a light or a window. The best enclosed region is floor too, unless those outweigh it.
 */
export function guessFloor(bare: Board, lit: readonly Cell[]): FloorGuess {
  const { width, height, size, xs, ys, steps } = bare;
  const { of, list } = regionsOf(bare, EVERY_WAY, () => true);
  const all = list.map((): Cell[] => []);
  for (let cell = 0; cell < size; cell++) all[of[cell]].push(cell);
  const onEdge = (cell: Cell): boolean =>
    xs[cell] === 0 || ys[cell] === 0 || xs[cell] === width - 1 || ys[cell] === height - 1;
  const edge = size - Math.max(0, width - 2) * Math.max(0, height - 2);
  const edgeShares = all.map((cells) => cells.filter(onEdge).length / edge);
  const lighted = new Set(lit.map((cell) => of[cell]));
  const hasWindow = (cell: Cell): boolean => steps.airways[cell] !== steps.walkable[cell];
  const isFloor = all.map(
    (cells, region) =>
      cells.some((cell) => steps.doored[cell] & steps.walkable[cell]) ||
      (edgeShares[region] < OUTSIDE_SHARE && (lighted.has(region) || cells.some(hasWindow))),
  );

  const sure = all.reduce((total, cells, region) => total + (isFloor[region] ? cells.length : 0), 0);
  const claims = all.map(
    (cells, region) => cells.length * (1 - edgeShares[region]) * (1 - edgeShares[region]),
  );
  const best = greatest(claims);
  if (claims[best] > Math.max(sure, LEAST_INSIDE * size)) isFloor[best] = true;
  else if (sure === 0 || (sure < LEAST_INSIDE * size && bare.doors.length === 0)) {
    isFloor[greatest(list.map((region) => region.size))] = true;
  }

  const grid = new Grid(width, height);
  // A cranny with one slanting way in is not worth the floor that it would need behind its walls.
  const isCranny = (cell: Cell): boolean => SLANTS.includes(steps.walkable[cell]) && !steps.doored[cell];
  for (let cell = 0; cell < size; cell++) if (isFloor[of[cell]] && !isCranny(cell)) grid.cells[cell] = '.';
  const shoulders = keepDiagonals(grid, bare);
  return { grid, rockRegions: isFloor.filter((floor) => !floor).length, shoulders };
}
