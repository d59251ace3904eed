import { type Result, SIDES } from '../../rules/terms.ts';
import { chaseResult, isAdvancing, isFleeing, isHunting } from '../ending.ts';
import { rollHitPoints } from '../fight/blows.ts';
import { bringToBay, regroup } from '../fight/regroup.ts';
import type { Policy, World } from '../world.ts';

function fallenSide(world: World): Result | null {
  for (const side of SIDES) {
    if (world.inPlay[side].length > 0) continue;
    const figures = world.figures.filter((figure) => figure.side === side);
    if (figures.length > 0 && figures.every((figure) => figure.fate === 'down')) return `${side}-down`;
  }
  return null;
}

/** Meeting an enemy starts a fight, and reaching a fugitive brings it to bay. */
export const FIGHTING: Policy = {
  hasBlows: true,
  enlist: rollHitPoints,
  beginMove: regroup,
  seize: bringToBay,
  stanceAtContact: ({ afterContact }) => (afterContact === 'flee' ? 'flee' : 'fight'),
  isPressingOn: (world) => world.approaching && world.anyone(isAdvancing),
  gotAway: (_world, { fate }) => fate !== 'down',

  /** A side may run, turn at bay and run again, so it is over only when one side is gone or nobody has a mind to go on. */
  resultAfterMove(world) {
    const { quarry, upset, pursued } = world.state;
    const fallen = fallenSide(world);
    if (fallen || quarry === null) return fallen;
    const fugitives = world.inPlay[quarry];
    if (fugitives.length === 0) return chaseResult(world);
    if (upset || this.isPressingOn(world)) return null;
    if (fugitives.some(isFleeing)) return pursued && !world.anyone(isHunting) ? chaseResult(world) : null;
    const moreToMeet = world.approaching && world.anyone(isHunting);
    return moreToMeet || fugitives.some(isHunting) ? null : chaseResult(world);
  },
};
