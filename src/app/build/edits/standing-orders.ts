import type { Board } from '../../../board/board.ts';
import { samePoint } from '../../../board/layout.ts';
import type { OrderSpec } from '../../../scenario/lair-schema.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { changed } from './changed.ts';
import { changeGroup, groupOf } from './figures.ts';
import type { Pair } from './ground.ts';

function ordersOf(scenario: Scenario, group: number): readonly OrderSpec[] {
  return scenario.groups?.[group]?.orders ?? [];
}

export function addOrder(scenario: Scenario, group: number, order: OrderSpec): Scenario {
  return changeGroup(scenario, group, { orders: [...ordersOf(scenario, group), order] });
}

export function changeOrder(
  scenario: Scenario,
  group: number,
  index: number,
  change: Partial<OrderSpec>,
): Scenario {
  const orders = ordersOf(scenario, group).map((order, i) => (i === index ? changed(order, change) : order));
  return changeGroup(scenario, group, { orders });
}

export function removeOrder(scenario: Scenario, group: number, index: number): Scenario {
  return changeGroup(scenario, group, { orders: ordersOf(scenario, group).toSpliced(index, 1) });
}

/** The order that pointing a figure at a cell, where `other` stands, most likely means. A string says why it means none. */
export function orderFor(
  scenario: Scenario,
  board: Board,
  who: string,
  to: Pair,
  other: string | undefined,
): OrderSpec | string {
  const sideOf = (name: string): string | undefined => scenario.groups?.[groupOf(scenario, name)]?.side;
  const lever = scenario.map.levers?.find(({ at }) => samePoint(at, to));
  if (lever) return { when: 'alarm', who, do: { pull: lever.name } };
  if (other === who) return { when: 'start', who, do: 'hold' };
  if (other !== undefined && sideOf(other) === sideOf(who))
    return { when: 'alarm', who, do: { fetch: other } };
  return board.canStandOn(board.cellAt(to))
    ? { when: 'contact', who, do: { fallBack: to } }
    : 'End on a friend, a lever or a cell of floor.';
}
