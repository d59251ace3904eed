import { Board } from '../board/board.ts';
import { type Cell, NOWHERE, type Point, ROCK } from '../board/layout.ts';
import { measure, walker } from '../board/ruler.ts';
import { DEFAULT_RULES } from '../rules/settings.ts';
import { namesOf } from './naming.ts';
import { cellName, InputError } from './problem.ts';
import type { Scenario } from './schema.ts';
import { layoutOf } from './setup.ts';

export interface Summary {
  readonly width: number;
  readonly height: number;
  /** Every cell that is not rock. */
  readonly floor: number;
  readonly doors: number;
  readonly lights: number;
  readonly exits: number;
  readonly figures: number;
  readonly traps: number;
  readonly levers: number;
  /** Standing orders, of all groups. */
  readonly orders: number;
}

export function summarise({ map, groups = [] }: Scenario): Summary {
  const { width, height, terrain, doors, lights, exits } = new Board(layoutOf(map));
  return {
    width,
    height,
    floor: terrain.filter((ground) => ground !== ROCK).length,
    doors: doors.length,
    lights: lights.length,
    exits: exits.length,
    figures: groups.flatMap((group) => group.figures.flatMap(namesOf)).length,
    traps: map.traps?.length ?? 0,
    levers: map.levers?.length ?? 0,
    orders: groups.flatMap(({ orders = [] }) => orders).length,
  };
}

export interface Span {
  readonly from: Point;
  readonly to: Point;
  /** With the doors as they start. */
  readonly line: boolean;
  /** The cheapest way in points, opening every door and ignoring figures, or null if there is none. */
  readonly cost: number | null;
  /** The straight-line distance. */
  readonly feet: number;
}

/** The GM's ruler for a scenario's map. Only the small take a crawlway. */
export function rulerOf({ map, rules }: Scenario, small = false): (from: Point, to: Point) => Span {
  const board = new Board(layoutOf(map));
  const cellAt = (point: Point): Cell => {
    if (point.every(Number.isInteger) && board.cellAt(point) !== NOWHERE) return board.cellAt(point);
    const last = cellName([board.width - 1, board.height - 1]);
    throw new InputError(`${cellName(point)} is off the map.`, `Cells run from [0, 0] to ${last}.`);
  };
  return (from, to) => {
    const [start, end] = [cellAt(from), cellAt(to)];
    const feet = Math.round(Math.sqrt(board.span(start, end)) * board.cellFeet * 10) / 10;
    return {
      from,
      to,
      ...measure(board, start, end, rules?.diagonals ?? DEFAULT_RULES.diagonals, walker(board, small)),
      feet,
    };
  };
}
