import { swings } from '../../../board/barriers.ts';
import { Board } from '../../../board/board.ts';
import { type Cell, type Door, isDiagonal, type Point } from '../../../board/layout.ts';
import { pathIn, survey } from '../../../board/ruler.ts';
import { leavesAt } from '../../../scenario/lair.ts';
import type { EffectsSpec } from '../../../scenario/lair-schema.ts';
import type { DoorSpec, Scenario } from '../../../scenario/schema.ts';
import { layoutOf } from '../../../scenario/setup.ts';
import { changed } from './changed.ts';
import { type Pair, paint, withMap } from './ground.ts';
import { addDoor } from './walls.ts';

/** What ties a trap or a lever to a door. */
export type Link = NonNullable<EffectsSpec['door']>;

/** In wall coordinates. */
export function middleOf(board: Board, { cell, line }: Door): Pair {
  return line
    ? [(line[0] + line[2]) / 2, (line[1] + line[3]) / 2]
    : [board.xs[cell] + 0.5, board.ys[cell] + 0.5];
}

function distanceTo(board: Board, door: Door, point: Point): number {
  const [x, y] = middleOf(board, door);
  return Math.hypot(x - point[0], y - point[1]);
}

/** The door or portcullis nearest to a point in wall coordinates, within so many cells. */
export function nearestDoor(
  board: Board,
  point: Point,
  reach = Infinity,
  among = board.doors,
): Door | undefined {
  const away = (door: Door): number => distanceTo(board, door, point);
  return among.filter((door) => swings(door) && away(door) <= reach).sort((a, b) => away(a) - away(b))[0];
}

/** It opens a door that starts shut, and shuts one that starts open. */
export function linkTo(board: Board, door: Door): Link {
  // Two doors on the edges of one cell share it, so the second is found from its other side.
  const cell = [door.cell, ...board.cellsWithin(door.cell, 1.5 * board.cellFeet)].find((each) =>
    leavesAt(board, board.pointOf(each)).includes(door),
  );
  return { at: [...board.pointOf(cell ?? door.cell)], state: door.state === 'open' ? 'shut' : 'open' };
}

/** In cells: how far from its trap a portcullis may hang, how far it had best, and how wide a new one may be. */
const REACH = 8;
const BEST_BEHIND = 3;
const WIDEST = 8;

/** The line from wall to wall that a straight step crosses. Undefined if it is too long, or has a door on it. */
function lineAcross(board: Board, from: Cell, to: Cell): DoorSpec['line'] | undefined {
  const { steps, offsets, xs, ys } = board;
  const direction = board.direction(from, to);
  if (direction < 0 || isDiagonal(direction)) return undefined;
  const leads = (cell: Cell, way: number): boolean => (steps.walkable[cell] & (1 << way)) !== 0;
  const cells = [from];
  for (const side of direction < 2 ? [2, 3] : [0, 1]) {
    for (let cell = from; leads(cell, side) && leads(cell + to - from, side); cell += offsets[side]) {
      if (!leads(cell + offsets[side], direction)) break;
      cells.push(cell + offsets[side]);
    }
  }
  const isDoored = (cell: Cell): boolean => board.barriersBetween(cell, cell + to - from)?.length !== 0;
  if (cells.length > WIDEST || cells.some(isDoored)) return undefined;
  const [first, last, edge] = [Math.min(...cells), Math.max(...cells), Math.max(from, to)];
  return direction < 2
    ? [xs[edge], ys[first], xs[edge], ys[last] + 1]
    : [xs[first], ys[edge], xs[last] + 1, ys[edge]];
}

/** A narrow place near a trap, on the way back to `entrance` if there is one. */
function gatewayFor(board: Board, trap: Cell, entrance: Cell | undefined): DoorSpec['line'] | undefined {
  const ways = survey(board, trap, 'none');
  const back = entrance === undefined ? [] : pathIn(ways, entrance).slice(0, REACH);
  const around = board.cellsWithin(trap, REACH * board.cellFeet).filter((cell) => ways.cameFrom[cell] >= 0);
  const places = (cells: readonly Cell[]): DoorSpec['line'][] =>
    cells
      .flatMap((cell) => {
        const line = lineAcross(board, ways.cameFrom[cell], cell);
        if (!line) return [];
        const width = line[2] - line[0] + line[3] - line[1];
        return { line, fault: 3 * width + Math.abs(ways.halves[cell] / 2 - BEST_BEHIND) };
      })
      .sort((a, b) => a.fault - b.fault)
      .map(({ line }) => line);
  return places(back)[0] ?? places(around)[0];
}

function raised(scenario: Scenario, board: Board, leaves: readonly Door[]): Scenario {
  const filling = leaves.filter(({ line }) => !line).map(({ cell }) => board.pointOf(cell));
  const doors = scenario.map.doors?.map((door) =>
    leaves.some(({ line }) => `${line}` === `${door.line}`) ? changed(door, { state: 'open' }) : door,
  );
  return paint(withMap(scenario, { doors }), filling, '^');
}

/** Raises the portcullis near a trap, or hangs a new one. Undefined if there is no place for it. */
export function withPortcullisFor(
  scenario: Scenario,
  board: Board,
  trap: Point,
  entrance: Cell | undefined,
): { scenario: Scenario; link: Link } | undefined {
  const portcullises = board.doors.filter(({ kind }) => kind === 'portcullis');
  const found = nearestDoor(board, [trap[0] + 0.5, trap[1] + 0.5], REACH, portcullises);
  if (found) {
    const link: Link = { ...linkTo(board, found), state: 'shut' };
    return { scenario: raised(scenario, board, leavesAt(board, link.at)), link };
  }
  const line = gatewayFor(board, board.cellAt(trap), entrance);
  if (!line) return undefined;
  const hung = addDoor(scenario, { line, kind: 'portcullis', state: 'open' });
  const fresh = new Board(layoutOf(hung.map));
  return { scenario: hung, link: linkTo(fresh, fresh.doors[fresh.doors.length - 1]) };
}
