import { type Cell, NOWHERE } from '../../board/layout.ts';
import { Search, Walking } from '../../board/search.ts';
import { IMPASSABLE } from '../../board/step-cost.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { walkAlong } from '../mind.ts';
import { Walker } from '../walker.ts';

const search = new Search();
/** What each half point of walking counts for, beside one nearer to where it was going. */
const HASTE = 2;
/** Each burning cell that it would cross outweighs any gain of ground. */
const SCORCHING = 1000;

/** One who stands in a fire gets out of it through the least fire, on the side where it was going if that is as near. */
export function leaveFire(known: Knowledge): Command | null {
  const { self, routes, grid, fires } = known;
  if (!fires.includes(self.at)) return null;
  const walker = new Walker(known);
  const taken = (cell: Cell): boolean =>
    known.sightings.some((one) => one.cell === cell && known.isFresh(one));
  const walking = new Walking(routes, {
    doorCost: (door, from) => walker.doorCost(door, from),
    entryCost: (cell) => (fires.includes(cell) ? (taken(cell) ? IMPASSABLE : 0) : walker.entryCost(cell)),
  });
  const onward = self.intent.goal === NOWHERE ? null : routes.to(self.intent.goal);
  let [best, least] = [NOWHERE, Infinity];
  for (
    let cell = search.start(grid, walking, self.at, self.halvesLeft);
    cell !== NOWHERE;
    cell = search.next()
  ) {
    if (fires.includes(cell) || self.allyAt(cell) || routes.isExit(cell)) continue;
    const crossed = search.pathTo(cell).filter((step) => fires.includes(step)).length;
    const cost =
      SCORCHING * crossed + HASTE * search.costOf(cell) + Math.min(SCORCHING / 2, onward?.at(cell) ?? 0);
    if (cost < least) [best, least] = [cell, cost];
  }
  return best === NOWHERE ? null : walkAlong(search.pathTo(best), 'keep-away', 'it is standing in fire');
}
