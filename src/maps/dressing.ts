import { type Cell, DX, DY, type Point } from '../board/layout.ts';
import type { Grid } from './grid.ts';
import type { Luck } from './luck.ts';
import { Pacer } from './tunnels.ts';

/** With less floor than this, a second exit would leave nowhere far from both. */
const LEAST_FOR_TWO_EXITS = 300;

/** Whether a cell is plain floor with no door, exit or hiding spot beside it. */
function isClear(grid: Grid, [x, y]: Point): boolean {
  return grid.get(x, y) === '.' && DX.every((dx, i) => '#.,'.includes(grid.get(x + dx, y + DY[i])));
}

/** A corner of a room or cave: out of everybody's way, unlike a bend in a passage. */
function isNook(grid: Grid, [x, y]: Point): boolean {
  const dx = +grid.isRock(x - 1, y) - +grid.isRock(x + 1, y);
  const dy = +grid.isRock(x, y - 1) - +grid.isRock(x, y + 1);
  return dx !== 0 && dy !== 0 && !grid.isRock(x + dx, y + dy);
}

/** Cuts stairs into the walls at the ends of the longest way across. */
function cutExits(grid: Grid, luck: Luck): void {
  const pacer = new Pacer(grid);
  const floor = grid.pointsWith('.');
  let from = luck.pick(floor);
  const cutBeside = (cell: Cell): boolean => {
    from = grid.pointOf(cell);
    if (!isClear(grid, from)) return false;
    const alcove = [0, 1, 2, 3]
      .map((direction): Point => [from[0] + DX[direction], from[1] + DY[direction]])
      .find(([x, y]) => grid.isRock(x, y) && grid.rockBeside(x, y) === 3 && !onRim(x, y));
    if (alcove) grid.set(...alcove, '>');
    return alcove !== undefined;
  };
  const onRim = (x: number, y: number): boolean =>
    x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
  for (let exit = 0; exit < (floor.length < LEAST_FOR_TWO_EXITS ? 1 : 2); exit++) {
    const farthestFirst = pacer.reach(from).reverse();
    if (farthestFirst.some(cutBeside)) continue;
    from = grid.pointOf(farthestFirst[0]);
    grid.set(...from, '>');
  }
}

/** Puts hiding spots in the first nooks of some floor, and says how many. */
export function hideSpots(grid: Grid, floor: readonly Point[]): number {
  const wanted = Math.round(floor.length / 55);
  let spots = 0;
  for (const point of floor) {
    if (spots === wanted) break;
    if (!isNook(grid, point) || !isClear(grid, point)) continue;
    grid.set(...point, 'h');
    spots++;
  }
  return spots;
}

/** Furnishes bare floor with exits, hiding spots and patches of rubble. */
export function dress(grid: Grid, luck: Luck): void {
  cutExits(grid, luck);
  const floor = luck.shuffled(grid.pointsWith('.'));
  hideSpots(grid, floor);
  const pacer = new Pacer(grid);
  for (const point of floor.slice(0, Math.ceil(floor.length / 110))) {
    for (const cell of pacer.reach(point, luck.between(1, 2))) {
      if (isClear(grid, grid.pointOf(cell)) && luck.percent(70)) grid.cells[cell] = ',';
    }
  }
}
