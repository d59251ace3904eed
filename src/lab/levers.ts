import type { Board } from '../board/board.ts';
import { type Cell, EXIT, type Point } from '../board/layout.ts';
import { Pricing } from '../board/steps.ts';
import { cellName, counted, InputError, quoted } from '../scenario/problem.ts';
import { regionsOf } from '../scenario/regions.ts';
import type { FigureSpec, Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import { spelledOut, withGroup } from './roster.ts';
import { type Setting, withSetting } from './settings.ts';

/** Two opposite corners, both included. */
export type Area = readonly [Point, Point];

/** A group whose figures may be put anywhere in an area: where they lie in wait, or where they start. */
export interface Ground {
  readonly group: number;
  readonly key: 'post' | 'at';
  readonly area: Area;
}

/** What the search may change. */
export interface Freedom {
  readonly settings: readonly Setting[];
  readonly grounds: readonly Ground[];
}

/** The ways to change one thing. A change gives null where it cannot be made. */
export type Lever = readonly ((scenario: Scenario) => Scenario | null)[];

const MOST_CELLS = 2500;
const NEAR_CELLS = 6;

/** The ground near a group, for when the GM has marked out none. */
export function areaAround({ board, groups }: Setup, group: number): Area {
  const xs = groups[group].members.map(({ start }) => board.xs[start]);
  const ys = groups[group].members.map(({ start }) => board.ys[start]);
  return [
    [Math.max(0, Math.min(...xs) - NEAR_CELLS), Math.max(0, Math.min(...ys) - NEAR_CELLS)],
    [
      Math.min(board.width - 1, Math.max(...xs) + NEAR_CELLS),
      Math.min(board.height - 1, Math.max(...ys) + NEAR_CELLS),
    ],
  ];
}

/** The cells of the area that the group could walk to and stand on. */
export function cellsOf(
  { board, groups, rules }: Setup,
  { group, area: [[x1, y1], [x2, y2]] }: Ground,
): Cell[] {
  const doors = board.startingDoors();
  const { of } = regionsOf(board, new Pricing(rules.diagonals).directions);
  const homes = new Set(groups[group].members.map(({ start }) => of[start]));
  const cells: Cell[] = [];
  for (let cell = 0; cell < board.size; cell++) {
    const [x, y] = [board.xs[cell], board.ys[cell]];
    if ((x - x1) * (x - x2) > 0 || (y - y1) * (y - y2) > 0 || !homes.has(of[cell])) continue;
    if (board.terrain[cell] !== EXIT && !board.steps.inShutDoorway(cell, doors)) cells.push(cell);
  }
  return cells;
}

/** Puts each named figure on the first of the cells that nobody else has. */
function placed(
  given: Scenario,
  board: Board,
  { group, key }: Ground,
  names: readonly string[],
  cells: readonly Cell[],
): Scenario | null {
  const scenario = spelledOut(given, board);
  const groups = scenario.groups ?? [];
  const others = groups.flatMap(({ figures }) => figures).filter(({ name }) => !names.includes(name));
  const taken = new Set(others.map((figure) => figure[key] && board.cellAt(figure[key])));
  const free = cells.filter((cell) => !taken.has(cell));
  const moving = groups[group].figures.filter(({ name }) => names.includes(name));
  if (moving.length === 0 || free.length < moving.length) return null;
  const put = (figure: FigureSpec): FigureSpec =>
    moving.includes(figure) ? { ...figure, [key]: board.pointOf(free[moving.indexOf(figure)]) } : figure;
  return withGroup(scenario, group, { figures: groups[group].figures.map(put) });
}

function groundLevers(setup: Setup, ground: Ground): Lever[] {
  const { board } = setup;
  const { name, members } = setup.groups[ground.group];
  const cells = cellsOf(setup, ground);
  const area = `The area from ${ground.area.map(cellName).join(' to ')}`;
  if (cells.length === 0)
    throw new InputError(`${area} has no floor that ${quoted(name)} can reach.`, 'Mark out another.');
  if (cells.length > MOST_CELLS) {
    throw new InputError(
      `${area} has ${counted(cells.length)} cells of floor, and the limit is ${counted(MOST_CELLS)}.`,
      'Mark out a smaller one.',
    );
  }
  const names = members.map((member) => member.name);
  const nearest = (centre: Cell): Cell[] =>
    cells.toSorted((a, b) => board.span(a, centre) - board.span(b, centre));
  // Moving one figure often changes nothing while its fellows stand in the open, so all move first.
  const together: Lever = cells.map(
    (cell) => (scenario) => placed(scenario, board, ground, names, nearest(cell)),
  );
  const singly = names.map(
    (one): Lever => cells.map((cell) => (scenario) => placed(scenario, board, ground, [one], [cell])),
  );
  return names.length > 1 ? [together, ...singly] : singly;
}

export function leversOf(setup: Setup, { settings, grounds }: Freedom): Lever[] {
  return [
    ...settings.map(
      (setting): Lever =>
        setting.values.map((value) => (scenario) => withSetting(scenario, setup.board, setting, value)),
    ),
    ...grounds.flatMap((ground) => groundLevers(setup, ground)),
  ];
}
