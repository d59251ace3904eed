import { COST } from '../../rules/movement.ts';
import type { Figure } from '../figure.ts';
import { pay } from '../moves.ts';
import type { Dropped } from '../state/world-state.ts';
import type { World } from '../world.ts';
import { type Action, itself, unaffordable } from './action.ts';

export function lootUnder({ state }: World, { at }: Figure): Dropped | undefined {
  return state.litter.find(({ kind, cell }) => kind === 'loot' && cell === at);
}

export const DROP: Action<'drop'> = {
  endsMove: false,
  offers: itself,
  refuse: (_world, figure) =>
    figure.kit.load ? unaffordable(figure, figure.rate === 0 ? 0 : COST.drop) : 'It carries no load.',
  perform(world, figure, { reason }) {
    const { load } = figure.kit;
    if (!load) return;
    pay(figure, COST.drop);
    figure.kit.load = null;
    world.drop(load.kind, figure.at, load.points);
    world.log?.add({
      type: 'dropped',
      figure: figure.name,
      load: load.kind,
      at: world.point(figure.at),
      reason,
    });
  },
};

export const TAKE: Action<'take'> = {
  endsMove: false,
  forestalls: true,
  offers: itself,
  refuse(world, figure) {
    const { load } = figure.kit;
    if (!lootUnder(world, figure)) return 'No loot lies here.';
    return load && load.kind !== 'loot'
      ? `Its hands are full of ${load.kind}.`
      : unaffordable(figure, COST.drop);
  },
  perform(world, figure) {
    const sack = lootUnder(world, figure);
    if (!sack) return;
    world.pickUp(sack);
    pay(figure, COST.drop);
    figure.kit.load = { points: (figure.kit.load?.points ?? 0) + sack.points, kind: 'loot' };
    world.log?.add({ type: 'tempted', figure: figure.name, load: 'loot', at: world.point(figure.at) });
  },
};
