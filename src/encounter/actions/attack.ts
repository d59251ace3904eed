import { meet, openFire } from '../contact/opening.ts';
import { strike } from '../fight/blows.ts';
import { breakOff } from '../fight/nerve.ts';
import { hasComeTooFar, hasShotAt, isInMelee, knowsWhere } from '../fight/reach.ts';
import type { Figure } from '../figure.ts';
import { endMove } from '../moves.ts';
import { type Action, itself } from './action.ts';

export const ATTACK: Action<'attack'> = {
  endsMove: false,
  offers: (_world, { news }) => news.sightings.map(({ enemy }) => ({ type: 'attack', target: enemy })),
  refuse(world, figure, command) {
    const target: Figure | undefined = world.figures[command.target];
    if (!world.policy.hasBlows) return 'This scenario has no fights.';
    if (!target || target.fate !== null || !knowsWhere(figure, target)) return 'It knows of no such enemy.';
    if (hasComeTooFar(world, figure)) return 'It has walked more than half its rate.';
    if (world.adjoins(figure.at, target.at)) return null;
    if (!figure.profile.missile) return `${target.name} is not beside it, and it has no missile.`;
    if (isInMelee(world, figure)) return 'It cannot shoot with an enemy beside it.';
    return hasShotAt(world, figure, target) ? null : `${target.name} is out of range or out of sight.`;
  },
  /** An attack between two who have yet to meet is their contact, and is then struck. The last attack ends the move. */
  perform(world, figure, command) {
    const target = world.figures[command.target];
    if (!figure.engaged || !target.engaged) openFire(world, figure, target);
    strike(world, figure, target, command.reason);
    if (figure.mayMove && ++figure.move.blows >= figure.profile.attacks) endMove(world, figure);
  },
};

export const SPRING: Action<'spring'> = {
  endsMove: true,
  offers: (_world, { news }) => news.sightings.map(({ enemy }) => ({ type: 'spring', target: enemy })),
  refuse(world, figure, command) {
    if (!figure.concealment.ambushing) return 'It is not lying in wait.';
    if (world.rules.surprise === 'by-side') return 'With surprise by side, an ambush springs only by itself.';
    const target: Figure | undefined = world.figures[command.target];
    return target?.fate === null && knowsWhere(figure, target) ? null : 'It knows of no such enemy.';
  },
  perform: (world, figure, { target }) =>
    meet(world, { entrant: world.figures[target], enemy: figure, meeting: 'unseen' }),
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
