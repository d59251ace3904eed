import type { Field } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import { bestRoll, chanceToCover, pointsFor } from '../../rules/movement.ts';
import { bestBlow } from './melee.ts';
import { moveAreaOf } from './move-area.ts';
import { type Gambit, standsGround, type Target, touches } from './targets.ts';

/** An enemy that might come at an archer. */
export interface Charger {
  readonly field: Field;
  readonly rate: number;
  /** The half points beyond which it cannot come in one move. */
  readonly limit: number;
  readonly weight: number;
}

const MOST_CHARGERS = 3;
/** A smaller chance of being reached than this is not worth a step. */
export const SAFE = 0.15;
/** What a cell to shoot from gains or loses, on the scale of a target's worth. */
const WORTH = {
  sureCharge: -1.5,
  eachHalfAway: { dim: 0.01, cunning: 0.01, clever: 0.03 },
  eachHalfSpent: -0.004,
  eachPointOfCover: 0.15,
} as const;

export function chargersAmong(known: Knowledge, targets: readonly Target[]): Charger[] {
  return targets
    .filter(standsGround)
    .slice(0, MOST_CHARGERS)
    .map(({ sighting: { cell, rate }, busy }) => ({
      field: known.routes.beside(cell),
      rate,
      limit: 2 * bestRoll(rate) + 2,
      weight: busy ? 0.3 : 1,
    }));
}

/** The chance that someone comes beside this cell in one move. */
export function dangerAt(chargers: readonly Charger[], cell: Cell): number {
  let safe = 1;
  for (const { field, rate, limit, weight } of chargers)
    safe *= 1 - weight * chanceToCover(rate, pointsFor(field.upTo(cell, limit)));
  return 1 - safe;
}

/** It counts on a door being open only if it was at the start, or it is looking through it now. */
function hasLine({ routes, self }: Knowledge, cell: Cell, { sighting }: Target): boolean {
  const doors = routes.doorsBetween(sighting.cell, cell);
  if (doors === null || doors.length === 0) return doors !== null;
  const seenThrough = sighting.inSight ? routes.doorsBetween(sighting.cell, self.at) : null;
  return doors.every((door) => routes.mappedState(door) === 'open' || seenThrough?.includes(door));
}

/** How far off it expects to see and hit a target. One seen beyond its darkvision must be standing in light. */
function rangeTo({ grid, self }: Knowledge, { sighting }: Target): number {
  const { missile, darkvision, blind, blindsense } = self.profile;
  const inLight = !grid.dark || (sighting.inSight && !grid.within(self.at, sighting.cell, darkvision));
  const sight = blind ? 0 : Math.min(grid.sightFeet, inLight ? Infinity : darkvision);
  return Math.min(missile?.range ?? 0, Math.max(sight, blindsense));
}

/** What it sees, it has a line to, even across ground too dark to chart. What it senses blindly may be behind a wall. */
function isInPlainView({ self, grid, routes }: Knowledge, { cell, inSight }: Sighting): boolean {
  if (!inSight) return false;
  return !grid.within(self.at, cell, self.profile.blindsense) || routes.doorsBetween(cell, self.at) !== null;
}

/** The best target for a missile from a cell, if it can shoot from there at all. */
export function shotFrom(known: Knowledge, cell: Cell, targets: readonly Target[]): Target | null {
  const { self, grid } = known;
  const range = self.profile.missile?.range ?? 0;
  const reckons = self.prepared && self.orders.wits !== 'dim';
  let best: Target | null = null;
  let most = -Infinity;
  for (const target of targets) {
    const { sighting } = target;
    if (grid.span(cell, sighting.cell) <= 2 && touches(known, cell, sighting.cell)) return null;
    const worth =
      target.worth - (reckons ? WORTH.eachPointOfCover * self.coverAgainst(cell, sighting.cell) : 0);
    if (best && worth <= most) continue;
    const clear =
      cell === self.at
        ? grid.within(cell, sighting.cell, range) && isInPlainView(known, sighting)
        : grid.within(cell, sighting.cell, rangeTo(known, target)) && hasLine(known, cell, target);
    if (clear) [best, most] = [target, worth];
  }
  return best;
}

export function standAndShoot(target: Target): Gambit {
  return { path: [], target, aim: 'engage', reason: target.reason ?? 'that one is in range' };
}

/** The best shot or blow from where it stands. */
export function strikeFromHere(known: Knowledge, targets: readonly Target[]): Gambit | null {
  const shot = known.self.profile.missile ? shotFrom(known, known.self.at, targets) : null;
  return shot ? standAndShoot(shot) : bestBlow(known, targets, null);
}

/** The best shot to be had this move, from as far out of the enemy's reach as may be. */
export function bestShot(known: Knowledge, targets: readonly Target[]): Gambit | null {
  const { self } = known;
  const chargers = chargersAmong(known, targets);
  const here = shotFrom(known, self.at, targets);
  const dangerHere = dangerAt(chargers, self.at);
  if (here && dangerHere < SAFE) return standAndShoot(here);
  const area = moveAreaOf(known, Math.max(0, known.halvesToAttack));
  const [nearest] = chargers;
  const finest = Math.max(...targets.map(({ worth }) => worth));
  let best: Target | null = null;
  let bestCell = NOWHERE;
  let most = -Infinity;
  // The far cells are mostly the safest, and a good early find spares tracing lines from the rest.
  for (let i = area.cells.length - 1; i >= 0; i--) {
    const cell = area.cells[i];
    let ground = WORTH.eachHalfSpent * area.cost(cell);
    if (nearest) ground += WORTH.eachHalfAway[self.orders.wits] * nearest.field.upTo(cell, nearest.limit);
    if (ground + finest <= most) continue;
    ground += WORTH.sureCharge * dangerAt(chargers, cell);
    const target = ground + finest > most ? shotFrom(known, cell, targets) : null;
    if (!target || ground + target.worth <= most) continue;
    most = ground + target.worth;
    best = target;
    bestCell = cell;
  }
  if (!best || bestCell === self.at) return best && standAndShoot(best);
  const path = area.pathTo(bestCell);
  const backsOff = nearest && nearest.field.at(bestCell) > nearest.field.at(self.at);
  if (!backsOff) return { path, target: best, aim: 'post', reason: 'there is a clear shot from there' };
  const safe = dangerAt(chargers, bestCell) < 0.5;
  const reason = safe ? 'it can shoot from out of reach' : 'it wants room to shoot';
  return { path, target: best, aim: 'keep-away', reason };
}

/** An ambusher looses its first shot from where it lay, unless the enemy is all but upon it. */
export function openingShot(known: Knowledge, targets: readonly Target[]): Gambit | null {
  const { self, routes, grid } = known;
  const clear = self.gainedSurprise && !grid.within(self.at, targets[0].sighting.cell, 2 * grid.cellFeet);
  const target = clear || routes.isSpot(self.at) ? shotFrom(known, self.at, targets) : null;
  return target && standAndShoot(target);
}
