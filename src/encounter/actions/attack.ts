import { meet } from '../contact.ts';
import { strike } from '../fight/blows.ts';
import { breakOff } from '../fight/nerve.ts';
import { hasShotAt, isInMelee, knowsWhere } from '../fight/reach.ts';
import type { Figure } from '../figure.ts';
import type { Action } from './action.ts';
import { itself } from './action.ts';

export const ATTACK: Action<'attack'> = {
  endsMove: true,
  offers: (_world, { news }) => news.sightings.map(({ enemy }) => ({ type: 'attack', target: enemy })),
  refuse(world, figure, command) {
    const target: Figure | undefined = world.figures[command.target];
    if (!world.policy.hasBlows) return 'This scenario has no fights.';
    if (!target || target.fate !== null || !knowsWhere(figure, target)) return 'It knows of no such enemy.';
    if (world.adjoins(figure.at, target.at)) return null;
    if (!figure.profile.missile) return `${target.name} is not beside it, and it has no missile.`;
    if (isInMelee(world, figure)) return 'It cannot shoot with an enemy beside it.';
    return hasShotAt(world, figure, target) ? null : `${target.name} is out of range or out of sight.`;
  },
  /** An attack between groups that have yet to meet is their contact, and is then struck. */
  perform(world, figure, command) {
    const target = world.figures[command.target];
    if (!figure.group.state.engaged || !target.group.state.engaged)
      meet(world, { entrant: figure, enemy: target, meeting: 'closed-in' });
    strike(world, figure, target, command.reason);
  },
};

export const RETREAT: Action<'retreat'> = {
  endsMove: false,
  offers: itself,
  refuse(_world, { stance, group }) {
    if (stance !== 'fight') return 'It is not in a fight.';
    return group.state.broken ? 'It is at bay, and must fight for this move.' : null;
  },
  perform: (world, { group }) => breakOff(world, group),
};
