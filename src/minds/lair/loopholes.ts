import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { isWalledOff } from '../../knowledge/walled-off.ts';
import { halvesIn } from '../../rules/movement.ts';
import { shotFrom } from '../fight/skirmish.ts';
import { targetsOf } from '../fight/targets.ts';
import { stay } from '../mind.ts';
import { type Act, attackFromHere, enemiesAbout } from './acts.ts';
import type { DrillMemory } from './memory.ts';

/** The farthest that an archer goes for a loophole, in moves. */
const LOOPHOLE_MOVES = 2;
/** Rounds after its last shot for which it waits at a slit for another. */
const LONGEST_WAIT = 2;

/** It ducks behind its slit when it has no shot, and, once wounded, between shots while archers watch it. */
export function shootOrDuck(known: Knowledge, memory: DrillMemory): Command | null {
  const { self, routes } = known;
  const attack = attackFromHere(known);
  if (self.hidden || self.orders.wits === 'dim' || (attack && self.hp === self.fullHp)) return attack;
  const watchers = known.sightings.filter(({ inSight }) => inSight);
  const canDuck =
    self.lair().loopholes.has(self.at) && watchers.every(({ cell }) => isWalledOff(routes, self.at, cell));
  if (!canDuck) return attack;
  if (!attack) return { type: 'hide', reason: 'there is no shot to be had' };
  const marked = memory.struckRound === self.round - 1 && watchers.some(({ shoots }) => shoots);
  return marked ? { type: 'hide', reason: 'it is hurt, and ducks between shots' } : attack;
}

/** The free cells behind slits that it could soon be at, nearest first. */
function loopholesNear({ self, routes, grid }: Knowledge): Cell[] {
  const limit = LOOPHOLE_MOVES * halvesIn(self.rate);
  const away = (cell: Cell): number => routes.to(cell).upTo(self.at, limit);
  const claimed = (cell: Cell): boolean =>
    self.allyAt(cell) ||
    self
      .fellows()
      .some(({ intent, mayMove, profile, stance }) =>
        intent.aim === 'post' ? intent.goal === cell : mayMove && stance === 'guard' && profile.post === cell,
      );
  return [...self.lair().loopholes.keys()]
    .filter((cell) => 4 * grid.span(self.at, cell) < limit * limit && away(cell) < limit && !claimed(cell))
    .sort((a, b) => away(a) - away(b));
}

/** Where a guard with a missile would wait for an enemy, if there is a slit for it. */
export function loopholePost(known: Knowledge): Cell {
  const { self, rules } = known;
  return (self.profile.missile && rules.contact === 'fight' ? loopholesNear(known)[0] : undefined) ?? NOWHERE;
}

/** An archer of the lair keeps to the slits for as long as they give it shots, and nobody can get at it. */
export function manLoophole(known: Knowledge, memory: DrillMemory): Act | null {
  const { self, routes } = known;
  if (!self.profile.missile || self.orders.plan === 'advance' || self.lair().loopholes.size === 0)
    return null;
  const enemies = enemiesAbout(known);
  if (!enemies.every(({ cell }) => isWalledOff(routes, self.at, cell))) return null;
  const posted = self.lair().loopholes.has(self.at);
  if (enemies.length === 0 && !posted) return null;
  const targets = targetsOf(known, []);
  if (shotFrom(known, self.at, targets)) return posted ? shootOrDuck(known, memory) : null;
  const next = loopholesNear(known).find((cell) => cell !== self.at && shotFrom(known, cell, targets));
  if (next !== undefined)
    return { field: routes.to(next), aim: 'post', reason: 'that slit looks on the enemy', gait: 'steady' };
  if (memory.mannedRound < 0) memory.mannedRound = self.round;
  if (!posted || self.round - Math.max(memory.struckRound, memory.mannedRound) > LONGEST_WAIT) return null;
  return shootOrDuck(known, memory) ?? stay(known, 'it waits at its slit for a shot');
}
