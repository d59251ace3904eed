import type { Board } from '../../../board/board.ts';
import type { Point } from '../../../board/layout.ts';
import { spelledOut } from '../../../lab/roster.ts';
import type { Allegiance, Stance } from '../../../rules/terms.ts';
import { stemOf } from '../../../rules/wording.ts';
import { whoOf } from '../../../scenario/lair.ts';
import { namesOf } from '../../../scenario/naming.ts';
import type { FigureSpec, GroupSpec, Scenario } from '../../../scenario/schema.ts';
import { planOf } from '../../../scenario/setup.ts';
import type { Kind } from '../../keeping/kind.ts';
import { changed } from './changed.ts';
import { type Renamings, renamingsOf, withOrdersKept } from './references.ts';

/** Where each figure starts, by its own name: "Kobold 2", not "Kobold". */
export type Places = ReadonlyMap<string, Point>;

export function figuresOf({ groups = [] }: Scenario): FigureSpec[] {
  return groups.flatMap((group) => group.figures);
}

export function isAmong(figure: FigureSpec, names: readonly string[]): boolean {
  return namesOf(figure).some((name) => names.includes(name));
}

/** The file allows no empty group, no scout who is not of its group, and no order that names nobody. */
export function withGroups(
  scenario: Scenario,
  groups: readonly GroupSpec[],
  renamings: Renamings = [],
): Scenario {
  const lostScout = ({ scout, figures }: GroupSpec): boolean =>
    scout !== undefined && !figures.some((figure) => isAmong(figure, [scout]));
  const peopled = groups
    .filter((group) => group.figures.length > 0)
    .map((group) => (lostScout(group) ? changed(group, { scout: undefined }) : group));
  return changed(scenario, { groups: withOrdersKept(scenario.groups ?? [], peopled, renamings) });
}

function mapFigures(scenario: Scenario, replace: (figure: FigureSpec) => FigureSpec[]): Scenario {
  const groups = (scenario.groups ?? []).map((group) => ({
    ...group,
    figures: group.figures.flatMap(replace),
  }));
  return withGroups(scenario, groups);
}

export function changeGroup(scenario: Scenario, index: number, change: Partial<GroupSpec>): Scenario {
  const old = scenario.groups?.[index]?.name ?? '';
  // An order that gives the name of both a figure and a group means the figure.
  const isFigure = figuresOf(scenario).some((figure) => figure.name === old || isAmong(figure, [old]));
  return withGroups(
    scenario,
    (scenario.groups ?? []).map((group, i) => (i === index ? changed(group, change) : group)),
    change.name && !isFigure ? [[old, change.name]] : [],
  );
}

/** Breaks up each `count` that has one of these figures in it. Everyone keeps name and cell. */
function singleOut(scenario: Scenario, names: readonly string[], places: Places): Scenario {
  return mapFigures(scenario, (figure) =>
    isAmong(figure, names)
      ? namesOf(figure).map((name) =>
          changed(figure, { name, at: [...(places.get(name) ?? figure.at)], count: undefined }),
        )
      : [figure],
  );
}

/** Breaks up only those counts of which some are named and some are not. */
function setApart(scenario: Scenario, names: readonly string[], places: Places): Scenario {
  const partly = figuresOf(scenario)
    .filter((figure) => isAmong(figure, names))
    .flatMap(namesOf)
    .filter((name) => !names.includes(name));
  return singleOut(scenario, partly, places);
}

export function changeFigures(
  scenario: Scenario,
  names: readonly string[],
  places: Places,
  change: Partial<FigureSpec>,
): Scenario {
  const apart = setApart(scenario, names, places);
  const groups = (apart.groups ?? []).map((group) => ({
    ...group,
    ...(change.name && group.scout && names.includes(group.scout) && { scout: change.name }),
    figures: group.figures.map((figure) => (isAmong(figure, names) ? changed(figure, change) : figure)),
  }));
  const renamings = figuresOf(apart)
    .filter((figure) => isAmong(figure, names))
    .flatMap((figure) => renamingsOf(figure, changed(figure, change)));
  return withGroups(apart, groups, renamings);
}

export function removeFigures(scenario: Scenario, names: readonly string[], places: Places): Scenario {
  return mapFigures(setApart(scenario, names, places), (figure) => (isAmong(figure, names) ? [] : [figure]));
}

export function moveFigures(
  scenario: Scenario,
  names: readonly string[],
  places: Places,
  by: Point,
): Scenario {
  return mapFigures(singleOut(scenario, names, places), (figure) => [
    names.includes(figure.name) ? { ...figure, at: [figure.at[0] + by[0], figure.at[1] + by[1]] } : figure,
  ]);
}

export function freeName(stem: string, taken: readonly string[], numbered: boolean): string {
  const inUse = new Set(taken.map((name) => name.toLowerCase()));
  if (!numbered && !inUse.has(stem.toLowerCase())) return stem;
  let number = numbered ? 1 : 2;
  while (inUse.has(`${stem} ${number}`.toLowerCase())) number++;
  return `${stem} ${number}`;
}

/** A new group joins a fight or a chase if there is one. Otherwise the scene is an ambush. */
function planFor(side: Allegiance, groups: readonly GroupSpec[]): Stance | undefined {
  if (side === 'neutral') return undefined;
  if (groups.some((group) => planOf(group) === 'fight')) return 'fight';
  const chasing = groups.find((group) => ['flee', 'pursue'].includes(planOf(group)));
  if (!chasing) return side === 'party' ? 'advance' : 'guard';
  return (planOf(chasing) === 'flee') === (chasing.side === side) ? 'flee' : 'pursue';
}

export function stamp(scenario: Scenario, kind: Kind, at: Point): Scenario {
  const groups = scenario.groups ?? [];
  const { side } = kind.group;
  const taken = everyName(scenario);
  const figure: FigureSpec = {
    ...kind.figure,
    name: freeName(kind.figure.name, taken, side !== 'party'),
    at: [...at],
  };
  const allies = groups.filter((group) => group.side === side);
  const home =
    allies.find((group) => group.name === kind.group.name) ??
    allies.find(
      (group) => side === 'party' || group.figures.some(({ name }) => stemOf(name) === kind.figure.name),
    );
  if (home) return changeGroup(scenario, groups.indexOf(home), { figures: [...home.figures, figure] });
  const groupNames = groups.map((group) => group.name);
  const name = freeName(kind.group.name, groupNames, false);
  return withGroups(scenario, [
    ...groups,
    changed<GroupSpec>({ ...kind.group, name, figures: [figure] }, { plan: planFor(side, groups) }),
  ]);
}

/** Moves figures to the group at `index`, or past the last one to a new group with the orders of their old one. */
export function regroup(
  scenario: Scenario,
  names: readonly string[],
  places: Places,
  index: number,
): Scenario {
  const apart = setApart(scenario, names, places);
  const { groups = [] } = apart;
  const moving = groups.flatMap((group) => group.figures.filter((figure) => isAmong(figure, names)));
  const old = groups.find((group) => group.figures.includes(moving[0]));
  if (!old) return scenario;
  const left = groups.map((group) => ({
    ...group,
    figures: group.figures.filter((each) => !moving.includes(each)),
  }));
  const groupNames = groups.map((group) => group.name);
  const target = left[index] ?? { ...old, name: freeName(stemOf(old.name), groupNames, false), figures: [] };
  // An order that names a figure follows it. A new group has those of the old one already.
  const brought = groups
    .filter((group, i) => i !== index && (index in left || group !== old))
    .flatMap((group) =>
      (group.orders ?? []).filter(
        (order) => order.who && whoOf(order, group).some((name) => names.includes(name)),
      ),
    );
  const orders = [...(target.orders ?? []), ...brought];
  return withGroups(
    apart,
    left.toSpliced(index, 1, changed(target, { orders, figures: [...target.figures, ...moving] })),
  );
}

/** Moves a figure one place forward in its group's marching order. */
export function moveUp(scenario: Scenario, name: string): Scenario {
  const groups = (scenario.groups ?? []).map((group) => {
    const { figures } = group;
    const index = figures.findIndex((figure) => isAmong(figure, [name]));
    return index < 1
      ? group
      : { ...group, figures: figures.toSpliced(index - 1, 2, figures[index], figures[index - 1]) };
  });
  return withGroups(scenario, groups);
}

export function groupOf({ groups = [] }: Scenario, name: string): number {
  return groups.findIndex((group) => group.figures.some((figure) => isAmong(figure, [name])));
}

function everyName(scenario: Scenario): string[] {
  return figuresOf(scenario).flatMap(namesOf);
}

function repeatsIn(names: readonly string[]): string[] {
  return names.filter((name, i) => names.indexOf(name) < i);
}

/** Figures and groups are picked by name, so a change that gives two the same one throws. */
export function withOwnNames(before: Scenario, after: Scenario): Scenario {
  const groupNames = ({ groups = [] }: Scenario): string[] => groups.map(({ name }) => name);
  for (const [what, namesIn] of [
    ['figure', everyName],
    ['group', groupNames],
  ] as const) {
    const old = repeatsIn(namesIn(before));
    const taken = repeatsIn(namesIn(after)).find((name) => !old.includes(name));
    if (taken !== undefined) throw new Error(`Another ${what} is called ${taken} already.`);
  }
  return after;
}

/** Numbers the later bearers of a name that a file gave to several figures. */
export function namedApart(scenario: Scenario, name: string, board: Board): Scenario {
  const taken = everyName(scenario);
  let bearers = 0;
  return mapFigures(spelledOut(scenario, board), (figure) => {
    if (figure.name !== name || bearers++ === 0) return [figure];
    const free = freeName(stemOf(name), taken, false);
    taken.push(free);
    return [{ ...figure, name: free }];
  });
}
