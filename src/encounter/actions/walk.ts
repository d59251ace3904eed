import { GAITS } from '../../rules/terms.ts';
import { takeGait } from '../moves.ts';
import { sensesAllyAt } from '../senses/telling.ts';
import { walk } from '../walking.ts';
import { type Action, unaffordable } from './action.ts';

export const GAIT: Action<'gait'> = {
  endsMove: false,
  offers: () => GAITS.map((gait) => ({ type: 'gait', gait })),
  refuse(_world, figure, { gait }) {
    if (figure.move.gait !== null) return 'Its gait is already chosen for this move.';
    if (gait === 'rolled' && figure.groping) return 'It cannot see its way, so it cannot roll.';
    return gait === 'sneak' && figure.stance !== 'guard'
      ? 'Only guards going to their posts sneak at full rate.'
      : null;
  },
  perform: (world, figure, { gait, reason }) => takeGait(world, figure, gait, reason),
};

export const WALK: Action<'walk'> = {
  endsMove: false,
  offers: ({ board }, { at }) => Array.from(board.steps.offsets, (by) => ({ type: 'walk', path: [at + by] })),
  /** Only what the figure knows can refuse a path: what it does not know stops the real move instead. */
  refuse(world, figure, { path }) {
    const { size, steps } = world.board;
    const { routes } = figure;
    if (path.length === 0) return 'The path is empty.';
    let from = figure.at;
    for (const to of path) {
      const direction = Number.isInteger(to) && to >= 0 && to < size ? steps.direction(from, to) : -1;
      if (direction < 0) return 'Each step must go to a neighbouring cell.';
      if ((routes.links(from) & (1 << direction)) === 0) return 'There is no step that way.';
      const other = world.figureAt(to);
      if (other && figure.sees(other)) return `${other.name} is in the way, and enemies cannot be passed.`;
      from = to;
    }
    if (sensesAllyAt(world, figure, from)) return 'Nobody ends a move on another figure.';
    return unaffordable(figure, 1);
  },
  perform(world, figure, command) {
    if (figure.move.gait === null) takeGait(world, figure, 'steady');
    if (command.rejoin) figure.duty.searcher = false;
    world.log?.setOut(command);
    walk(world, figure, command.path, command.leave === true);
  },
};
