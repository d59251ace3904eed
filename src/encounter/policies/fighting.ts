import type { Side } from '../../rules/terms.ts';
import { isAdvancing, isFleeing, isHunting } from '../ending.ts';
import { rollHitPoints } from '../fight/blows.ts';
import { bringToBay, regroup } from '../fight/regroup.ts';
import type { Policy, World } from '../world.ts';

function hasFallen(world: World, side: Side): boolean {
  if (world.inPlay[side].length > 0) return false;
  const figures = world.figures.filter((figure) => figure.side === side);
  return figures.length > 0 && figures.every((figure) => figure.fate === 'down');
}

/** Meeting an enemy starts a fight, and reaching a fugitive brings it to bay. */
export const FIGHTING: Policy = {
  hasBlows: true,
  enlist: rollHitPoints,
  beginMove: regroup,
  seize: bringToBay,
  stanceAtContact: (afterContact) => (afterContact === 'flee' ? 'flee' : 'fight'),
  isPressingOn: (world) => (world.approaching || world.prepared) && world.anyone(isAdvancing),

  /** A side may run, turn at bay and run again, so it is over only when one side is gone or nobody has a mind to go on. */
  isDecided(world) {
    const { quarry, upset, pursued } = world.state;
    if (hasFallen(world, 'party') || hasFallen(world, 'foes')) return true;
    if (quarry === null) return false;
    const fugitives = world.inPlay[quarry];
    if (fugitives.length === 0) return true;
    if (upset || this.isPressingOn(world)) return false;
    if (fugitives.some(isFleeing)) return pursued && !world.anyone(isHunting);
    return !(world.approaching && world.anyone(isHunting)) && !fugitives.some(isHunting);
  },
};
