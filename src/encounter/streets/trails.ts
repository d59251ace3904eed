import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { DOUBLING_CELLS } from '../../knowledge/streets.ts';
import { areEnemies } from '../../rules/terms.ts';
import type { Figure, Group } from '../figure.ts';
import type { Mark } from '../state/streets-state.ts';
import type { World } from '../world.ts';

const NO_MARKS: readonly Mark[] = [];

export function trailOf({ state }: World, { id }: Figure): readonly Mark[] {
  return state.streets.trails[id] ?? NO_MARKS;
}

/** Marks the cell where a figure stands. Only a trail that somebody could follow is kept. */
export function layTrail(world: World, figure: Figure, at = figure.at): void {
  if (!world.trackers.some((theirs) => areEnemies(theirs, figure.side))) return;
  if (world.board.surface[at] !== 0 || world.rules.scentRounds === 0) return;
  const trail = trailOf(world, figure);
  // One who stands still keeps its scent fresh.
  const before = trail.at(-1)?.[0] === at ? trail.slice(0, -1) : trail;
  const laid: Mark[] = [...before, [at, world.round, world.state.tick]];
  world.changeStreets({
    trails: world.figures.map((each) => (each === figure ? laid : trailOf(world, each))),
  });
}

/** The group with trackers that saw a figure's side before the run began, and so was seen. */
export function trackersAfter(world: World, figure: Figure): Group | undefined {
  return world.groups.find(
    ({ orders: { side, lastSeen, members } }) =>
      areEnemies(side, figure.side) && lastSeen !== NOWHERE && members.some(({ track }) => track > 0),
  );
}

/** A fugitive has come the shortest way from where its trackers last saw it. */
export function layFirstTrail(world: World, figure: Figure): void {
  const hunters = trackersAfter(world, figure);
  if (!hunters || figure.stance !== 'flee') return;
  const way = figure.routes.to(figure.at);
  if (way.at(hunters.orders.lastSeen) === NO_WAY) return;
  for (let cell = hunters.orders.lastSeen; cell !== figure.at; cell = way.next(cell)) {
    layTrail(world, figure, cell);
    world.state.tick++;
  }
}

export function fadeTrails(world: World): void {
  const { trails } = world.state.streets;
  const isFresh = ([, round]: Mark): boolean => world.round - round <= world.rules.scentRounds;
  if (trails.some((trail) => trail.length > 0 && !isFresh(trail[0])))
    world.changeStreets({ trails: trails.map((trail) => trail.filter(isFresh)) });
}

/** Whether the trail goes on unbroken from one of its marks. */
export function goesOn({ board }: World, trail: readonly Mark[], i: number): boolean {
  return i + 1 < trail.length && board.span(trail[i][0], trail[i + 1][0]) <= 2;
}

/** Whether it turns at that mark, and goes back the way that it came. */
export function doublesAt(trail: readonly Mark[], i: number): boolean {
  if (i < DOUBLING_CELLS || i + DOUBLING_CELLS >= trail.length) return false;
  for (let back = 1; back <= DOUBLING_CELLS; back++)
    if (trail[i - back][0] !== trail[i + back][0]) return false;
  return true;
}

export function stretchesOf(world: World, figure: Figure): Cell[][] {
  const trail = trailOf(world, figure);
  const stretches: Cell[][] = [];
  for (const [i, [cell]] of trail.entries()) {
    if (i === 0 || !goesOn(world, trail, i - 1)) stretches.push([]);
    stretches[stretches.length - 1].push(cell);
  }
  return stretches;
}
