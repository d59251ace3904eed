import { creepPoints, movementDice } from '../rules/movement.ts';
import type { Gait } from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import { soundOfMove } from './hearing.ts';
import { exchangeGlows } from './sight.ts';
import type { World } from './world.ts';

/** A group that creeps or walks keeps to its slowest member's rate. One that never moves is left behind. */
export function sureRate(figure: Figure): number {
  let { rate } = figure;
  if (figure.stance !== 'advance' && figure.stance !== 'patrol') return rate;
  for (const member of figure.group.inPlay) if (member.rate > 0) rate = Math.min(rate, member.rate);
  return rate;
}

function tire(world: World, figure: Figure): void {
  figure.rolledInARow++;
  if (!world.rules.tiring || figure.rolledInARow <= figure.profile.stamina || figure.rate === 0) return;
  figure.fatigue++;
  world.log?.add({ type: 'tired', figure: figure.name, rate: figure.rate });
}

export function takeGait(world: World, figure: Figure, gait: Gait, reason?: string): void {
  const dice: number[] | undefined = world.log ? [] : undefined;
  if (gait === 'rolled') {
    tire(world, figure);
    const { count, bonus } = movementDice(figure.rate);
    const stream = figure.dice('move');
    figure.points = bonus;
    for (let i = 0; i < count; i++) {
      const die = stream.roll(6);
      figure.points += die;
      dice?.push(die);
    }
  } else {
    const rate = sureRate(figure);
    figure.points = gait === 'creep' ? creepPoints(rate) : rate;
  }
  figure.gait = gait;
  world.log?.add({
    type: 'gait',
    figure: figure.name,
    gait,
    dice: dice ?? [],
    points: figure.points,
    reason,
  });
}

export function readyToMove(figure: Figure): void {
  figure.mayMove = true;
  figure.gait = null;
  figure.spent = 0;
  figure.stepped = false;
  figure.moveStart = figure.at;
}

export function endMove(world: World, figure: Figure): void {
  figure.mayMove = false;
  figure.hasFled = figure.stance === 'flee';
  figure.lastGait = figure.stepped ? figure.gait : null;
  if (figure.gait !== 'rolled') figure.rolledInARow = 0;
  if (figure.gait !== 'rolled' && !figure.stepped) figure.fatigue = 0;
  if (!figure.stepped || figure.fate !== null) return;
  if (world.bearers.length > 0) exchangeGlows(world, figure, true);
  soundOfMove(world, figure);
}
