import type { Board } from '../board/board.ts';
import { type Cell, EXIT, type Point } from '../board/layout.ts';
import { Pricing } from '../board/steps.ts';
import { quoted } from '../rules/wording.ts';
import type { TrapSpec } from '../scenario/lair-schema.ts';
import { cellName, counted, InputError } from '../scenario/problem.ts';
import { regionsOf } from '../scenario/regions.ts';
import type { FigureSpec, Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import { absenteesOf, spelledOut, withGroup } from './roster.ts';
import { type Setting, withSetting } from './settings.ts';
import { troddenCells, withTrapAt } from './trapping.ts';

/** Two opposite corners, both included. */
export type Area = readonly [Point, Point];

/** A group whose figures may be put anywhere in an area: where they lie in wait, or where they start. */
export interface Ground {
  readonly group: number;
  readonly key: 'post' | 'at';
  readonly area: Area;
}

/** A trap that may be put anywhere in an area, or if there is none, along the enemy's way. */
export interface Trapping {
  readonly trap: TrapSpec;
  readonly area: Area | null;
}

/** What the search may change. */
export interface Freedom {
  readonly settings: readonly Setting[];
  readonly grounds: readonly Ground[];
  readonly traps?: readonly Trapping[];
}

/** The ways to change one thing. A change gives null where it cannot be made. */
export type Dial = readonly ((scenario: Scenario) => Scenario | null)[];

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

function isIn({ xs, ys }: Board, [[x1, y1], [x2, y2]]: Area, cell: Cell): boolean {
  return (xs[cell] - x1) * (xs[cell] - x2) <= 0 && (ys[cell] - y1) * (ys[cell] - y2) <= 0;
}

function requireFew(cells: readonly Cell[], where: string): void {
  if (cells.length <= MOST_CELLS) return;
  throw new InputError(
    `${where} has ${counted(cells.length)} cells of floor, and the limit is ${counted(MOST_CELLS)}.`,
    'Mark out a smaller area.',
  );
}

function areaWords(area: Area): string {
  return `The area from ${area.map(cellName).join(' to ')}`;
}

/** The cells of the area that the group could walk to and stand on. */
function cellsOf({ board, groups, rules }: Setup, { group, area }: Ground): Cell[] {
  const doors = board.startingDoors();
  const crawls = groups[group].members.every(({ small }) => small);
  const { of } = regionsOf(
    board,
    new Pricing(rules.diagonals).directions,
    ({ kind }) => kind === 'crawlway' && !crawls,
  );
  const homes = new Set(groups[group].members.map(({ start }) => of[start]));
  const cells: Cell[] = [];
  for (let cell = 0; cell < board.size; cell++) {
    if (!isIn(board, area, cell) || !homes.has(of[cell])) continue;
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

function groundDials(setup: Setup, ground: Ground): Dial[] {
  const { board } = setup;
  const { name, members } = setup.groups[ground.group];
  const cells = cellsOf(setup, ground);
  const area = areaWords(ground.area);
  if (cells.length === 0)
    throw new InputError(`${area} has no floor that ${quoted(name)} can reach.`, 'Mark out another.');
  requireFew(cells, area);
  const names = members.map((member) => member.name);
  const nearest = (centre: Cell): Cell[] =>
    cells.toSorted((a, b) => board.span(a, centre) - board.span(b, centre));
  // Moving one figure often changes nothing while its fellows stand in the open, so all move first.
  const together: Dial = cells.map(
    (cell) => (scenario) => placed(scenario, board, ground, names, nearest(cell)),
  );
  const singly = names.map(
    (one): Dial => cells.map((cell) => (scenario) => placed(scenario, board, ground, [one], [cell])),
  );
  return names.length > 1 ? [together, ...singly] : singly;
}

function trapDial(setup: Setup, { trap, area }: Trapping): Dial {
  const { board } = setup;
  const cells = area
    ? [...board.terrain.keys()].filter((cell) => isIn(board, area, cell) && board.canStandOn(cell))
    : troddenCells(setup, trap.owner ?? 'foes');
  const where = area ? areaWords(area) : 'The enemy’s way';
  if (cells.length === 0)
    throw new InputError(`${where} has no floor for ${quoted(trap.name)}.`, 'Mark out another area.');
  requireFew(cells, where);
  return cells.map((cell) => (scenario) => withTrapAt(scenario, board, trap, cell));
}

/** Those whom the search has taken from a group come back as they were written, before any stranger joins it. */
function settingDial(written: Scenario, { board }: Setup, setting: Setting): Dial {
  const { key, group, absentees = [] } = setting;
  return setting.values.map((value) => (scenario) => {
    const taken = key === 'count' && group !== null ? absenteesOf(scenario, group, [written], board) : [];
    return withSetting(scenario, board, { ...setting, absentees: [...taken, ...absentees] }, value);
  });
}

export function dialsOf(written: Scenario, setup: Setup, { settings, grounds, traps = [] }: Freedom): Dial[] {
  return [
    ...settings.map((setting) => settingDial(written, setup, setting)),
    ...traps.map((trapping) => trapDial(setup, trapping)),
    ...grounds.flatMap((ground) => groundDials(setup, ground)),
  ];
}
