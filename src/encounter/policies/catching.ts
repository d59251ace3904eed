import { chaseResult, isAdvancing, isChasing, isFleeing, isHunting } from '../ending.ts';
import { countAsCaught, leavePlay } from '../leaving.ts';
import type { Policy } from '../world.ts';

/** Reaching a fugitive catches it, and nobody strikes a blow. */
export const CATCHING: Policy = {
  hasBlows: false,
  enlist() {},
  beginMove() {},
  stanceAtContact: ({ afterContact }) => afterContact,
  isPressingOn: () => false,
  gotAway: ({ state }, figure) => isFleeing(figure) && !state.tally.caught.includes(figure.id),

  seize(world, pursuer, fugitive) {
    countAsCaught(world, fugitive);
    leavePlay(world, fugitive, 'caught');
    leavePlay(world, pursuer, 'captor');
  },

  resultAfterMove(world) {
    const { state } = world;
    if (state.quarry === null) return null;
    const quarry = world.inPlay[state.quarry];
    if (quarry.length === 0) return chaseResult(world);
    const { enemies } = quarry[0];
    const over = quarry.some(isFleeing)
      ? state.pursued && !enemies.some(isHunting) && !state.upset
      : !quarry.some((figure) => isAdvancing(figure) && !figure.group.state.engaged);
    // Some of the quarry's side may be chasing fugitives of their own.
    return over && !(quarry.some(isChasing) && enemies.some(isFleeing)) ? chaseResult(world) : null;
  },
};
