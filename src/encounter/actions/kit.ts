import { COST } from '../../rules/movement.ts';
import { LIGHT_STATES } from '../../rules/terms.ts';
import { pay } from '../moves.ts';
import { makeNoise } from '../senses/hearing.ts';
import { type Action, itself, unaffordable } from './action.ts';

export const LURE: Action<'lure'> = {
  endsMove: false,
  offers: ({ board, rules }, { at, kit, routes }) =>
    (kit.lures > 0 ? board.cellsWithin(at, rules.lureFeet) : [])
      .filter((cell) => routes.knows(cell))
      .map((cell) => ({ type: 'lure', cell })),
  refuse({ board, rules, doors }, figure, { cell }) {
    if (figure.kit.lures === 0) return 'It has no lures.';
    const inReach =
      board.canStandOn(cell) &&
      board.within(figure.at, cell, rules.lureFeet) &&
      board.lines.join(figure.at, cell, doors);
    return inReach
      ? unaffordable(figure, COST.lure)
      : `A lure is thrown up to ${rules.lureFeet} feet along a line.`;
  },
  perform(world, figure, { cell, reason }) {
    pay(figure, COST.lure);
    figure.kit.lures--;
    world.log?.add({ type: 'lured', figure: figure.name, at: world.point(cell), reason });
    makeNoise(world, figure, 'lure', cell);
  },
};

export const LIGHT: Action<'light'> = {
  endsMove: false,
  offers: () => LIGHT_STATES.map((state) => ({ type: 'light', state })),
  refuse(_world, figure, { state }) {
    if (figure.light === 'doused') return 'It has no burning light.';
    return figure.light === state ? 'Its light is like that already.' : unaffordable(figure, COST.light);
  },
  perform(world, figure, { state, reason }) {
    pay(figure, COST.light);
    figure.kit.light = state;
    world.log?.add({ type: 'light', figure: figure.name, state, reason });
    world.stir();
  },
};

export const SCATTER: Action<'scatter'> = {
  endsMove: true,
  offers: itself,
  refuse: (_world, figure) =>
    figure.kit.obstacles > 0 ? unaffordable(figure, COST.scatter) : 'It has no obstacles.',
  perform(world, figure, { reason }) {
    pay(figure, COST.scatter);
    figure.kit.obstacles--;
    world.drop('obstacle', figure.at, 0);
    world.log?.add({ type: 'scattered', figure: figure.name, at: world.point(figure.at), reason });
  },
};
