import type { Figure } from './figure.ts';
import { endMove } from './moves.ts';
import { reveal } from './senses/sight.ts';
import type { World } from './world.ts';

/** The moves that a captor loses to an empty coat. The others lose one. */
export const CAPTOR_LOSES = 2;

/** A fugitive slips its captor and leaves all that it carries, and the cry that it is taken halts the hunt. */
export function wriggleFree(world: World, captor: Figure, fugitive: Figure): void {
  const { kit, conditions } = fugitive;
  kit.wriggles--;
  kit.load = null;
  kit.spikes = 0;
  kit.obstacles = 0;
  kit.lures = 0;
  conditions.freedRound = world.round;
  conditions.held = 0;
  conditions.snared = false;
  reveal(world, fugitive, captor);
  world.log?.add({ type: 'wriggled', figure: fugitive.name, by: captor.name, at: world.point(fugitive.at) });
  for (const enemy of fugitive.enemies) {
    if (enemy.unwary) continue;
    enemy.conditions.heldUp = Math.max(enemy.conditions.heldUp, enemy === captor ? CAPTOR_LOSES : 1);
    // Those who have yet to move stay where they are, so that they do not wall the fugitive in.
    if (enemy.mayMove) endMove(world, enemy);
  }
}
