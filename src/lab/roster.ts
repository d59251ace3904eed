import type { Board } from '../board/board.ts';
import { samePoint } from '../board/layout.ts';
import { stemOf } from '../rules/wording.ts';
import { checkScenario } from '../scenario/check.ts';
import { namesOf } from '../scenario/naming.ts';
import { NoRoom, Placement } from '../scenario/placement.ts';
import type { FigureSpec, GroupSpec, Scenario } from '../scenario/schema.ts';
import { setUp } from '../scenario/setup.ts';
import { withoutFigures } from './removal.ts';

export function withGroup(scenario: Scenario, index: number, change: Partial<GroupSpec>): Scenario {
  const groups = scenario.groups?.map((group, i) => (i === index ? { ...group, ...change } : group));
  return { ...scenario, groups };
}

/** Every figure on a line of its own, with the name and the cell that its `count` gave it. */
export function spelledOut(scenario: Scenario, board: Board): Scenario {
  const specs = scenario.groups ?? [];
  if (specs.every(({ figures }) => figures.every(({ count }) => count === undefined))) return scenario;
  const orders = setUp(scenario, board).groups;
  const groups = specs.map((group, g) => {
    const singles = group.figures.flatMap(({ count, ...figure }) =>
      Array<FigureSpec>(count ?? 1).fill(figure),
    );
    const figures = orders[g].members.map(
      ({ name, start }, i): FigureSpec => ({ ...singles[i], name, at: [...board.pointOf(start)] }),
    );
    return { ...group, figures };
  });
  return { ...scenario, groups };
}

type Drill = readonly GroupSpec['orders'][];

function drillOf({ groups = [] }: Scenario): Drill {
  return groups.map(({ orders }) => orders);
}

/** A figure that a group has lost. */
export interface Absentee {
  readonly figure: FigureSpec;
  readonly wasScout: boolean;
  /** Every group's orders, with it and as its going left them. */
  readonly orders?: Readonly<Record<'with' | 'without', Drill>>;
}

/** Those who stood behind a group's last figure in earlier versions of the scenario, which come latest first. */
export function absenteesOf(
  now: Scenario,
  index: number,
  earlier: readonly Scenario[],
  board: Board,
): Absentee[] {
  const { name, figures } = now.groups?.[index] ?? { figures: [] };
  const absentees: Absentee[] = [];
  let size = figures.flatMap(namesOf).length;
  for (const version of earlier) {
    const was = version.groups?.findIndex((group) => group.name === name) ?? -1;
    if ((version.groups?.[was]?.figures.flatMap(namesOf).length ?? 0) <= size) continue;
    const spelled = orNoRoom(() => spelledOut(version, board));
    const group = spelled?.groups?.[was];
    if (!spelled || !group) continue;
    const drillAt = (kept: number): Drill =>
      drillOf(withoutFigures(spelled, group.figures.slice(kept).flatMap(namesOf)));
    const isDrilled = drillOf(spelled).some(Boolean);
    for (const [i, figure] of group.figures.slice(size).entries()) {
      const orders = isDrilled ? { with: drillAt(size + i + 1), without: drillAt(size + i) } : undefined;
      absentees.push({ figure, wasScout: figure.name === group.scout, orders });
    }
    size = group.figures.length;
  }
  return absentees;
}

function orNoRoom<Result>(place: () => Result): Result | null {
  try {
    return place();
  } catch (thrown) {
    if (thrown instanceof NoRoom) return null;
    throw thrown;
  }
}

/** Its orders come back with it, unless she has since changed any, or what they need. */
function redrilled(scenario: Scenario, board: Board, orders: Absentee['orders']): Scenario {
  if (!orders || JSON.stringify(drillOf(scenario)) !== JSON.stringify(orders.without)) return scenario;
  const groups = scenario.groups?.map((group, g) =>
    orders.with[g] ? { ...group, orders: orders.with[g] } : group,
  );
  const drilled = { ...scenario, groups };
  return checkScenario(drilled, board)[0]?.severity === 'error' ? scenario : drilled;
}

/** It takes its old cell, or if that is no longer free, one beside the group's last figure. */
function rejoined(
  scenario: Scenario,
  board: Board,
  index: number,
  { figure, wasScout, orders }: Absentee,
): Scenario {
  const groups = scenario.groups ?? [];
  const everyone = groups.flatMap((group) => group.figures);
  if (everyone.some(({ name }) => name === figure.name)) return scenario;
  const { figures, scout } = groups[index];
  const home = board.cellAt(figure.at);
  const isFree =
    board.canStandOn(home) &&
    !board.steps.inShutDoorway(home, board.startingDoors()) &&
    everyone.every(({ at }) => !samePoint(at, figure.at));
  const [, cell] = isFree
    ? [home, home]
    : new Placement(board, everyone).cellsFor({ ...figures[figures.length - 1], count: 2 });
  const { post, ...unposted } = figure;
  const back = post && board.canStandOn(board.cellAt(post)) ? figure : unposted;
  const joined = withGroup(scenario, index, {
    figures: [...figures, { ...back, at: [...board.pointOf(cell)] }],
    ...(wasScout && !scout && { scout: figure.name }),
  });
  return redrilled(joined, board, orders);
}

function reinforced(scenario: Scenario, board: Board, index: number, size: number): Scenario {
  const groups = scenario.groups ?? [];
  const { figures } = groups[index];
  const everyone = groups.flatMap((group) => group.figures);
  const taken = new Set(everyone.map(({ name }) => name));
  const { post, ...model } = figures[figures.length - 1];
  const stem = stemOf(model.name);
  let number = 1;
  const nextName = (): string => {
    do number++;
    while (taken.has(`${stem} ${number}`));
    return `${stem} ${number}`;
  };
  const [, ...cells] = new Placement(board, everyone).cellsFor({
    ...model,
    count: size - figures.length + 1,
  });
  const recruits = cells.map(
    (cell): FigureSpec => ({ ...model, name: nextName(), at: [...board.pointOf(cell)] }),
  );
  return withGroup(scenario, index, { figures: [...figures, ...recruits] });
}

/**
 * A group with so many figures: the last ones go, or its absentees come back and then more like the last
 * one stand beside it. The rest keep their names, and so their dice. Null if there is no room.
 */
export function resized(
  given: Scenario,
  board: Board,
  index: number,
  size: number,
  absentees: readonly Absentee[] = [],
): Scenario | null {
  if (given.groups?.[index].figures.flatMap(namesOf).length === size) return given;
  const scenario = spelledOut(given, board);
  const groups = scenario.groups ?? [];
  const { figures } = groups[index];
  if (size < figures.length) {
    return withoutFigures(scenario, figures.slice(size).flatMap(namesOf));
  }
  return orNoRoom(() => {
    const lacks = (some: Scenario): boolean => (some.groups?.[index].figures.length ?? 0) < size;
    const fuller = absentees.reduce(
      (some, each) => (lacks(some) ? rejoined(some, board, index, each) : some),
      scenario,
    );
    return reinforced(fuller, board, index, size);
  });
}
