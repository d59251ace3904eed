import { type Cell, EXIT, NOWHERE } from '../../board/layout.ts';
import { Search, Walking } from '../../board/search.ts';
import { IMPASSABLE } from '../../board/step-cost.ts';
import { areEnemies } from '../../rules/terms.ts';
import type { Group } from '../figure.ts';
import type { World } from '../world.ts';

/** How far from its cell, in half points, one who arrives may be crowded. */
const CROWDED = 24;
const search = new Search();

/** Its own cell, or else the nearest free one on that side of any shut door. */
function roomNear(world: World, start: Cell): Cell {
  const { board, doors } = world;
  const walking = new Walking(world.ground, {
    doorCost: ({ id }) => (doors[id] === 'open' ? 0 : IMPASSABLE),
    entryCost: () => 0,
  });
  for (let cell = search.start(board, walking, start, CROWDED); cell !== NOWHERE; cell = search.next()) {
    const fits = (cell === start || board.terrain[cell] !== EXIT) && !board.steps.inShutDoorway(cell, doors);
    if (fits && !world.figureAt(cell)) return cell;
  }
  return NOWHERE;
}

/** Brings on those whose round has come, and gives their groups. One with no room waits for the next. */
export function admitArrivals(world: World): Group[] {
  const groups = new Set<Group>();
  for (const figure of world.figures) {
    if (!figure.duty.awaited || figure.orders.arrives > world.round) continue;
    const cell = roomNear(world, figure.profile.start);
    if (cell === NOWHERE) continue;
    world.admit(figure, cell);
    world.state.busyRound = world.round;
    world.state.lull = 0;
    world.log?.add({ type: 'arrived', figure: figure.name, at: world.point(cell) });
    groups.add(figure.group);
  }
  return [...groups];
}

/** Someone is yet to come, and will find an enemy there. */
export function isAnyoneAwaited(world: World): boolean {
  if (!world.prepared) return false;
  const coming = world.figures.filter(
    ({ duty, orders }) => duty.awaited && orders.arrives <= world.rules.maxRounds,
  );
  return coming.some(
    ({ side, enemies }) => enemies.length > 0 || coming.some((other) => areEnemies(other.side, side)),
  );
}
