import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Aim } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { doesHarm } from '../../rules/lair.ts';
import { enemiesAbout, type Outing } from './acts.ts';
import type { DrillMemory } from './memory.ts';

/** How far out of its way it will run for a trap, in half points. */
const DETOUR = { dim: 0, cunning: 8, clever: 16 } as const;
const MOST_CELLS = 12;

/** A way to one of these goals that leads whoever follows it over a trap of its own side. */
export function overOwnTrap(
  known: Knowledge,
  memory: DrillMemory,
  goals: readonly Field[],
  aim: Aim,
): Outing | null {
  const { self, routes, grid } = known;
  const detour = DETOUR[self.orders.wits];
  const followers =
    detour === 0 ? [] : enemiesAbout(known).filter(({ posture }) => posture === 'threatening');
  if (followers.length === 0 || goals.length === 0) return null;
  const onward = (cell: Cell): number => Math.min(...goals.map((goal) => goal.at(cell)));
  const direct = onward(self.at);
  if (direct === NO_WAY) return null;
  let best: Field | null = null;
  let least = direct + detour + 1;
  for (const { id, owner, cells, effects } of self.lair().traps) {
    if (owner !== self.orders.side || !doesHarm(effects) || memory.baited.includes(id)) continue;
    if (cells.includes(self.at)) {
      memory.baited = [...memory.baited, id];
      continue;
    }
    const nearest = cells.toSorted((a, b) => grid.span(self.at, a) - grid.span(self.at, b));
    for (const cell of nearest.slice(0, MOST_CELLS)) {
      if (onward(cell) >= Math.min(least, direct + detour / 2) || self.allyAt(cell)) continue;
      const field = routes.to(cell);
      const away = field.upTo(self.at, least);
      if (away + onward(cell) >= least) continue;
      // It must get there first, and somebody must be able to follow.
      const lags = followers.map((enemy) => field.at(enemy.cell));
      if (lags.some((lag) => lag <= away) || lags.every((lag) => lag === NO_WAY)) continue;
      [best, least] = [field, away + onward(cell)];
    }
  }
  return best && { field: best, aim, reason: 'whoever follows it will cross a trap' };
}

/** The same, for one who is running for the exits. */
export function fleeOverOwnTrap(known: Knowledge, memory: DrillMemory): Outing | null {
  const { self, routes } = known;
  if (self.hidden || self.intent.aim === 'hide') return null;
  const exits = routes.gatewaysNear(self.at).map((gateway) => routes.toGateway(gateway));
  // An exit that an enemy is nearer to is no goal to plan on.
  const open = exits.filter((exit) =>
    enemiesAbout(known).every(({ cell }) => exit.at(cell) > exit.at(self.at)),
  );
  return overOwnTrap(known, memory, open, 'flee');
}
