import { CROWD, SPOT } from '../../board/layout.ts';
import { ducksFrom, hide, lieInWait } from '../concealment.ts';
import { search } from '../searching.ts';
import { type Action, itself } from './action.ts';

export const HIDE: Action<'hide'> = {
  endsMove: true,
  offers: (world, figure, type) => (figure.feelsHidden ? [] : itself(world, figure, type)),
  /** Hiding again is never refused, since that would tell a hider whether someone unsensed has seen it. */
  refuse(world, figure) {
    if (!world.isSpot(figure.at)) return 'Hiding needs a hiding spot.';
    const watcher = figure.enemies.find(
      (enemy) => figure.sees(enemy) && enemy.sees(figure) && !ducksFrom(world, figure, enemy),
    );
    return watcher ? `${watcher.name} is watching.` : null;
  },
  perform: (world, figure, { reason }) => hide(world, figure, reason),
};

export const AMBUSH: Action<'ambush'> = {
  endsMove: true,
  offers: itself,
  refuse: (_world, { stance }) => (stance === 'guard' ? null : 'Only guards lie in wait.'),
  perform: (world, figure, { reason }) => lieInWait(world, figure, reason),
};

export const SEARCH: Action<'search'> = {
  endsMove: true,
  offers: ({ board }, { at, routes }) =>
    [
      ...board.spots,
      ...Array.from(board.offsets, (by) => at + by).filter((cell) => board.surface[cell] === CROWD),
    ]
      .filter((cell) => board.span(at, cell) <= 2 && routes.knows(cell))
      .map((cell) => ({ type: 'search', cell })),
  refuse(world, { at, group }, { cell }) {
    if ((world.board.terrain[cell] !== SPOT && !world.inCrowd(cell)) || !world.adjoins(at, cell))
      return 'A search is made from the cell next to a hiding spot.';
    return group.state.searched.includes(cell) ? 'Its group has searched there already.' : null;
  },
  perform: (world, figure, { cell, reason }) => search(world, figure, cell, reason),
};
