import { type Door, LEGEND, PLAIN_DOOR, type Point } from '../board/layout.ts';
import type { DoorSpec, MapSpec } from '../scenario/schema.ts';
import { layoutOf } from '../scenario/setup.ts';
import { Grid } from './grid.ts';
import { bareBoard } from './regions.ts';

/** In cells. It allows for the hair by which mending moves a line off a cell's centre. */
const SLACK = 0.02;

function symbolOf({ line: _line, ...stated }: DoorSpec): string | undefined {
  const make = JSON.stringify({ ...PLAIN_DOOR, ...stated });
  return Object.keys(LEGEND).find((symbol) => JSON.stringify(LEGEND[symbol].door) === make);
}

/** The cell that a line crosses from the middle of one side to the middle of the other. */
function cellUnder([x1, y1, x2, y2]: DoorSpec['line']): Point | null {
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const [short, long] = [Math.abs(x2 - x1), Math.abs(y2 - y1)].sort((a, b) => a - b);
  const errors = [(x % 1) - 0.5, (y % 1) - 0.5, short, long - 1];
  return errors.every((error) => Math.abs(error) < SLACK) ? [Math.floor(x), Math.floor(y)] : null;
}

/** A door across the middle of one cell fills that cell, unless it is part of a thin wall that runs on. */
export function seatDoors(map: MapSpec): MapSpec {
  const { doors = [], ...rest } = map;
  if (!doors.some(({ line }) => cellUnder(line))) return map;
  const grid = Grid.of(layoutOf(map).rows);
  const walled = bareBoard({ ...rest });
  const isCramped = ([x, y]: Point, { line }: DoorSpec): boolean => {
    const [dx, dy] = Math.abs(line[2] - line[0]) > 0.5 ? [0, 1] : [1, 0];
    // A wall that runs on from the door stops a step across the floor beside it.
    return [-1, 1].some((side) => {
      const [bx, by] = [x + side * dy, y + side * dx];
      const crossed = (way: number): boolean =>
        !grid.isRock(bx + way * dx, by + way * dy) &&
        !walled.barriersBetween(walled.cellAt([bx, by]), walled.cellAt([bx + way * dx, by + way * dy]));
      return !grid.isRock(bx, by) && (crossed(-1) || crossed(1));
    });
  };
  const left = doors.filter((door) => {
    const [at, symbol] = [cellUnder(door.line), symbolOf(door)];
    if (!at || !symbol || !grid.holds(...at) || isCramped(at, door)) return true;
    grid.set(...at, symbol);
    return false;
  });
  return { ...rest, rows: grid.toRows(), ...(left.length > 0 && { doors: left }) };
}

/** A door that fills a cell, as it is written on a line. */
export function lineDoorOf(
  { kind, state, secret }: Pick<Door, 'kind' | 'state' | 'secret'>,
  line: DoorSpec['line'],
): DoorSpec {
  return {
    line,
    ...(kind !== 'door' && { kind }),
    ...(state !== 'shut' && { state }),
    ...(secret && { secret }),
  };
}
