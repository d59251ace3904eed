import { otherSide, type Side } from '../../rules/terms.ts';
import { isAdvancing, isFleeing, isHunting } from '../ending.ts';
import type { Figure } from '../figure.ts';
import { countAsCaught, leavePlay } from '../leaving.ts';
import { endMove } from '../moves.ts';
import { reveal } from '../senses/sight.ts';
import type { Policy, World } from '../world.ts';

/** Some of a side are running, and someone is after them or may yet be. */
function isChased(world: World, side: Side): boolean {
  const { pursued, upset } = world.state;
  return (
    world.inPlay[side].some(isFleeing) &&
    (!pursued || upset !== null || world.inPlay[otherSide(side)].some(isHunting))
  );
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
    if (world.state.quarry === null || isChased(world, 'party') || isChased(world, 'foes')) return false;
    const isOnItsWay = (figure: Figure): boolean => isAdvancing(figure) && !figure.engaged;
    return world.inPlay.party.length === 0 || !world.approaching || !world.anyone(isOnItsWay);
  },
};
