import { noteFound } from './concealment.ts';
import type { Figure } from './figure.ts';
import type { World } from './world.ts';
import { wriggleFree } from './wriggling.ts';

/** Catches an enemy that the pursuer is beside and has found, if the rules let it. */
export function catchFugitive(world: World, pursuer: Figure, fugitive: Figure): boolean {
  const { snared, surprised } = fugitive.conditions;
  if (!pursuer.chasing || (fugitive.stance !== 'flee' && (!snared || world.policy.hasBlows))) return false;
  const flatFooted = snared || (surprised && world.rules.surprise === 'by-figure');
  if (!fugitive.duty.hasFled && !flatFooted && !world.adjoins(pursuer.move.start, fugitive.at)) return false;
  if (fugitive.conditions.freedRound === world.round) return false;
  noteFound(world, fugitive);
  if (fugitive.kit.wriggles > 0 && !world.policy.hasBlows) {
    wriggleFree(world, pursuer, fugitive);
    return true;
  }
  world.log?.add({
    type: 'caught',
    figure: fugitive.name,
    by: pursuer.name,
    at: world.point(fugitive.at),
    atBay: world.policy.hasBlows || undefined,
  });
  world.policy.seize(world, pursuer, fugitive);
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
