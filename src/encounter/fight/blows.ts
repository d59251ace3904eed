import { coverAgainst } from '../../board/cover.ts';
import { type Cell, DX, DY } from '../../board/layout.ts';
import { rollTotal } from '../../dice/expression.ts';
import { chanceToHit, EDGE, isAtBack } from '../../rules/fighting.ts';
import { breakCover } from '../concealment.ts';
import type { Figure } from '../figure.ts';
import { unleash } from '../lair/effects.ts';
import { makeNoise, wake } from '../senses/hearing.ts';
import { settle } from '../senses/settle.ts';
import { reveal } from '../senses/sight.ts';
import type { World } from '../world.ts';
import { fall } from './falling.ts';

type Edge = 'behind' | 'surprised' | 'bold' | 'held';

/** One who stands its ground turns to meet an attacker that it sees, unless another is at its elbow. */
function isBehind(world: World, attacker: Figure, target: Figure): boolean {
  const { xs, ys } = world.board;
  const { facing, at } = target.state;
  if (facing < 0 || !isAtBack(DX[facing], DY[facing], xs[attacker.at] - xs[at], ys[attacker.at] - ys[at]))
    return false;
  return (
    target.stance === 'flee' ||
    !target.sees(attacker) ||
    target.enemies.some((other) => other !== attacker && world.adjoins(at, other.at))
  );
}

/** Why an attack would be easier than usual. Each edge is worth `EDGE`. */
export function edgesOf(world: World, attacker: Figure, target: Figure): Edge[] {
  const edges: Edge[] = [];
  if (target.conditions.surprised || target.alertness !== 'ready') edges.push('surprised');
  else if (target.conditions.snared) edges.push('held');
  else if (isBehind(world, attacker, target)) edges.push('behind');
  if (target.conditions.boldRound >= world.round) edges.push('bold');
  return edges;
}

/** What the ground adds to the armour class of one who is shot at. */
export function coverOf({ board, lair, doors, rules }: World, from: Cell, target: Cell): number {
  return rules.cover
    ? coverAgainst(board, lair.loopholes, ({ id }) => doors[id] !== 'open', from, target)
    : 0;
}

function turnToward(world: World, figure: Figure, enemy: Figure): void {
  const { xs, ys, steps, width } = world.board;
  const dx = xs[enemy.at] - xs[figure.at];
  const dy = ys[enemy.at] - ys[figure.at];
  const part = (own: number, other: number): number =>
    2 * Math.abs(own) > Math.abs(other) ? Math.sign(own) : 0;
  figure.state.facing = steps.direction(figure.at, figure.at + part(dx, dy) + width * part(dy, dx));
}

/** One attack: in melee on a target that is beside the attacker, and otherwise with its missile. */
export function strike(world: World, figure: Figure, target: Figure, reason?: string): void {
  const shot = world.adjoins(figure.at, target.at) ? null : figure.profile.missile;
  const edges = edgesOf(world, figure, target);
  const bonus = figure.profile.attack + EDGE * edges.length;
  const die = figure.dice('attack').roll(20);
  const cover = shot ? coverOf(world, figure.at, target.at) : 0;
  const armourClass = target.profile.armourClass + cover;
  const damage =
    die + bonus >= armourClass
      ? Math.max(1, rollTotal(figure.dice('damage'), shot?.damage ?? figure.profile.damage))
      : 0;
  const roused = target.unwary;
  world.state.busyRound = world.round;
  if (chanceToHit(bonus, armourClass) > 0) world.state.lull = 0;
  world.state.tick++;
  target.state.hp -= damage;
  const unveiled = figure.concealment.hidden;
  breakCover(world, figure);
  breakCover(world, target);
  turnToward(world, figure, target);
  // It shows itself by whatever light there is before the blow lands.
  if (unveiled) settle(world);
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
    cover: cover || undefined,
    damage,
    reason,
  });
  if (target.state.hp <= 0) fall(world, target, figure);
  else if (target.alertness === 'asleep') wake(world, target, null);
  else if (damage > 0 || roused) world.stir(target);
  const { onHit } = figure.profile;
  if (onHit && damage > 0 && target.fate === null)
    unleash(world, { effects: onHit, by: figure, cause: figure, at: target.at, cells: [target.at] });
  makeNoise(world, figure, 'fighting');
}

export function rollHitPoints(figure: Figure): void {
  const { state } = figure;
  state.fullHp = Math.max(1, rollTotal(figure.dice('hp'), figure.profile.hp));
  state.hp = state.fullHp;
}
