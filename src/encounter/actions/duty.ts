import type { Command, CommandOf } from '../../knowledge/commands.ts';
import type { Figure, Group } from '../figure.ts';
import type { World } from '../world.ts';
import type { Action } from './action.ts';
import { itself } from './action.ts';

export function canSpareSearcher({ round, rules }: World, { state, members }: Group): boolean {
  if (state.searcherRound === round) return false;
  let pack = 0;
  for (const member of members) if (member.inPack) pack++;
  return pack > rules.packSize;
}

export const LEAVE_SEARCHER: Action<'leave-searcher'> = {
  endsMove: false,
  offers: itself,
  refuse(world, figure) {
    if (!figure.inPack) return 'Only one of a pursuing pack can be left behind.';
    return canSpareSearcher(world, figure.group)
      ? null
      : `A pack leaves one searcher a round, while it is over ${world.rules.packSize} strong.`;
  },
  perform(world, figure, { reason }) {
    figure.duty.searcher = true;
    figure.group.state.searcherRound = world.round;
    world.log?.add({ type: 'searcher-left', figure: figure.name, reason });
  },
};

function changeHeart(world: World, figure: Figure, { type, reason }: CommandOf<'give-up' | 'rejoin'>): void {
  figure.duty.gaveUp = type === 'give-up';
  figure.duty.searcher = false;
  world.log?.add({ type: figure.duty.gaveUp ? 'gave-up' : 'rejoined', figure: figure.name, reason });
  world.stir(figure);
}

export const GIVE_UP: Action<'give-up'> = {
  endsMove: true,
  offers: itself,
  refuse: (_world, { chasing }) => (chasing ? null : 'It is not pursuing.'),
  perform: changeHeart,
};

export const REJOIN: Action<'rejoin'> = {
  endsMove: false,
  offers: itself,
  refuse: (_world, { duty }) => (duty.gaveUp ? null : 'It has not given up.'),
  perform: changeHeart,
};

function stand(world: World, { name, move }: Figure, { reason }: Command): void {
  if (reason && !move.stepped) world.log?.add({ type: 'waited', figure: name, reason });
}

export const END: Action<'end'> = { endsMove: true, offers: itself, refuse: () => null, perform: stand };

export const ARRIVE: Action<'arrive'> = {
  endsMove: true,
  offers: itself,
  refuse: (_world, { stance }) => (stance === 'advance' || stance === 'patrol' ? null : 'It has no route.'),
  perform(world, figure, command) {
    figure.duty.arrived = true;
    stand(world, figure, command);
  },
};
