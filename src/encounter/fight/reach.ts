import { isFresh } from '../../knowledge/news.ts';
import { pointsFor } from '../../rules/movement.ts';
import type { Figure } from '../figure.ts';
import type { World } from '../world.ts';

export function knowsWhere(figure: Figure, enemy: Figure): boolean {
  const sighting = figure.sightingOf[enemy.id];
  return sighting !== undefined && isFresh(figure.news, sighting) && sighting.cell === enemy.at;
}

export function isInMelee(world: World, figure: Figure): boolean {
  return figure.enemies.some((enemy) => world.adjoins(figure.at, enemy.at) && knowsWhere(figure, enemy));
}

export function hasShotAt(world: World, figure: Figure, target: Figure): boolean {
  const { missile } = figure.profile;
  return (
    missile !== null &&
    figure.sees(target) &&
    world.board.within(figure.at, target.at, missile.range) &&
    world.board.lines.join(figure.at, target.at, world.doors)
  );
}

/** With `attackMove: half`, it has walked too far to attack. */
export function hasComeTooFar({ rules }: World, { move, rate }: Figure): boolean {
  return rules.attackMove === 'half' && 2 * pointsFor(move.spent) > rate;
}
