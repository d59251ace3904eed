import type { Cell, Door } from '../board/layout.ts';
import type { Figure } from './figure.ts';
import type { World } from './world.ts';

export function isLit(world: World, cell: Cell): boolean {
  const { lighting } = world.atlas;
  if (lighting.litByMap(cell, world.doors)) return true;
  for (const bearer of world.bearers) {
    if (bearer.light === 'doused') continue;
    if (bearer.at === cell) return true;
    if (bearer.light === 'lit' && lighting.lights(bearer.at, bearer.profile.light, cell, world.doors))
      return true;
  }
  return false;
}

/** Whether a watcher has a line to a cell, within the map's limit on sight. */
function hasInView(world: World, watcher: Figure, cell: Cell): boolean {
  const { board } = world;
  if (watcher.profile.blind || watcher.alertness === 'asleep') return false;
  return board.within(watcher.at, cell, board.sightFeet) && board.lines.join(watcher.at, cell, world.doors);
}

export function seesCell(world: World, watcher: Figure, cell: Cell): boolean {
  if (!hasInView(world, watcher, cell)) return false;
  const { darkvision } = watcher.profile;
  return (darkvision > 0 && world.board.within(watcher.at, cell, darkvision)) || isLit(world, cell);
}

/** A shut door is seen from whichever side shows the floor before it. */
export function seesDoor(world: World, watcher: Figure, door: Door): boolean {
  return world.atlas.doorsteps[door.id].some((cell) => cell === watcher.at || seesCell(world, watcher, cell));
}

/** The fog of a view and the chart of a stranger reach this far. Figures are seen at any range. */
const SURVEYED_CELLS = 64;

/** The cells that a watcher might see. */
export function cellsAround(world: World, watcher: Figure): Cell[] {
  const { board } = world;
  return board.cellsWithin(watcher.at, Math.min(board.sightFeet, SURVEYED_CELLS * board.cellFeet));
}

/** Adds what a figure sees, and the ground under its feet, to the chart of a group with no map. */
export function chartSurroundings(world: World, watcher: Figure): void {
  const { chart } = watcher.group.routes;
  chart?.add(
    cellsAround(world, watcher).filter(
      (cell) => !chart.has(cell) && (cell === watcher.at || seesCell(world, watcher, cell)),
    ),
  );
}
