import { STRAIGHT } from '../board/steps.ts';
import { creepPoints, movementDice } from '../rules/movement.ts';
import type { Gait } from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import { soundOfMove } from './senses/hearing.ts';
import { watchForStirs } from './streets/stirs.ts';
import type { World } from './world.ts';

/** A group that creeps or walks keeps to its slowest member's rate. One that never moves is left behind. */
export function sureRate(figure: Figure): number {
  let { rate } = figure;
  if (figure.stance !== 'advance' && figure.stance !== 'patrol') return rate;
  for (const member of figure.group.members)
    if (member.fate === null && member.rate > 0) rate = Math.min(rate, member.rate);
  return rate;
}

function tire(world: World, figure: Figure): void {
  figure.conditions.rolledInARow++;
  if (!world.rules.tiring || figure.conditions.rolledInARow <= figure.profile.stamina || figure.rate === 0)
    return;
  figure.conditions.fatigue++;
  world.log?.add({ type: 'tired', figure: figure.name, rate: figure.rate });
}

export function takeGait(world: World, figure: Figure, gait: Gait, reason?: string): void {
  const dice: number[] | undefined = world.log ? [] : undefined;
  if (gait === 'rolled') {
    tire(world, figure);
    const { count, bonus } = movementDice(figure.rate);
    const stream = figure.dice('move');
    figure.move.points = bonus;
    for (let i = 0; i < count; i++) {
      const die = stream.roll(6);
      figure.move.points += die;
      dice?.push(die);
    }
  } else {
    const rate = sureRate(figure);
    figure.move.points = gait === 'creep' ? creepPoints(rate) : rate;
  }
  figure.move.gait = gait;
  world.log?.add({
    type: 'gait',
    figure: figure.name,
    gait,
    dice: dice ?? [],
    points: figure.move.points,
    reason,
  });
}

export function readyToMove(figure: Figure): void {
  figure.move.open = true;
  figure.move.gait = null;
  figure.move.spent = 0;
  figure.move.stepped = false;
  figure.move.blows = 0;
  figure.move.start = figure.at;
}

export function endMove(world: World, figure: Figure): void {
  figure.move.open = false;
  figure.duty.hasFled = figure.stance === 'flee';
  figure.move.lastGait = figure.move.stepped ? figure.move.gait : null;
  if (figure.move.gait !== 'rolled') figure.conditions.rolledInARow = 0;
  if (figure.move.gait !== 'rolled' && !figure.move.stepped) figure.conditions.fatigue = 0;
  if (!figure.move.stepped || figure.fate !== null) return;
  if (world.bearers.length > 0) world.halt(figure);
  soundOfMove(world, figure);
  if (world.board.crowded) for (const enemy of figure.enemies) watchForStirs(world, enemy);
}

export function pay(figure: Figure, points: number): void {
  figure.move.spent += STRAIGHT * points;
}
