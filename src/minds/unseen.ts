import { type Field, NO_WAY } from '../board/field.ts';
import { type Cell, NOWHERE } from '../board/layout.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';

/**
 * The way to an edge of what it has seen. What a shut door or the dark hides there, it sees only by stepping in, so once
 * it has arrived, this is the way to the unseen cell with the highest `promise`.
 */
export function wayPast({ routes, self }: Knowledge, edge: Cell, promise: (cell: Cell) => number): Field {
  if (edge !== self.at) return routes.toBySeenGround(edge);
  return routes.toBySeenGround(
    routes.stepsIntoUnseen(edge).reduce((best, to) => (promise(to) > promise(best) ? to : best)),
  );
}

/** The edge for which the way there and its `drawback` come to the fewest half points, or `NOWHERE`. */
export function nearestEdge({ routes, self }: Knowledge, drawback: (edge: Cell) => number): Cell {
  const own = routes.besideOnSeenGround(self.at);
  let best = NOWHERE;
  let least = NO_WAY;
  for (const edge of routes.edges()) {
    const extra = drawback(edge) + routes.tollPast(edge);
    // The field takes the cells beside it for as near as its own.
    const cost = edge === self.at ? extra : extra + 2 + own.upTo(edge, Math.max(0, least - extra));
    if (cost >= least || (edge !== self.at && self.allyAt(edge))) continue;
    least = cost;
    best = edge;
  }
  return best;
}
