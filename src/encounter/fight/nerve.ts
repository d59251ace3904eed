import { rollMany } from '../../dice/dice.ts';
import { checkDueAt } from '../../rules/fighting.ts';
import { holdsNerve } from '../../rules/morale.ts';
import { sideOf } from '../../rules/terms.ts';
import type { Group } from '../figure.ts';
import { setPlan } from '../stances.ts';
import type { World } from '../world.ts';

/** A group's nerve goes for good. The result speaks of the side that was last to run. */
export function breakOff(world: World, group: Group): void {
  const side = sideOf(group.orders);
  if (world.state.quarry !== side) world.state.tally.caught = [];
  world.state.quarry = side;
  group.state.broken = true;
  setPlan(world, group, 'flee');
  for (const member of group.inPlay) world.stir(member);
}

/** It is running, or would be if it had not been brought to bay. */
export function isInFlight({ state: { broken, engaged }, orders, afterContact }: Group): boolean {
  return broken || orders.plan === 'flee' || (engaged && afterContact === 'flee');
}

/** Morale is checked at the first loss and at half strength; a group with `retreatAt` counts instead. */
export function takeLoss(world: World, group: Group): void {
  const { name, morale, retreatAt } = group.orders;
  if (group.state.broken || group.inPlay.length === 0 || (morale === null && retreatAt === null)) return;
  // Nobody counts on one who is sleeping through it all.
  const strength = group.members.filter(
    ({ alertness, duty }) => alertness !== 'asleep' || !duty.outOfTouch,
  ).length;
  const losses = group.members.filter((member) => member.fate === 'down').length;
  const cause =
    retreatAt === null ? checkDueAt(losses, strength) : losses / strength >= retreatAt ? 'losses' : null;
  if (cause === null) return;
  const dice = cause === 'losses' ? [] : rollMany(group.dice('morale'), 2, 6);
  const holds = cause !== 'losses' && holdsNerve(dice, morale ?? 0);
  world.log?.add({ type: 'morale', group: name, cause, dice, morale: morale ?? 0, holds });
  if (!holds) breakOff(world, group);
}
