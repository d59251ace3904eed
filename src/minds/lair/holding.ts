import { minBy } from 'es-toolkit/array';
import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { STRAIGHT } from '../../board/steps.ts';
import { TOLL } from '../../board/tolls.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { leadOf } from '../../knowledge/lead.ts';
import { moveAreaOf } from '../fight/move-area.ts';
import { bestShot, chargersAmong, dangerAt, SAFE } from '../fight/skirmish.ts';
import { targetsOf } from '../fight/targets.ts';
import { stay, walkAlong } from '../mind.ts';
import { type Act, attackFromHere, isInMelee } from './acts.ts';
import { shootOrDuck } from './loopholes.ts';
import type { DrillMemory } from './memory.ts';

const BESIDE_FEET = 20;
const KEEPS_BACK = 'it has orders to keep back';

/** The strengths of a fugitive and of those who run beside it. */
function handsOf({ self, grid }: Knowledge): number[] {
  const beside = self
    .fellows()
    .filter(({ at, stance }) => stance === 'flee' && grid.within(self.at, at, BESIDE_FEET));
  return [self, ...beside].map(({ profile }) => profile.strength);
}

/**
 * The same knowledge, with no way through a door that its own side has shut against the enemy. One who runs for
 * its life will open any, but knows the weight of its own portcullis.
 */
export function sparingDefences(known: Knowledge): Knowledge {
  const { self } = known;
  let { routes } = known;
  const all = self.defences();
  for (const id of self.stance === 'flee' && all.length > 0 ? self.defences(handsOf(known)) : all)
    if (routes.tollOf({ id }) >= TOLL.HARD && routes.tollOf({ id }) < TOLL.BARRED)
      routes = routes.withToll({ id }, TOLL.BARRED);
  return routes === known.routes ? known : known.withRoutes(routes);
}

function postOf({ self }: Knowledge, memory: DrillMemory): Cell {
  const { bidding, profile, orders } = self;
  if (bidding.post !== NOWHERE) return bidding.post;
  if (profile.post !== NOWHERE) return profile.post;
  // One who was on the move holds the ground that it has come to.
  if (memory.stand === NOWHERE) memory.stand = orders.plan === 'guard' ? profile.start : self.at;
  return memory.stand;
}

/** Null for a guard at its post, whose own mind lies in wait. */
export function holdPost(known: Knowledge, memory: DrillMemory): Act | null {
  const { self, routes } = known;
  const post = postOf(known, memory);
  if (post !== self.at && !self.allyAt(post) && !known.fires.includes(post) && !isInMelee(known)) {
    const field = routes.to(post);
    if (field.at(self.at) < NO_WAY && routes.hardTollsAlong(field, self.at) === 0 && self.rate > 0)
      return {
        field,
        aim: 'post',
        reason: 'that is its post',
        gait: self.stance === 'guard' ? 'sneak' : 'steady',
      };
  }
  if (self.stance === 'guard') return null;
  return (self.engaged ? shootOrDuck(known, memory) : null) ?? stay(known, 'it has orders to hold its post');
}

/** It shoots from out of reach, backs away from whoever could charge it, and strikes only when cornered. */
export function keepBack(known: Knowledge): Act {
  const { self, routes } = known;
  if (self.gait !== null) return attackFromHere(known) ?? stay(known, KEEPS_BACK);
  const targets = targetsOf(known, self.fellows());
  const shoots = self.profile.missile !== null && known.rules.contact === 'fight';
  const shot = shoots && targets.length > 0 ? bestShot(known, targets) : null;
  if (shot?.path.length) return walkAlong(shot.path, shot.aim, shot.reason, shot.target?.sighting.enemy);
  if (shot) return attackFromHere(known) ?? stay(known, KEEPS_BACK);
  const chargers = chargersAmong(known, targets);
  if (dangerAt(chargers, self.at) >= SAFE) {
    const area = moveAreaOf(known);
    const risk = (cell: Cell): number =>
      dangerAt(chargers, cell) -
      Math.min(...chargers.map(({ field, limit }) => field.upTo(cell, limit))) / 1000;
    const safest = minBy(area.cells, risk) ?? self.at;
    if (safest !== self.at) return walkAlong(area.pathTo(safest), 'keep-away', KEEPS_BACK);
    return attackFromHere(known) ?? stay(known, KEEPS_BACK);
  }
  // With something to throw or shoot, it comes up to just beyond a charge.
  const lead = leadOf(known);
  const armed = shoots || self.profile.powers.some((_, power) => self.usesLeft(power) > 0);
  if (!armed || !lead || lead.round < self.round - 1) return stay(known, KEEPS_BACK);
  const field = routes.beside(lead.cell);
  const most = field.at(self.at) - 2 * STRAIGHT * (targets[0]?.sighting.rate ?? self.rate);
  if (field.at(self.at) === NO_WAY || most < STRAIGHT) return stay(known, KEEPS_BACK);
  return { field, aim: 'post', reason: 'it wants the enemy in range', most, gait: 'steady' };
}
