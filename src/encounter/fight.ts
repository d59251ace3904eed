import { DX, DY } from '../board/layout.ts';
import { rollMany } from '../dice/dice.ts';
import { rollTotal } from '../dice/expression.ts';
import { holdsNerve } from '../rules/morale.ts';
import { leavePlay } from './catching.ts';
import { setPlan, setStance } from './contact.ts';
import type { Figure } from './figure.ts';
import type { Group } from './group.ts';
import { makeNoise, wake } from './hearing.ts';
import { endMove } from './moves.ts';
import { exchangeLooks, reveal } from './sight.ts';
import type { World } from './world.ts';

const EDGE = 2;

export function rollHitPoints(figure: Figure): void {
  figure.fullHp = Math.max(1, rollTotal(figure.dice('hp'), figure.profile.hp));
  figure.hp = figure.fullHp;
}

function isEngaged(world: World, figure: Figure): boolean {
  return figure.enemies.some((enemy) => world.adjoins(figure.at, enemy.at) && knowsWhere(figure, enemy));
}

function knowsWhere(figure: Figure, enemy: Figure): boolean {
  const sighting = figure.sightingOf[enemy.id];
  return sighting !== undefined && figure.known.isFresh(sighting) && sighting.cell === enemy.at;
}

export function attackRefusal(world: World, figure: Figure, target: Figure | undefined): string | null {
  if (world.rules.contact !== 'fight') return 'This scenario has no fights.';
  if (!target || target.fate !== null || !knowsWhere(figure, target)) return 'It knows of no such enemy.';
  if (world.adjoins(figure.at, target.at)) return null;
  const { missile } = figure.profile;
  if (!missile) return `${target.name} is not beside it, and it has no missile.`;
  if (isEngaged(world, figure)) return 'It cannot shoot with an enemy beside it.';
  const inLine = figure.sees(target) && world.board.lines.join(figure.at, target.at, world.doors);
  return inLine && world.board.within(figure.at, target.at, missile.range)
    ? null
    : `${target.name} is out of range or out of sight.`;
}

/** A figure faces the way that it last stepped or struck, and its back is the three cells opposite. */
function isBehind(world: World, attacker: Figure, target: Figure): boolean {
  if (target.facing < 0) return false;
  const { xs, ys } = world.board;
  const along =
    (xs[attacker.at] - xs[target.at]) * DX[target.facing] +
    (ys[attacker.at] - ys[target.at]) * DY[target.facing];
  return along < 0;
}

function turnToward(world: World, figure: Figure, enemy: Figure): void {
  const { xs, ys, steps, width } = world.board;
  const toward =
    figure.at + Math.sign(xs[enemy.at] - xs[figure.at]) + width * Math.sign(ys[enemy.at] - ys[figure.at]);
  figure.facing = steps.direction(figure.at, toward);
}

function breakOff(world: World, group: Group): void {
  group.broken = true;
  setPlan(world, group, 'flee');
  for (const member of group.inPlay) exchangeLooks(world, member);
}

/** Morale is checked at the first loss and at half strength; a group with `retreatAt` counts instead. */
function takeLoss(world: World, group: Group): void {
  const { name, morale, retreatAt } = group.orders;
  const losses = group.members.filter((member) => member.fate === 'down').length;
  if (group.broken || group.inPlay.length === 0) return;
  if (retreatAt !== null) {
    if (losses < retreatAt * group.members.length) return;
    world.log?.add({ type: 'morale', group: name, cause: 'losses', dice: [], morale, holds: false });
    breakOff(world, group);
    return;
  }
  const due = losses * 2 >= group.members.length ? 2 : 1;
  if (group.moraleChecks >= due) return;
  group.moraleChecks = due;
  const dice = rollMany(group.dice('morale'), 2, 6);
  const holds = holdsNerve(dice, morale);
  world.log?.add({
    type: 'morale',
    group: name,
    cause: losses === 1 ? 'first-loss' : 'half-strength',
    dice,
    morale,
    holds,
  });
  if (!holds) breakOff(world, group);
}

export function attack(world: World, figure: Figure, target: Figure, reason?: string): void {
  const { missile } = figure.profile;
  const shot = world.adjoins(figure.at, target.at) ? null : missile;
  const edges: ('behind' | 'surprised' | 'bold')[] = [];
  if (target.surprised || target.alertness !== 'ready') edges.push('surprised');
  else if (isBehind(world, figure, target)) edges.push('behind');
  if (target.boldRound >= world.round) edges.push('bold');
  const bonus = figure.profile.attack + EDGE * edges.length;
  const die = figure.dice('attack').roll(20);
  const { armourClass } = target.profile;
  const hits = die + bonus >= armourClass;
  const damage = hits
    ? Math.max(1, rollTotal(figure.dice('damage'), shot?.damage ?? figure.profile.damage))
    : 0;
  world.busyRound = world.round;
  world.tick++;
  target.hp -= damage;
  figure.hidden = false;
  target.hidden = false;
  turnToward(world, figure, target);
  // A blow gives away where it came from.
  reveal(world, target, figure);
  world.log?.add({
    type: 'attack',
    figure: figure.name,
    target: target.name,
    missile: shot !== null,
    die,
    bonus,
    armourClass,
    edges,
    damage,
    reason,
  });
  if (target.hp > 0) {
    if (target.alertness === 'asleep') wake(world, target, null);
    exchangeLooks(world, target);
  } else {
    world.log?.add({ type: 'down', figure: target.name, by: figure.name, at: world.point(target.at) });
    if (target.stance === 'flee' || target.group.broken) world.caught.push(target);
    reveal(world, figure, target).gone = true;
    leavePlay(world, target, 'down');
    takeLoss(world, target.group);
  }
  makeNoise(world, figure, 'fighting');
}

/** Being caught turns a chase back into a fight: for the whole group, unless its nerve has gone. */
export function bringToBay(world: World, pursuer: Figure, fugitive: Figure): void {
  attack(world, pursuer, fugitive, 'it has run its quarry down');
  if (!fugitive.group.broken) setPlan(world, fugitive.group, 'fight');
  else if (fugitive.fate === null) setStance(world, fugitive, 'fight');
  for (const member of fugitive.group.inPlay) exchangeLooks(world, member);
  endMove(world, pursuer);
}

/** At the start of its half, a figure takes the stance that what it knows calls for. */
export function regroup(world: World, figure: Figure): void {
  const { group, known, stance } = figure;
  if (stance !== 'fight' && stance !== 'pursue') return;
  if (group.broken) {
    if (!isEngaged(world, figure)) {
      setStance(world, figure, 'flee');
      figure.hasFled = true;
    }
    return;
  }
  const recent = known.sightings.filter((sighting) => !sighting.gone && sighting.round >= world.round - 1);
  if (recent.some((sighting) => sighting.posture !== 'fleeing')) setStance(world, figure, 'fight');
  else if (group.orders.afterContact === 'pursue') setStance(world, figure, 'pursue');
}
