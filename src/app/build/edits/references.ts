import type { OrderSpec } from '../../../scenario/lair-schema.ts';
import { figuresCalled, namesOf } from '../../../scenario/naming.ts';
import type { FigureSpec, GroupSpec } from '../../../scenario/schema.ts';
import { changed } from './changed.ts';

/** What figures and groups are called after an edit, by their old names. */
export type Renamings = readonly (readonly [old: string, fresh: string])[];

/** A figure's names after a change of name or count. Those whom a lower count takes away have none. */
export function renamingsOf(old: FigureSpec, fresh: FigureSpec): Renamings {
  const names = namesOf(fresh);
  return [
    [old.name, fresh.name],
    ...namesOf(old)
      .slice(0, names.length)
      .map((name, i) => [name, names[i]] as const),
  ];
}

/** Rewrites the orders of `after` to name those whom they named `before`. An order with nobody left goes. */
export function withOrdersKept(
  before: readonly GroupSpec[],
  after: readonly GroupSpec[],
  renamings: Renamings,
): GroupSpec[] {
  const renamed = (name: string): string =>
    renamings.find(([old]) => old.toLowerCase() === name.toLowerCase())?.[1] ?? name;
  const meant = (name: string, among: readonly GroupSpec[]): string[] => {
    const stands = (each: string): boolean => figuresCalled(each, among).length > 0;
    if (stands(renamed(name))) return [renamed(name)];
    const were = figuresCalled(name, before);
    // A name that was wrong already is hers to put right.
    return were.length === 0 ? [name] : were.map(renamed).filter(stands);
  };
  const kept = (order: OrderSpec, group: GroupSpec): OrderSpec[] => {
    const who = [...new Set([order.who ?? []].flat().flatMap((name) => meant(name, [group])))];
    if (order.who !== undefined && who.length === 0) return [];
    const given = changed(order, { who: who.length === 1 ? who[0] : who });
    if (typeof order.do === 'string' || order.do.fetch === undefined) return [given];
    const allies = after.filter(({ side }) => side === group.side);
    const fetched = meant(order.do.fetch, allies);
    // An order fetches one name, so a count that was broken up is fetched by its group's, or one by one.
    const whole = allies.find(({ figures }) => `${figures.flatMap(namesOf)}` === `${fetched}`);
    return (fetched.length > 1 && whole ? [whole.name] : fetched).map((fetch) => ({
      ...given,
      do: { fetch },
    }));
  };
  return after.map((group) =>
    group.orders ? changed(group, { orders: group.orders.flatMap((order) => kept(order, group)) }) : group,
  );
}
