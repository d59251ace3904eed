import { checkAlone } from './checks.ts';
import type { Figure } from './figure.ts';
import type { World } from './world.ts';
export function stumbles(world: World, figure: Figure): boolean {
  if (!world.rules.stumbling || figure.move.gait !== 'rolled' || !world.ground.isRough(figure.at))
    return false;
  if (checkAlone(world, figure, 'agility', figure.profile.agility, 'keep its feet')) return false;
  world.log?.add({ type: 'stumbled', figure: figure.name, at: world.point(figure.at) });
  return true;
}

/** A pursuer that comes by what it craves may stop for it, and then loses its next move too. */
export function isTempted(world: World, figure: Figure): boolean {
  const { greedy, hungry } = figure.profile;
  if (figure.stance !== 'pursue' || !(greedy || hungry)) return false;
  for (const thing of world.state.litter) {
    const { kind, cell, passedBy } = thing;
    if (!((kind === 'loot' && greedy) || (kind === 'food' && hungry)) || passedBy.includes(figure.id))
      continue;
    if (cell !== figure.at && !world.adjoins(figure.at, cell)) continue;
    const noticed = { ...thing, passedBy: [...passedBy, figure.id] };
    world.state.litter = world.state.litter.map((other) => (other === thing ? noticed : other));
    if (!checkAlone(world, figure, 'temptation', world.rules.temptation, `give in to the ${kind}`)) continue;
    world.pickUp(thing);
    world.log?.add({ type: 'tempted', figure: figure.name, load: kind, at: world.point(cell) });
    figure.conditions.heldUp = 1;
    return true;
  }
  return false;
}
