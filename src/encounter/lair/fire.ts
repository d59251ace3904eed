import type { Cell } from '../../board/layout.ts';
import { rollTotal } from '../../dice/expression.ts';
import { FIRE } from '../../rules/lair.ts';
import type { Figure } from '../figure.ts';
import { settle } from '../senses/settle.ts';
import type { World } from '../world.ts';

import { wound } from './harm.ts';

/** One who is in a burning cell is burnt, at most once in a round. */
export function scorch(world: World, figure: Figure): void {
  if (
    !world.policy.hasBlows ||
    !world.fires.includes(figure.at) ||
    figure.conditions.burntRound === world.round
  )
    return;
  figure.conditions.burntRound = world.round;
  const damage = rollTotal(figure.dice('harm'), FIRE.damage);
  world.log?.add({ type: 'affected', figure: figure.name, at: world.point(figure.at), damage, burnt: true });
  world.stir(figure);
  wound(world, figure, damage, 'fire');
  settle(world);
}

export function kindle(world: World, cells: readonly Cell[], rounds: number): void {
  const { fires } = world.state.lair;
  // The half in which it is lit is not counted.
  const halves = (cell: Cell): number =>
    Math.max(2 * rounds + 1, fires.find(([at]) => at === cell)?.[1] ?? 0);
  world.changeLair({
    fires: [
      ...fires.filter(([cell]) => !cells.includes(cell)),
      ...cells.map((cell): [Cell, number] => [cell, halves(cell)]),
    ],
  });
  world.stir();
  world.log?.add({ type: 'fire', cells: cells.map((cell) => world.point(cell)), burning: true });
}

function putOut(world: World, cells: readonly Cell[]): void {
  const out = world.fires.filter((cell) => cells.includes(cell));
  if (out.length === 0) return;
  world.log?.add({ type: 'fire', cells: out.map((cell) => world.point(cell)), burning: false });
  world.changeLair({ fires: world.state.lair.fires.filter(([cell]) => !out.includes(cell)) });
  world.stir();
}

/** As a half ends, those who have had it and still stand in a fire are burnt, and the fires burn down. */
export function burnDown(world: World): void {
  if (world.fires.length === 0) return;
  for (const figure of world.inPlay[world.state.turn.side].slice()) scorch(world, figure);
  const { fires } = world.state.lair;
  world.changeLair({ fires: fires.map(([cell, halves]) => [cell, halves - 1]) });
  putOut(
    world,
    fires.filter(([, halves]) => halves <= 1).map(([cell]) => cell),
  );
  // Waiting for a fire to die is no stalemate.
  world.state.busyRound = world.round;
  settle(world);
}

export function douse(world: World, cells: readonly Cell[]): void {
  const lamps = world.board.lights
    .map(({ cell }) => cell)
    .filter((cell) => cells.includes(cell) && !world.doused.includes(cell));
  const bearers = world.figures.filter(
    ({ fate, at, light }) => fate === null && light !== 'doused' && cells.includes(at),
  );
  const darkened = [...lamps, ...bearers.map(({ at }) => at)];
  if (darkened.length > 0)
    world.log?.add({ type: 'doused', cells: darkened.map((cell) => world.point(cell)) });
  putOut(world, cells);
  for (const { kit } of bearers) kit.light = 'doused';
  world.changeLair({ doused: [...world.doused, ...lamps] });
  world.stir();
}
