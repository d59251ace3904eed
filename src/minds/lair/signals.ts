import { NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import { STRAIGHT } from '../../board/steps.ts';
import { TOLL } from '../../board/tolls.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Effects } from '../../rules/lair.ts';
import { enemiesAbout } from './acts.ts';
import { barsWay } from './levers.ts';

/** A guard who has seen the enemy sounds its horn, if some of its side may not know yet. */
function reasonToSound(known: Knowledge): string | null {
  const { self, allies, sightings } = known;
  const { plan } = self.orders;
  if ((plan !== 'guard' && plan !== 'patrol') || !sightings.some(({ inSight }) => inSight)) return null;
  const others = allies.reduce((sum, { members }) => sum + members.length, -1);
  return self.fellows().filter(({ alarmed }) => alarmed).length < others ? 'the others must be roused' : null;
}

/** One who runs, or guards, shuts a door that keeps the enemy from it, and parts it from no friend and no way out. */
function reasonToShut(known: Knowledge, leaves: readonly number[]): string | null {
  const { self, routes } = known;
  const runs = self.stance === 'flee';
  if (!runs && self.orders.plan !== 'guard') return null;
  if (leaves.some((id) => routes.tollOf({ id }) >= TOLL.HARD)) return null;
  const shut = leaves.reduce((ground, id) => ground.withToll({ id }, TOLL.BARRED), routes);
  const away = (ground: Routes, cell: Cell): number => ground.to(self.at).at(cell);
  const isParted = (cell: Cell): boolean => away(shut, cell) > away(routes, cell) + 4 * STRAIGHT;
  const out = (ground: Routes): number =>
    Math.min(NO_WAY, ...routes.gatewaysNear(self.at).map(([cell]) => away(ground, cell)));
  const enemies = enemiesAbout(known);
  if (enemies.length === 0 || !enemies.every(({ cell }) => isParted(cell))) return null;
  if (self.fellows().some(({ at }) => isParted(at)) || (runs && out(shut) > out(routes))) return null;
  return 'that will keep the enemy off';
}

/** Why it would now use a power that hurts nobody, but makes a noise or works a door. */
export function reasonToSignal(known: Knowledge, { door, noise }: Effects): string | null {
  if (!door) return noise === 'loud' ? reasonToSound(known) : null;
  if (door.state !== 'open') return reasonToShut(known, door.leaves);
  return barsWay(known, door.leaves) ? 'that will open the way' : null;
}
