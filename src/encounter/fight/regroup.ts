import type { Cell } from '../../board/layout.ts';
import { isWalledOff } from '../../knowledge/walled-off.ts';
import type { Stance } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { endMove } from '../moves.ts';
import { settle } from '../senses/settle.ts';
import { reveal } from '../senses/sight.ts';
import { tell } from '../senses/telling.ts';
import { setStance } from '../stances.ts';
import type { World } from '../world.ts';
import { strike } from './blows.ts';
import { hasComeTooFar, hasShotAt, isInMelee } from './reach.ts';

/** How many rounds an enemy that stood its ground is still reckoned with, once it is out of sight. */
const REMEMBERED_ROUNDS = 3;

/** Being caught turns a chase back into a fight. Comrades within earshot turn too, unless their nerve has gone. */
export function bringToBay(world: World, pursuer: Figure, fugitive: Figure): void {
  const { group } = fugitive;
  const comrades = world
    .alliesWithin(fugitive, world.rules.earshotFeet)
    .filter(
      (ally) =>
        ally.group === group && ally.stance === 'flee' && !ally.concealment.hidden && !ally.profile.deaf,
    );
  reveal(world, pursuer, fugitive);
  if (!hasComeTooFar(world, pursuer)) strike(world, pursuer, fugitive);
  if (fugitive.fate === null) {
    fugitive.conditions.atBay = true;
    setStance(world, fugitive, 'fight');
    world.stir(fugitive);
    settle(world);
    for (const other of fugitive.enemies)
      if (other.mayMove && other !== pursuer && other.inPack && other.sees(fugitive))
        setStance(world, other, 'fight');
    if (!group.state.broken && comrades.length > 0) {
      world.log?.add({ type: 'plan', group: group.orders.name, plan: 'fight' });
      for (const comrade of comrades) {
        tell(world, fugitive, comrade);
        setStance(world, comrade, 'fight');
      }
    }
  }
  endMove(world, pursuer);
}

/** What a figure goes back to when it knows of nobody left to fight. */
function stanceAfterFight(world: World, { orders: { plan }, afterContact, side }: Figure): Stance {
  if (afterContact === 'flee') return world.state.quarry === side ? 'flee' : 'fight';
  if (afterContact === 'fight') return plan === 'advance' ? 'advance' : 'fight';
  return afterContact;
}

/** Its nerve has gone, but an enemy stands on every cell that it could step to. */
function isHemmedIn(world: World, figure: Figure): boolean {
  if (!figure.group.state.broken) return false;
  const { offsets, walkable } = world.board.steps;
  const ways = walkable[figure.at] & world.atlas.pricing.directions;
  return offsets.every((offset, direction) => {
    return (ways & (1 << direction)) === 0 || world.figureAt(figure.at + offset)?.opposes(figure);
  });
}

/** It meant to run in its last move, and could not take a step. */
function wasBarred({ stance, move }: Figure): boolean {
  return stance === 'flee' && move.gait !== null && !move.stepped;
}

function stanceFor(world: World, figure: Figure): Stance {
  const cornered = figure.conditions.atBay || wasBarred(figure) || isHemmedIn(world, figure);
  if (cornered && isInMelee(world, figure)) return 'fight';
  if (figure.group.state.broken || figure.stance === 'flee' || figure.state.bidding.plan === 'flee')
    return 'flee';
  let stood = Infinity;
  let ran = Infinity;
  const next = stanceAfterFight(world, figure);
  // In a lair, those with somewhere to go do not stop for an enemy that they cannot get at.
  const pressesOn = world.prepared && next === 'advance' && !figure.duty.arrived;
  const isOutOfReach = (cell: Cell): boolean =>
    !world.adjoins(figure.at, cell) && isWalledOff(figure.routes, figure.at, cell);
  for (const { gone, round, posture, cell } of figure.news.sightings) {
    if (gone) continue;
    if (pressesOn && (world.round - round > 1 || isOutOfReach(cell))) continue;
    if (posture === 'fleeing') ran = Math.min(ran, world.round - round);
    else stood = Math.min(stood, world.round - round);
  }
  if (stood <= 1) return 'fight';
  if (ran <= 1 && next === 'pursue') {
    // An archer has no need to run down what it can shoot.
    const shoots =
      figure.orders.wits !== 'dim' &&
      !isInMelee(world, figure) &&
      figure.enemies.some((enemy) => hasShotAt(world, figure, enemy));
    return shoots ? 'fight' : 'pursue';
  }
  const wary = figure.stance === 'fight' && (stood <= REMEMBERED_ROUNDS || ran <= 1);
  return wary ? 'fight' : next;
}

/** At the start of its half, one who has met the enemy takes the stance that what it knows calls for. */
export function regroup(world: World, figure: Figure): void {
  if (!figure.engaged) return;
  // Those who stand toe to toe need no light to find each other.
  if (figure.stance === 'fight' || (world.prepared && figure.stance === 'advance')) {
    for (const enemy of figure.enemies)
      if (!enemy.concealment.hidden && world.adjoins(figure.at, enemy.at)) reveal(world, figure, enemy);
  }
  const stance = stanceFor(world, figure);
  figure.conditions.atBay = false;
  setStance(world, figure, stance);
}
