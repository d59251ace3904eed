import type { Cell } from '../board/layout.ts';
import { BLOCKED } from '../board/sightlines.ts';
import { halvesIn } from '../rules/movement.ts';
import type { Figure } from './figure.ts';
import { THRONG, type World } from './world.ts';

// Most steps of a chase change nothing but where the walker is. A batch takes each stretch of those at once.

/** For each step of the stretch in hand: its plot, its direction, and the half points spent by then. */
const plots: number[] = [];
const directions: number[] = [];
const spent: number[] = [];

/** Whether only the ground, a line of sight or an enemy at hand could make a step matter. */
export function mayGoQuietly(world: World, figure: Figure): boolean {
  const { state, board } = world;
  return (
    world.log === null &&
    // Among so many, nearly every step changes some line.
    figure.enemies.length < THRONG &&
    !(world.prepared || world.streetwise || world.approaching || world.blindsensing || board.dark) &&
    world.hiders.length + state.litter.length + state.breached.length === 0 &&
    board.sightFeet === Infinity &&
    figure.orders.knowsMap &&
    (figure.stance === 'pursue' || figure.stance === 'flee')
  );
}

/** How many steps cross empty, plain floor within its points. */
function plainSteps(world: World, figure: Figure, path: readonly Cell[], first: number): number {
  const { board, occupants, atlas } = world;
  const { plainLinks, pricing } = atlas;
  const { doored } = board.steps;
  const most = halvesIn(figure.move.points);
  let halves = figure.move.spent;
  let count = 0;
  for (let from = figure.at; first + count < path.length; count++) {
    const to = path[first + count];
    const direction = board.direction(from, to);
    if (direction < 0 || (plainLinks[from] & (1 << direction)) === 0 || occupants[to] !== 0) break;
    halves += pricing.step(direction, false);
    if (halves > most || (doored[to] !== 0 && figure.routes.hasHardDoors)) break;
    plots[count] = board.plots.of[to];
    directions[count] = direction;
    spent[count] = halves;
    from = to;
  }
  return count;
}

/** Takes the steps from `first` on that are known to open and close no line and to bring nobody within reach. Gives their number. */
export function goQuietly(world: World, figure: Figure, path: readonly Cell[], first: number): number {
  let count = plainSteps(world, figure, path, first);
  const { enemies, between } = figure;
  for (let i = 0; i < enemies.length && count > 0; i++) {
    const enemy = enemies[i];
    const was = between[enemy.id];
    count = enemy.sightlines.stay(was, plots, count, world.doors);
    if (was === BLOCKED || figure.stance !== 'pursue') continue;
    for (let step = 0; step < count; step++)
      if (world.board.span(path[first + step], enemy.at) <= 2) count = step;
  }
  if (count === 0) return 0;
  const { footfall } = world;
  if (footfall !== null && figure.stance === 'flee')
    for (let i = 0; i < count; i++) footfall[path[first + i]]++;
  figure.move.spent = spent[count - 1];
  figure.state.facing = directions[count - 1];
  world.state.tally.steps += count;
  world.shift(figure, path[first + count - 1], count);
  return count;
}
