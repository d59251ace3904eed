import type { Board } from '../board/board.ts';
import type { Door } from '../board/layout.ts';
import { leavesAt } from '../scenario/lair.ts';
import type { EffectsSpec, OrderSpec } from '../scenario/lair-schema.ts';
import { called, figuresCalled, namesOf } from '../scenario/naming.ts';
import type { GroupSpec, Scenario } from '../scenario/schema.ts';

/** Every group's orders, each changed or, by an undefined, dropped. */
export function withOrders(
  scenario: Scenario,
  change: (order: OrderSpec, group: GroupSpec) => OrderSpec | undefined,
): Scenario {
  const groups = scenario.groups?.map((group) => {
    const { orders, ...bare } = group;
    if (!orders) return group;
    const kept = orders.flatMap((order) => change(order, group) ?? []);
    return kept.length > 0 ? { ...bare, orders: kept } : bare;
  });
  return { ...scenario, groups };
}

/** The scenario must be spelled out. An order goes when nobody is left to obey it or to be fetched, and so does an empty group. */
export function withoutFigures(scenario: Scenario, gone: readonly string[]): Scenario {
  const all = scenario.groups ?? [];
  const remains = (name: string, among: readonly GroupSpec[]): boolean =>
    figuresCalled(name, among).some((each) => !gone.includes(each));
  const { groups = [] } = withOrders(scenario, (order, group) => {
    const fetched = typeof order.do === 'string' ? undefined : order.do.fetch;
    const allies = all.filter(({ side }) => side === group.side);
    if (fetched !== undefined && !remains(fetched, allies)) return undefined;
    if (order.who === undefined) return order;
    const who = [order.who].flat().filter((name) => remains(name, [group]));
    if (who.length === 0) return undefined;
    return Array.isArray(order.who) ? { ...order, who } : order;
  });
  const thinned = groups.map((group): GroupSpec => {
    const { scout, ...scoutless } = group;
    const figures = group.figures.filter((figure) => !namesOf(figure).some((name) => gone.includes(name)));
    return { ...(scout !== undefined && gone.includes(scout) ? scoutless : group), figures };
  });
  return { ...scenario, groups: thinned.filter(({ figures }) => figures.length > 0) };
}

export function withoutTrap(scenario: Scenario, name: string): Scenario {
  const { map } = scenario;
  return { ...scenario, map: { ...map, traps: map.traps?.filter((trap) => trap.name !== name) } };
}

/** The orders to pull it go too. */
export function withoutLever(scenario: Scenario, name: string): Scenario {
  const { levers = [] } = scenario.map;
  const pulls = ({ do: task }: OrderSpec): boolean =>
    typeof task !== 'string' && task.pull !== undefined && called(task.pull, levers)?.name === name;
  return {
    ...withOrders(scenario, (order) => (pulls(order) ? undefined : order)),
    map: { ...scenario.map, levers: levers.filter((lever) => lever.name !== name) },
  };
}

/** Whatever worked these doors no longer does, and a trap or lever that did nothing else goes. */
function unhitched(scenario: Scenario, board: Board, doors: readonly Door[]): Scenario {
  const works = ({ door }: EffectsSpec): boolean =>
    door !== undefined && leavesAt(board, door.at).some((leaf) => doors.includes(leaf));
  const freed = <Spec extends EffectsSpec>(spec: Spec): Spec =>
    works(spec) ? { ...spec, door: undefined } : spec;
  const isIdle = (spec: EffectsSpec): boolean =>
    works(spec) && !(spec.damage || spec.holds || spec.sleeps || spec.heals || spec.burns || spec.douses);
  let rest = scenario;
  for (const { name } of scenario.map.traps?.filter(isIdle) ?? []) rest = withoutTrap(rest, name);
  for (const { name } of scenario.map.levers?.filter(isIdle) ?? []) rest = withoutLever(rest, name);
  const { map } = rest;
  return {
    ...rest,
    map: { ...map, traps: map.traps?.map(freed), levers: map.levers?.map(freed) },
    groups: rest.groups?.map((group) => ({
      ...group,
      figures: group.figures.map((figure) => ({
        ...figure,
        onHit: figure.onHit && freed(figure.onHit),
        powers: figure.powers?.map(freed),
      })),
    })),
  };
}

/** What is left where a barrier was. */
export type Remains = 'wall' | 'open floor' | 'a plain door';

/** The scenario must be spelled out, or a `count` might spread another way. */
export function withoutBarrier(
  scenario: Scenario,
  board: Board,
  doors: readonly Door[],
  remains: Remains,
): Scenario {
  const rest = remains === 'a plain door' ? scenario : unhitched(scenario, board, doors);
  const { walls = [], doors: hung = [] } = rest.map;
  const rows = [...board.layout.rows];
  const character = (door: Door): string =>
    ({ wall: '#', 'open floor': '.', 'a plain door': door.state === 'open' ? "'" : '+' })[remains];
  for (const door of doors.filter(({ line }) => !line)) {
    const [x, y] = board.pointOf(door.cell);
    rows[y] = rows[y].slice(0, x) + character(door) + rows[y].slice(x + 1);
  }
  const onLines = board.doors.slice(board.doors.length - hung.length);
  const isGone = (_: unknown, i: number): boolean => doors.includes(onLines[i]);
  const left = hung.flatMap((spec, i) => {
    if (!isGone(spec, i)) return [spec];
    if (remains !== 'a plain door') return [];
    return [{ line: spec.line, ...(spec.state === 'open' && { state: spec.state }) }];
  });
  const built = remains === 'wall' ? hung.filter(isGone).map(({ line }) => [...line]) : [];
  return {
    ...rest,
    map: {
      ...rest.map,
      rows: `${rows.join('\n')}\n`,
      ...(hung.length > 0 && { doors: left }),
      ...(built.length > 0 && { walls: [...walls, ...built] }),
    },
  };
}
