import type { Figure } from '../figure.ts';
import { countAsCaught, leavePlay } from '../leaving.ts';
import { reveal } from '../senses/sight.ts';
import type { World } from '../world.ts';
import { isInFlight, takeLoss } from './nerve.ts';

/** `by` is a figure, or the name of what befell it. */
export function fall(world: World, target: Figure, by: Figure | string): void {
  const mishap = typeof by === 'string';
  world.log?.add({
    type: 'down',
    figure: target.name,
    by: mishap ? by : by.name,
    at: world.point(target.at),
    mishap: mishap || undefined,
  });
  if (target.side === world.state.quarry && isInFlight(target.group)) countAsCaught(world, target);
  // A burst may fell one that its thrower never saw.
  if (!mishap && by.side !== target.side && by.sightingOf[target.id]) reveal(world, by, target).gone = true;
  leavePlay(world, target, 'down');
  takeLoss(world, target.group);
}
