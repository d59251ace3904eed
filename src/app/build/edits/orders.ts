import { type Point, samePoint } from '../../../board/layout.ts';
import type { Plan, Stance } from '../../../rules/terms.ts';
import type { GroupSpec, Scenario } from '../../../scenario/schema.ts';
import { planOf, triggersOf } from '../../../scenario/setup.ts';
import { changed } from './changed.ts';
import { changeFigures, changeGroup, groupOf, type Places, withGroups } from './figures.ts';
import type { Pair } from './ground.ts';
import { cellsOfOrder, moveOrders } from './lair-cells.ts';

/** Gives a group an order, and with it a plan under which that order counts. */
function order(
  scenario: Scenario,
  index: number,
  change: Partial<GroupSpec>,
  plans: readonly Stance[],
): Scenario {
  const group = scenario.groups?.[index];
  if (!group) return scenario;
  return changeGroup(scenario, index, plans.includes(planOf(group)) ? change : { ...change, plan: plans[0] });
}

export function setPost(scenario: Scenario, name: string, places: Places, post: Point | undefined): Scenario {
  const posted = changeFigures(scenario, [name], places, { post: post && [...post] });
  return post ? order(posted, groupOf(posted, name), {}, ['guard', 'patrol']) : posted;
}

export function setRoute(scenario: Scenario, index: number, route: readonly Point[]): Scenario {
  const plans: Plan[] =
    scenario.groups?.[index].side === 'party' ? ['advance', 'patrol'] : ['patrol', 'advance'];
  return order(scenario, index, { route: route.map((point): Pair => [...point]) }, plans);
}

/** Adds the cells to a group's triggers, or takes them away if the first is one already. */
export function toggleTriggers(scenario: Scenario, index: number, cells: readonly Point[]): Scenario {
  const old = scenario.groups ? triggersOf(scenario.groups[index]) : [];
  const others = old.filter((point) => !cells.some((cell) => samePoint(cell, point)));
  const trigger = old.some((point) => samePoint(point, cells[0])) ? others : [...others, ...cells];
  return order(scenario, index, { trigger: trigger.map((point): Pair => [...point]) }, ['guard', 'patrol']);
}

export function setLastSeen(scenario: Scenario, index: number, at: Point): Scenario {
  const lastSeen = samePoint(scenario.groups?.[index].lastSeen, at) ? undefined : ([...at] as Pair);
  return changeGroup(scenario, index, { lastSeen });
}

/** Takes away the posts, waypoints, triggers, last sightings and orders' cells among these. The same scenario if there are none. */
export function eraseOrders(scenario: Scenario, cells: readonly Point[]): Scenario {
  const stays = (point?: Point): boolean => !cells.some((cell) => samePoint(cell, point));
  const marks = (group: GroupSpec): (Point | undefined)[] => [
    group.lastSeen,
    ...(group.route ?? []),
    ...triggersOf(group),
    ...(group.orders ?? []).flatMap(cellsOfOrder),
    ...group.figures.map((figure) => figure.post),
  ];
  const { groups = [] } = scenario;
  if (groups.flatMap(marks).every(stays)) return scenario;
  const cleared = (group: GroupSpec): GroupSpec =>
    changed(group, {
      lastSeen: stays(group.lastSeen) ? group.lastSeen : undefined,
      route: group.route?.filter(stays),
      trigger: triggersOf(group).filter(stays) as Pair[],
      figures: group.figures.map((figure) =>
        stays(figure.post) ? figure : changed(figure, { post: undefined }),
      ),
    });
  return moveOrders(withGroups(scenario, groups.map(cleared)), (point) => (stays(point) ? [point] : []));
}
