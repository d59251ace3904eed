import { Map as Generators } from 'rot-js';
import type { Point } from '../board/layout.ts';
import { Grid } from './grid.ts';
import type { Luck } from './luck.ts';
import { digLoops, fillDeadEnds, keepLargestPart } from './tunnels.ts';

/** The digger slows with the square of its area and clusters round its centre, so it digs one wing at a time. */
const WING = 34;

interface Room {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where each wing starts along one side of the map, and where the last one ends. */
function wingEdges(side: number): number[] {
  const wings = Math.ceil(side / WING);
  return Array.from({ length: wings + 1 }, (_, i) => Math.round((i * (side - 1)) / wings));
}

function digWing(grid: Grid, left: number, top: number, width: number, height: number): Room[] {
  const digger = new Generators.Digger(width, height, {
    roomWidth: [4, Math.min(9, Math.floor(width / 3))],
    roomHeight: [3, Math.min(7, Math.floor(height / 3))],
    corridorLength: [2, 5],
    dugPercentage: 0.4,
    // Stopping by the clock would give a slow machine another map.
    timeLimit: Infinity,
  });
  digger.create((x, y, rock) => {
    if (!rock) grid.set(left + x, top + y, '.');
  });
  return digger.getRooms().map((room) => ({
    left: left + room.getLeft(),
    top: top + room.getTop(),
    right: left + room.getRight(),
    bottom: top + room.getBottom(),
  }));
}

function hangDoors(grid: Grid, { left, top, right, bottom }: Room, luck: Luck): void {
  const rim: Point[] = [];
  for (let x = left; x <= right; x++) rim.push([x, top - 1], [x, bottom + 1]);
  for (let y = top; y <= bottom; y++) rim.push([left - 1, y], [right + 1, y]);
  for (const [x, y] of rim) {
    const across = grid.get(x - 1, y) + grid.get(x, y) + grid.get(x + 1, y);
    const down = grid.get(x, y - 1) + grid.get(x, y) + grid.get(x, y + 1);
    const doorway = (across === '#.#' && down === '...') || (across === '...' && down === '#.#');
    if (doorway && luck.percent(40)) grid.set(x, y, luck.pick(["'", "'", '+']));
  }
}

function raisePillars(grid: Grid, { left, top, right, bottom }: Room, luck: Luck): void {
  if (right - left < 4 || bottom - top < 4 || !luck.percent(45)) return;
  for (const x of [left + 1, right - 1]) for (const y of [top + 1, bottom - 1]) grid.set(x, y, '#');
}

export function digRooms(width: number, height: number, luck: Luck): Grid {
  const grid = new Grid(width, height);
  const [xs, ys] = [wingEdges(width), wingEdges(height)];
  const rooms = ys
    .slice(1)
    .flatMap((bottom, j) =>
      xs
        .slice(1)
        .flatMap((right, i) =>
          luck.withRot(() => digWing(grid, xs[i], ys[j], right - xs[i] + 1, bottom - ys[j] + 1)),
        ),
    );
  digLoops(grid, luck, 10, Math.min(22, (width + height) >> 2));
  keepLargestPart(grid);
  fillDeadEnds(grid);
  for (const room of rooms) {
    hangDoors(grid, room, luck);
    raisePillars(grid, room, luck);
  }
  return grid;
}

export function digCaves(width: number, height: number, luck: Luck): Grid {
  const grid = new Grid(width, height);
  const cellular = new Generators.Cellular(width - 2, height - 2);
  luck.withRot(() => cellular.randomize(width * height < 900 ? 0.56 : 0.505));
  for (let age = 0; age < 3; age++) cellular.create();
  cellular.create((x, y, open) => grid.set(x + 1, y + 1, open ? '.' : '#'));
  // A small map may have closed up altogether.
  for (let y = -2; y <= 2; y++) {
    for (let x = -2; x <= 2; x++) if (x * x + y * y < 8) grid.set((width >> 1) + x, (height >> 1) + y, '.');
  }
  digLoops(grid, luck, 8, 24);
  keepLargestPart(grid);
  // The first tunnels mostly go to joining caverns up, and leave too few loops.
  digLoops(grid, luck, 12, 12);
  return grid;
}
