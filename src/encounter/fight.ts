import { rollTotal } from '../dice/expression.ts';
import { otherSide, type Stance } from '../rules/terms.ts';
import { strike } from './blows.ts';
import { meet, setStance } from './contact.ts';
import type { Figure } from './figure.ts';
import { endMove } from './moves.ts';
import { breakOff } from './nerve.ts';
import { exchangeLooks, reveal } from './sight.ts';
import { tell } from './telling.ts';
import type { World } from './world.ts';

/** How many rounds an enemy that stood its ground is still reckoned with, once it is out of sight. */
const REMEMBERED_ROUNDS = 3;

export function rollHitPoints(figure: Figure): void {
  figure.fullHp = Math.max(1, rollTotal(figure.dice('hp'), figure.profile.hp));
  figure.hp = figure.fullHp;
}

function knowsWhere(figure: Figure, enemy: Figure): boolean {
  const sighting = figure.sightingOf[enemy.id];
  return sighting !== undefined && figure.known.isFresh(sighting) && sighting.cell === enemy.at;
}

function isEngaged(world: World, figure: Figure): boolean {
  return figure.enemies.some((enemy) => world.adjoins(figure.at, enemy.at) && knowsWhere(figure, enemy));
}

function hasShotAt(world: World, figure: Figure, target: Figure): boolean {
  const { missile } = figure.profile;
  return (
    missile !== null &&
    figure.sees(target) &&
    world.board.within(figure.at, target.at, missile.range) &&
    world.board.lines.join(figure.at, target.at, world.doors)
  );
}

export function attackRefusal(world: World, figure: Figure, target: Figure | undefined): string | null {
  if (world.rules.contact !== 'fight') return 'This scenario has no fights.';
  if (!target || target.fate !== null || !knowsWhere(figure, target)) return 'It knows of no such enemy.';
  if (world.adjoins(figure.at, target.at)) return null;
  if (!figure.profile.missile) return `${target.name} is not beside it, and it has no missile.`;
  if (isEngaged(world, figure)) return 'It cannot shoot with an enemy beside it.';
  return hasShotAt(world, figure, target) ? null : `${target.name} is out of range or out of sight.`;
}

/** An attack between groups that have yet to meet is their contact, and is then struck. */
export function attack(world: World, figure: Figure, target: Figure, reason?: string): void {
  if (!figure.group.engaged || !target.group.engaged)
    meet(world, { entrant: figure, enemy: target, meeting: 'closed-in' });
  strike(world, figure, target, reason);
}

export function retreatRefusal(figure: Figure): string | null {
  if (figure.stance !== 'fight') return 'It is not in a fight.';
  return figure.group.broken ? 'It is at bay, and must fight for this move.' : null;
}

export function retreat(world: World, figure: Figure): void {
  breakOff(world, figure.group);
}

/** Being caught turns a chase back into a fight. Comrades within earshot turn too, unless their nerve has gone. */
export function bringToBay(world: World, pursuer: Figure, fugitive: Figure): void {
  const { group } = fugitive;
  const comrades = fugitive
    .alliesWithin(world.rules.earshotFeet)
    .filter((ally) => ally.group === group && ally.stance === 'flee' && !ally.hidden && !ally.profile.deaf);
  reveal(world, pursuer, fugitive);
  strike(world, pursuer, fugitive);
  if (fugitive.fate === null) {
    fugitive.atBay = true;
    setStance(world, fugitive, 'fight');
    exchangeLooks(world, fugitive);
    for (const other of fugitive.enemies)
      if (other.mayMove && other !== pursuer && other.inPack && other.sees(fugitive))
        setStance(world, other, 'fight');
    if (!group.broken && comrades.length > 0) {
      world.log?.add({ type: 'plan', group: group.orders.name, plan: 'fight' });
      for (const comrade of comrades) {
        tell(world, fugitive, comrade);
        setStance(world, comrade, 'fight');
        exchangeLooks(world, comrade);
      }
    }
  }
  endMove(world, pursuer);
}

/** What a figure goes back to when it knows of nobody left to fight. */
function stanceAfterFight(world: World, { orders, side }: Figure): Stance {
  const { plan, afterContact } = orders;
  if (afterContact === 'flee') return world.quarry === side ? 'flee' : 'fight';
  if (afterContact === 'fight') return plan === 'advance' ? 'advance' : 'fight';
  return afterContact;
}

/** Its nerve has gone, but an enemy stands on every cell that it could step to. */
function isHemmedIn(world: World, figure: Figure): boolean {
  if (!figure.group.broken) return false;
  const { offsets, walkable } = world.board.steps;
  const ways = walkable[figure.at] & world.atlas.pricing.directions;
  return offsets.every((offset, direction) => {
    return (
      (ways & (1 << direction)) === 0 || world.figureAt(figure.at + offset)?.side === otherSide(figure.side)
    );
  });
}

function stanceFor(world: World, figure: Figure): Stance {
  if ((figure.atBay || isHemmedIn(world, figure)) && isEngaged(world, figure)) return 'fight';
  if (figure.group.broken || figure.stance === 'flee') return 'flee';
  let stood = Infinity;
  let ran = Infinity;
  for (const { gone, round, posture } of figure.known.sightings) {
    if (gone) continue;
    if (posture === 'fleeing') ran = Math.min(ran, world.round - round);
    else stood = Math.min(stood, world.round - round);
  }
  if (stood <= 1) return 'fight';
  const next = stanceAfterFight(world, figure);
  if (ran <= 1 && next === 'pursue') {
    // An archer has no need to run down what it can shoot.
    const shoots =
      figure.orders.wits !== 'dim' &&
      !isEngaged(world, figure) &&
      figure.enemies.some((enemy) => hasShotAt(world, figure, enemy));
    return shoots ? 'fight' : 'pursue';
  }
  const wary = figure.stance === 'fight' && (stood <= REMEMBERED_ROUNDS || ran <= 1);
  return wary ? 'fight' : next;
}

/** At the start of its half, one who has met the enemy takes the stance that what it knows calls for. */
export function regroup(world: World, figure: Figure): void {
  if (!figure.group.engaged) return;
  // Those who stand toe to toe need no light to find each other.
  if (figure.stance === 'fight') {
    for (const enemy of figure.enemies)
      if (!enemy.hidden && world.adjoins(figure.at, enemy.at)) reveal(world, figure, enemy);
  }
  const stance = stanceFor(world, figure);
  figure.atBay = false;
  if (stance === figure.stance) return;
  setStance(world, figure, stance);
  exchangeLooks(world, figure);
}
