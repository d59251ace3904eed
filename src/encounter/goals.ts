import { gatewaysOf, mayBeWayIn } from '../board/gateways.ts';
import { type Cell, EXIT } from '../board/layout.ts';
import type { Orders } from '../rules/cast.ts';
import type { Side } from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import type { World } from './world.ts';

/**
 * Where an advance must get to, in turn. That is the end of its route; but a route that comes back to where
 * it began must first reach its farthest point. With no route, any exit but the nearest will do, and strangers
 * cannot be asked to pass up a far one.
 */
function goalsOf({ board, ground }: World, { route, members, knowsMap }: Orders): (readonly Cell[])[] {
  const away = (cell: Cell): number => board.span(members[0].start, cell);
  const all = gatewaysOf(ground, board.exits);
  if (route.length === 0) {
    const gateways = all.toSorted((a, b) => Math.min(...a.map(away)) - Math.min(...b.map(away)));
    const cameInByOne =
      gateways.length > 1 &&
      (knowsMap || gateways[0].some((exit) => mayBeWayIn(board, members[0].start, exit)));
    return [gateways.slice(cameInByOne ? 1 : 0).flat()];
  }
  const last = route[route.length - 1];
  const end = all.find((gateway) => gateway.includes(last)) ?? [last];
  const farthest = route.reduce((a, b) => (away(b) > away(a) ? b : a));
  return 4 * away(last) < away(farthest) ? [[farthest], end] : [end];
}

const goals = new WeakMap<Orders, (readonly Cell[])[]>();

function goalsFor(world: World, orders: Orders): readonly (readonly Cell[])[] {
  let known = goals.get(orders);
  if (!known) {
    known = goalsOf(world, orders);
    goals.set(orders, known);
  }
  return known;
}

/** It advances, or is fighting its way along. */
export function isOnItsWay({ stance, orders }: Figure): boolean {
  return stance === 'advance' || (stance === 'fight' && orders.plan === 'advance');
}

/** Notes that one who advances has come to its group's next goal: onto an exit, or beside any other cell. */
export function noteProgress(world: World, { at, group, orders }: Figure): void {
  for (const cell of goalsFor(world, orders).at(group.state.goalsReached) ?? []) {
    if (cell !== at && (world.board.terrain[cell] === EXIT || !world.adjoins(at, cell))) continue;
    group.state.goalsReached++;
    return;
  }
}

export function hasReachedGoal(world: World, side: Side): boolean {
  return world.groups.some(
    ({ orders, state }) =>
      orders.side === side && state.goalsReached > 0 && state.goalsReached === goalsFor(world, orders).length,
  );
}
