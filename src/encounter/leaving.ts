import type { Fate } from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import type { World } from './world.ts';
/** Only those who watch a figure go know that it has gone. */
export function leavePlay(world: World, figure: Figure, fate: Fate): void {
  world.log?.depart(figure);
  world.remove(figure, fate);
  for (const enemy of figure.enemies) {
    if (figure.sees(enemy)) enemy.seenBy--;
    const sighting = enemy.sightingOf[figure.id];
    if (!sighting?.inSight) continue;
    enemy.seeing--;
    sighting.cell = figure.at;
    sighting.round = world.round;
    sighting.inSight = false;
    sighting.gone = true;
    sighting.tick = world.state.tick;
    sighting.told = -1;
  }
}

export function escapeBy(world: World, figure: Figure): void {
  world.log?.add({ type: 'escaped', figure: figure.name, at: world.point(figure.at) });
  leavePlay(world, figure, 'exit');
}

export function countAsCaught({ state: { tally } }: World, fugitive: Figure): void {
  tally.caught = [...tally.caught, fugitive.id];
}
