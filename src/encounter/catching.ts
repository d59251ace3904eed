import type { Fate } from '../rules/terms.ts';
import { bringToBay } from './fight.ts';
import type { Figure } from './figure.ts';
import { everyoneLooks } from './sight.ts';
import type { World } from './world.ts';

/** Only those who watch a figure go know that it has gone. */
export function leavePlay(world: World, figure: Figure, fate: Fate): void {
  const carriedLight = world.bearers.includes(figure);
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
    sighting.tick = world.tick;
    sighting.told = -1;
  }
  if (carriedLight) everyoneLooks(world);
}

export function escapeBy(world: World, figure: Figure): void {
  world.log?.add({ type: 'escaped', figure: figure.name, at: world.point(figure.at) });
  leavePlay(world, figure, 'exit');
}

/** Catches an enemy that the pursuer is beside and has found, if the rules let it. */
export function catchFugitive(world: World, pursuer: Figure, fugitive: Figure): boolean {
  if (pursuer.stance !== 'pursue' || pursuer.gaveUp || fugitive.stance !== 'flee') return false;
  if (!fugitive.hasFled && !world.adjoins(pursuer.moveStart, fugitive.at)) return false;
  const hiding = fugitive.hidden ? world.hides.findLast((hide) => hide.figure === fugitive) : undefined;
  if (hiding) hiding.found = true;
  world.log?.add({ type: 'caught', figure: fugitive.name, by: pursuer.name, at: world.point(fugitive.at) });
  if (world.rules.contact === 'fight') {
    bringToBay(world, pursuer, fugitive);
    return true;
  }
  world.caught.push(fugitive);
  leavePlay(world, fugitive, 'caught');
  leavePlay(world, pursuer, 'captor');
  return true;
}

/** A pursuer catches, at no cost, a fugitive that it sees one legal step away. */
export function catchWhoeverIsBeside(world: World, pursuer: Figure): boolean {
  if (pursuer.seeing === 0) return false;
  for (const enemy of pursuer.enemies) {
    if (world.board.span(pursuer.at, enemy.at) > 2) continue;
    if (world.adjoins(pursuer.at, enemy.at) && pursuer.sees(enemy) && catchFugitive(world, pursuer, enemy))
      return true;
  }
  return false;
}
