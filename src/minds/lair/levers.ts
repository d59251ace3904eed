import { NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import { IMPASSABLE } from '../../board/step-cost.ts';
import { STRAIGHT } from '../../board/steps.ts';
import { TOLL } from '../../board/tolls.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { leadOf } from '../../knowledge/lead.ts';
import type { Lever } from '../../rules/lair.ts';
import { halvesIn } from '../../rules/movement.ts';
import { DONE, stay } from '../mind.ts';
import { type Act, isAtHand, isInMelee } from './acts.ts';
import type { DrillMemory } from './memory.ts';
import { gaitOfMarch } from './wariness.ts';

/** How far it will go for a lever, in moves, when there is some other way. */
const LEVER_MOVES = 3;
/** How often one figure throws levers unbidden, so that a tug of war ends. */
const MOST_THROWS = 3;

/** The ends of its way: the exits, its next waypoint or the enemy. */
function goalsOf(known: Knowledge): Cell[] {
  const { self, routes } = known;
  const exits = (): Cell[] => routes.gatewaysNear(self.at).map(([cell]) => cell);
  if (self.stance === 'flee') return exits();
  const { plan, route } = self.orders;
  const lead = self.stance === 'fight' || self.stance === 'pursue' ? leadOf(known) : null;
  const onward =
    plan !== 'advance'
      ? []
      : route.length > 0
        ? route.slice(self.intent.waypoints, self.intent.waypoints + 1)
        : exits();
  return lead ? [...onward, lead.cell] : onward;
}

/** Whether the lever's door is on its way, and if so whether it knows of another. */
export function barsWay(known: Knowledge, leaves: readonly number[]): 'only-way' | 'best-way' | null {
  const { self, routes } = known;
  if (!leaves.some((id) => routes.tollOf({ id }) >= TOLL.HARD && routes.tollOf({ id }) !== TOLL.WALL))
    return null;
  const opened = leaves.reduce((ground, id) => ground.withToll({ id }, TOLL.open), routes);
  const goals = goalsOf(known);
  for (const rivals of self.stance === 'flee' ? [goals] : goals.map((goal) => [goal])) {
    const away = (ground: Routes): number =>
      Math.min(NO_WAY, ...rivals.map((goal) => ground.to(goal).at(self.at)));
    if (away(opened) + 4 * STRAIGHT < away(routes)) return away(routes) === NO_WAY ? 'only-way' : 'best-way';
  }
  return null;
}

/** The nearest of those who are free to go runs for it. */
function makeFor(
  known: Knowledge,
  memory: DrillMemory,
  lever: Lever,
  limit: number,
  reason: string,
): Act | 'other' | null {
  const { self, routes } = known;
  if (isAtHand(known, lever.cell)) {
    if (self.halvesLeft < STRAIGHT) return DONE;
    memory.throws++;
    self.intent.aim = null;
    return { type: 'pull', lever: lever.id, reason };
  }
  if (self.bidding.holds || isInMelee(known)) return null;
  const field = routes.beside(lever.cell);
  const away = field.upTo(self.at, limit);
  if (away >= limit || away === 0 || routes.hardTollsAlong(field, self.at) > 0) return null;
  const taken = self
    .fellows()
    .some(
      ({ intent, at, held }) =>
        intent.aim === 'lever' && intent.goal === lever.cell && !held && field.at(at) <= away,
    );
  return taken ? 'other' : { field, aim: 'lever', reason };
}

function isOrdered({ allies }: Knowledge, lever: Lever): boolean {
  return allies.some(({ standing }) =>
    standing.some(({ task }) => task.kind === 'pull' && task.lever === lever),
  );
}

/** Those whom a door bars race for the lever that opens it, and its owners throw it back. */
export function workLevers(known: Knowledge, memory: DrillMemory): Act | null {
  const { self } = known;
  if (self.profile.beast || self.ambushing || memory.throws >= MOST_THROWS) return null;
  const near = LEVER_MOVES * halvesIn(self.rate);
  for (const { lever, pulled } of self.lair().levers) {
    const { door } = lever.effects;
    if (!door) continue;
    if (pulled && !memory.seenPulled.includes(lever.id)) memory.seenPulled = [...memory.seenPulled, lever.id];
    const wouldOpen = (door.state === 'open') !== pulled;
    const { plan, side } = self.orders;
    const keeper = plan === 'guard' || plan === 'patrol' || (plan !== 'advance' && door.state !== 'open');
    const defends = lever.owner === side && keeper;
    if (defends && self.stance !== 'flee') {
      const undone = pulled ? !isOrdered(known, lever) : memory.seenPulled.includes(lever.id);
      if (wouldOpen || !undone || !self.alarmed) continue;
      const step = makeFor(known, memory, lever, near, 'the enemy has opened the way');
      if (step && step !== 'other') return step;
      continue;
    }
    const bars = wouldOpen && self.orders.wits !== 'dim' ? barsWay(known, door.leaves) : null;
    const step =
      bars &&
      makeFor(known, memory, lever, bars === 'only-way' ? NO_WAY : near, 'the lever may open the way');
    if (step === 'other' && bars === 'only-way' && self.stance === 'advance')
      return stay(known, 'it waits for the way to be opened');
    if (step && step !== 'other') return step;
  }
  return null;
}

/** One whose route is barred goes up to what bars it, since a lever may be found there. */
export function comeUpToBarrier(known: Knowledge): Act | null {
  const { self, routes } = known;
  const goal: Cell | undefined = self.orders.route[self.intent.waypoints];
  if (goal === undefined || routes.to(goal).at(self.at) < NO_WAY) return null;
  const way = routes.unbarred().to(goal);
  if (way.at(self.at) === NO_WAY) return null;
  let cell = self.at;
  while (way.at(cell) > 0 && routes.toll(cell, way.direction(cell)) < IMPASSABLE) cell = way.next(cell);
  const field = routes.to(cell);
  const near = field.at(self.at) <= STRAIGHT * self.orders.members.length;
  return near ? null : { field, aim: 'route', reason: 'that is the route', gait: gaitOfMarch(known) };
}
