import { type Field, NO_WAY } from '../../board/field.ts';
import { mayBeWayIn } from '../../board/gateways.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { nearestEdge, wayPast } from '../unseen.ts';

/** The half points that they would walk to end one half point farther from their start. */
const ONWARD = 0.5;

/** The known exit that is farthest from where its group started. */
export function farthestExit({ routes, self }: Knowledge): Cell | undefined {
  const { start } = self.orders.members[0];
  const away = (cell: Cell): number => routes.to(cell).at(start);
  const exits = routes.gatewaysNear(start).map(([cell]) => cell);
  return exits.sort((a, b) => away(b) - away(a)).find((cell) => away(cell) < NO_WAY);
}

function knowsWayOut(known: Knowledge): boolean {
  const exit = farthestExit(known);
  return exit !== undefined && !mayBeWayIn(known.grid, known.self.orders.members[0].start, exit);
}

/** Where a party with no map and no route looks next. Null once it knows a way out, or has seen all that it can reach. */
export function wayToExplore(known: Knowledge, comrades: readonly Fellow[]): Field | null {
  const { routes, self } = known;
  if (self.orders.route.length > 0 || knowsWayOut(known)) return null;
  const depth = (cell: Cell): number => routes.asTheCrowFlies(self.orders.members[0].start, cell);
  // All make for one place until it has been seen past, and the first in the marching order settles which.
  const leader = [self, ...comrades]
    .sort((a, b) => a.id - b.id)
    .find(({ intent }) => intent.aim === 'explore' && routes.isEdge(intent.goal));
  const agreed = leader && routes.toBySeenGround(leader.intent.goal).at(self.at) < NO_WAY;
  const edge = agreed ? leader.intent.goal : nearestEdge(known, (cell) => Math.round(-ONWARD * depth(cell)));
  return edge === NOWHERE ? null : wayPast(known, edge, depth);
}
