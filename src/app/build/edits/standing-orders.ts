import type { OrderSpec } from '../../../scenario/lair-schema.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { changed } from './changed.ts';
import { changeGroup } from './figures.ts';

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
