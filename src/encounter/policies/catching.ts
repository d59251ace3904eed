import { isAdvancing, isFleeing, isHunting } from '../ending.ts';
import type { Figure } from '../figure.ts';
import { countAsCaught, leavePlay } from '../leaving.ts';
import { endMove } from '../moves.ts';
import { reveal } from '../senses/sight.ts';
import type { Policy, World } from '../world.ts';

/** Some of a side are running, and someone is after them or may yet be. */
function isChased({ state }: World, side: readonly Figure[], enemies: readonly Figure[]): boolean {
  return side.some(isFleeing) && (!state.pursued || state.upset !== null || enemies.some(isHunting));
}

/** Reaching a fugitive catches it, and nobody strikes a blow. */
export const CATCHING: Policy = {
  hasBlows: false,
  enlist() {},
  beginMove() {},
  stanceAtContact: (afterContact) => afterContact,
  isPressingOn: () => false,

  seize(world, pursuer, fugitive) {
    const { bindRounds } = world.rules;
    countAsCaught(world, fugitive);
    leavePlay(world, fugitive, 'caught');
    pursuer.duty.captives++;
    if (bindRounds === 'never') leavePlay(world, pursuer, 'captor');
    else {
      pursuer.conditions.heldUp = bindRounds;
      pursuer.conditions.binding = bindRounds > 0;
      reveal(world, pursuer, fugitive).gone = true;
      endMove(world, pursuer);
    }
  },

  isDecided(world) {
    const { party, foes } = world.inPlay;
    if (world.state.quarry === null || isChased(world, party, foes) || isChased(world, foes, party))
      return false;
    const isOnItsWay = (figure: Figure): boolean => isAdvancing(figure) && !figure.engaged;
    return party.length === 0 || !world.approaching || !world.anyone(isOnItsWay);
  },
};
