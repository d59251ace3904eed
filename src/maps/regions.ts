import { Board } from '../board/board.ts';
import { type Cell, type Door, DX, LEGEND, type Point, ROCK } from '../board/layout.ts';
import type { MapSpec } from '../scenario/schema.ts';
import { layoutOf } from '../scenario/setup.ts';
import { Grid } from './grid.ts';
import { Parts } from './parts.ts';

/** Steps in all eight directions, for `regionsOf`. */
export const EVERY_WAY = 0xff;

/** The map's free walls and doors over unbroken floor: its shape before anything is taken for rock. */
export function bareBoard(map: MapSpec): Board {
  const layout = layoutOf(map);
  const row = '.'.repeat(Math.max(1, ...layout.rows.map(({ length }) => length)));
  return new Board({ ...layout, rows: layout.rows.map(() => row), lights: [] });
}

/**
 * Rock stops a diagonal step past its corner, even where it lies behind a free wall. So a slanting passage
 * gets floor behind its walls, wherever it would otherwise fall apart. Returns how many cells that took.
 */
export function keepDiagonals(grid: Grid, bare: Board): number {
  const { steps } = bare;
  const parts = new Parts(bare.size);
  const floor = grid.cells.map((symbol) => LEGEND[symbol].terrain !== ROCK);
  const shoulders = new Set<Cell>();
  const passed = new Set<Door>();
  const walks = (from: Cell, direction: number): boolean => (steps.walkable[from] & (1 << direction)) !== 0;
  for (const mending of [false, true]) {
    for (let from = 0; from < bare.size; from++) {
      for (let direction = 0; floor[from] && direction < 8; direction += 2) {
        const to = from + steps.offsets[direction];
        if (!walks(from, direction) || !floor[to]) continue;
        const corners = [from + DX[direction], to - DX[direction]].filter((corner) => !floor[corner]);
        const behindWalls = corners.every((corner) => !walks(from, steps.direction(from, corner)));
        if (corners.length > 0 && !(mending && behindWalls)) continue;
        const doors = steps.doorsOn(from, direction);
        if (!parts.together(from, to) || doors.some((door) => !passed.has(door))) {
          for (const corner of corners) shoulders.add(corner);
        }
        parts.join(from, to);
        for (const door of doors) passed.add(door);
      }
    }
  }
  for (const cell of shoulders) grid.cells[cell] = '.';
  return shoulders.size;
}

export interface Region {
  readonly rock: boolean;
  readonly cells: readonly Point[];
}

/** The rock, or the floor, that is all of a piece with a cell, as far as walls and doors. Null off the map. */
export function regionAt(map: MapSpec, at: Point): Region | null {
  const board = bareBoard(map);
  const start = board.cellAt(at);
  if (!board.canStandOn(start)) return null;
  const { cells: symbols } = Grid.of(layoutOf(map).rows);
  const { offsets, walkable, doored } = board.steps;
  const isRock = (cell: Cell): boolean => LEGEND[symbols[cell]].terrain === ROCK;
  const alike = (cell: Cell): boolean => isRock(cell) === isRock(start) && !LEGEND[symbols[cell]].door;
  const clear = (from: Cell, direction: number): boolean =>
    (walkable[from] & ~doored[from] & (1 << direction)) !== 0;
  const found = new Set([start]);
  for (const from of found) {
    for (let direction = 0; direction < 8 && alike(from); direction++) {
      const to = from + offsets[direction];
      if (!clear(from, direction) || !alike(to)) continue;
      // Two unlike corners make a crack, unless both lie behind walls, as beside a slanting passage.
      const corners = [from + DX[direction], to - DX[direction]];
      const walledOff = (corner: Cell): boolean => !clear(from, board.steps.direction(from, corner));
      if (corners.some(alike) || corners.every(walledOff)) found.add(to);
    }
  }
  return { rock: isRock(start), cells: [...found].map((cell) => board.pointOf(cell)) };
}

/** Turns the region at a cell from rock to floor, or from floor to rock. */
export function flipRegion(map: MapSpec, at: Point): MapSpec {
  const region = regionAt(map, at);
  if (!region) return map;
  const grid = Grid.of(layoutOf(map).rows);
  for (const [x, y] of region.cells) grid.set(x, y, region.rock ? '.' : '#');
  if (region.rock && map.walls) keepDiagonals(grid, bareBoard(map));
  return { ...map, rows: grid.toRows() };
}
