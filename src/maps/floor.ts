import type { Board } from '../board/board.ts';
import type { Cell, Segment } from '../board/layout.ts';
import { plural } from '../rules/wording.ts';
import { type Enclosure, enclosuresOf, isIndoors } from './enclosure.ts';
import { Grid } from './grid.ts';
import { keepDiagonals } from './regions.ts';
import { type CutOffRegion, listOfRegions } from './report.ts';

/** A region that lies open along this share of the map's edge, or more, is the outside. */
const OUTSIDE_SHARE = 0.5;

/** Walls that enclose less of the map than this are trees and boulders, not a cave. */
const LEAST_INSIDE = 0.06;

/** Each diagonal's bit in a mask of directions. */
const SLANTS = [0x10, 0x20, 0x40, 0x80];

export interface FloorGuess {
  readonly grid: Grid;
  /** The regions that were taken for rock, largest first. */
  readonly rock: readonly CutOffRegion[];
  /** Those of them that are walled in, and wide enough to be rooms. */
  readonly sealed: readonly CutOffRegion[];
  /** Most of the floor is within walls. */
  readonly indoors: boolean;
  /** Cells behind walls that a slanting passage needs as floor. */
  readonly shoulders: number;
}

function greatest(values: readonly number[]): number {
  return values.reduce((leader, value, i) => (value > values[leader] ? i : leader), 0);
}

function cellsIn(regions: readonly Enclosure[]): number {
  return regions.reduce((total, { cells }) => total + cells.length, 0);
}

/** Tells floor from rock on a board that has only walls and doors. docs/maps.md lists the reasons. `known` cells are floor. */
export function guessFloor(
  bare: Board,
  lit: readonly Cell[],
  beyond: readonly Segment[] = [],
  known: readonly Cell[] = [],
): FloorGuess {
  const { width, height, size, xs, steps } = bare;
  const { of, list } = enclosuresOf(bare, beyond);
  const edge = 2 * (width + height);
  const lighted = new Set(lit.map((cell) => of[cell]));
  const hasWindow = (cell: Cell): boolean => steps.airways[cell] !== steps.walkable[cell];
  const hasDoor = list.map(({ cells }) => cells.some((cell) => steps.doored[cell] & steps.walkable[cell]));
  const isRoomy = ({ cells }: Enclosure): boolean =>
    cells.some(
      (cell) => xs[cell] + 1 < width && [1, width, width + 1].every((step) => of[cell + step] === of[cell]),
    );
  // A wall round the whole of a dungeon only frames the picture.
  const isCroppedRoom = ({ rim, open }: Enclosure): boolean =>
    rim > 2 * open && !(rim > 0.9 * edge && hasDoor.includes(true));
  const isFloor = list.map(
    (region, i) =>
      hasDoor[i] ||
      (lighted.has(i) && region.open < OUTSIDE_SHARE * edge) ||
      (isIndoors(region) && region.cells.some(hasWindow)) ||
      (isCroppedRoom(region) && isRoomy(region)),
  );
  const floors = (): Enclosure[] => list.filter((_, i) => isFloor[i]);

  const sure = cellsIn(floors());
  const claims = list.map(({ cells, open, rim }) => cells.length * (1 - (open + rim) / edge) ** 2);
  const best = greatest(claims);
  if (claims[best] > Math.max(sure, LEAST_INSIDE * size)) isFloor[best] = true;
  else if (sure === 0 || (sure < LEAST_INSIDE * size && bare.doors.length === 0)) {
    isFloor[greatest(list.map(({ cells }) => cells.length))] = true;
  }

  // Nobody draws a wall between rock and rock, so what is walled off from the rock outside is a room.
  const isOuterRock = list.map(({ open, rim }, i) => !isFloor[i] && open + rim > 0);
  for (const [i, region] of list.entries()) {
    const againstRock = [...region.borders].reduce(
      (total, [j, sides]) => total + (isOuterRock[j] ? sides : 0),
      0,
    );
    if (region.open + region.rim === 0 && againstRock >= 2 && isRoomy(region)) isFloor[i] = true;
  }

  for (const cell of known) isFloor[of[cell]] = true;

  const grid = new Grid(width, height);
  // A cranny with one slanting way in is not worth the floor that it would need behind its walls.
  const isCranny = (cell: Cell): boolean => SLANTS.includes(steps.walkable[cell]) && !steps.doored[cell];
  for (let cell = 0; cell < size; cell++) if (isFloor[of[cell]] && !isCranny(cell)) grid.cells[cell] = '.';
  const shoulders = keepDiagonals(grid, bare);
  const rock = list.filter((_, i) => !isFloor[i]).sort((a, b) => b.cells.length - a.cells.length);
  const placed = ({ cells }: Enclosure): CutOffRegion => ({
    at: bare.pointOf(cells[0]),
    cells: cells.length,
  });
  return {
    grid,
    rock: rock.map(placed),
    sealed: rock.filter((region) => region.open === 0 && isRoomy(region)).map(placed),
    indoors: 2 * cellsIn(floors().filter(isIndoors)) > cellsIn(floors()),
    shoulders,
  };
}

/** The guess in words, so that no room is lost without a remark. */
export function floorRemarks({ rock, sealed, shoulders }: FloorGuess): string[] {
  return [
    rock.length > 0
      ? `The file does not tell floor from rock: took ${plural(rock.length, 'region')} with no door for rock (${listOfRegions(rock)}).`
      : 'The file does not tell floor from rock: took all of it for floor.',
    sealed.length > 0 &&
      `${plural(sealed.length, 'of those is', 'of those are')} walled in, and may be ${sealed.length > 1 ? 'rooms' : 'a room'} with a hidden door: ${listOfRegions(sealed)}.`,
    shoulders > 0 && `Left ${plural(shoulders, 'cell')} of floor behind walls, to keep a slanting way open.`,
  ].filter((line) => line !== false);
}
