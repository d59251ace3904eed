import { type Field, NO_WAY } from '../board/field.ts';
import { type Cell, NOWHERE } from '../board/layout.ts';
import type { Aim } from '../knowledge/commands.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { bestRoll, chanceToCover, pointsFor } from '../rules/movement.ts';
import { prospectOf, type Threat } from './threats.ts';

/** Somewhere that a quarry could make for. */
export interface Refuge {
  readonly field: Field;
  readonly aim: Aim;
  readonly reason: string;
  /** A rough chance of getting away by it. */
  readonly worth: number;
  readonly contested: boolean;
}

/** What a chosen refuge is given over its rivals, so that a quarry does not dither between two. */
const RESOLVE = 0.06;
const WORTH = { onward: 0.6, unexplored: 0.8, deadEnd: 0.2, hiding: 0.6, hidingFromMany: 0.5 } as const;

function better(known: Knowledge, best: Refuge | null, rival: Refuge): Refuge {
  const { goal } = known.self.intent;
  const score = (refuge: Refuge): number =>
    refuge.worth * (refuge.field.goals[0] === goal ? 1 + 2 * RESOLVE : 1);
  return best === null || score(rival) > score(best) ? rival : best;
}

function bestExit(known: Knowledge, threats: readonly Threat[]): Refuge | null {
  const { self, routes } = known;
  const gateways = routes.gatewaysNear(self.at);
  const dim = self.orders.wits === 'dim';
  const chosen =
    dim || threats.length === 0
      ? 'that is the nearest way out'
      : 'that is the exit it is likeliest to reach first';
  const reason = gateways.length === 1 ? 'that is the only way out' : chosen;
  let best: Refuge | null = null;
  for (const gateway of gateways) {
    const field = routes.toGateway(gateway);
    const away = field.at(self.at);
    if (away === NO_WAY) continue;
    const { chance, contested } = prospectOf(known, threats, field, true);
    // The dim think only of distance, unless a pursuer plainly stands in the way.
    const worth = dim
      ? (contested && chance < 0.25 ? 0.1 : 0.9) / (1 + away / 100)
      : chance / (1 + away / 600);
    best = better(known, best, { field, aim: 'exit', reason, worth, contested });
  }
  return best;
}

function bestWayOn(known: Knowledge, threats: readonly Threat[], start: Refuge | null): Refuge | null {
  const { self, routes, board } = known;
  const exploring = routes.chart !== null;
  let best = start;
  for (const way of routes.waysFrom(self.at).all) {
    if (way.leadsOut) continue;
    const field = routes.to(way.end);
    const onward = way.kind === 'onward';
    const { chance, contested } = prospectOf(known, threats, field, onward && exploring);
    const keepsOn =
      self.intent.goal !== NOWHERE && board.span(way.end, self.intent.goal) < 50 ? 1 + 2 * RESOLVE : 1;
    const kind =
      onward || self.orders.wits === 'dim' ? (exploring ? WORTH.unexplored : WORTH.onward) : WORTH.deadEnd;
    const reason = onward
      ? exploring
        ? 'it must find a way out'
        : 'that way keeps the pursuers behind it'
      : 'every other way is cut off';
    const worth =
      (chance * kind * keepsOn * (contested ? 0.7 : 1)) / (exploring ? 1 + way.path.length / 100 : 1);
    best = better(known, best, {
      field,
      aim: exploring && onward ? 'explore' : 'flee',
      reason,
      worth,
      contested,
    });
  }
  return best;
}

function isOverlooked(known: Knowledge, threats: readonly Threat[], spot: Cell): boolean {
  const { board } = known;
  return threats.some(
    ({ seen, cell }) =>
      seen && board.within(cell, spot, board.sightFeet) && board.lines.alwaysJoin(cell, spot),
  );
}

function bestHidingSpot(
  known: Knowledge,
  threats: readonly Threat[],
  start: Refuge | null,
  spoilt: Cell,
): Refuge | null {
  const { self, routes, board } = known;
  const reach = 2 * bestRoll(self.rate) + 1;
  // A clever quarry knows that a large pack can spare searchers.
  const wary = self.orders.wits === 'clever' && known.sightings.length > known.rules.packSize;
  const hiding = wary ? WORTH.hidingFromMany : WORTH.hiding;
  const reason = start?.aim === 'exit' ? 'it is unlikely to reach an exit' : 'it knows no way out';
  let best = start;
  if (best && best.aim === 'exit' && best.worth >= hiding + RESOLVE) return best;
  for (const spot of board.spots) {
    if (
      board.span(self.at, spot) > reach * reach ||
      spot === spoilt ||
      !routes.knows(spot) ||
      self.allyAt(spot)
    )
      continue;
    if (isOverlooked(known, threats, spot)) continue;
    const field = routes.to(spot);
    const points = pointsFor(Math.max(0, field.upTo(self.at, 2 * reach + 4) - 3));
    if (points >= reach) continue;
    const now = chanceToCover(pointsFor(self.halvesLeft), points);
    const { chance, contested } = prospectOf(known, threats, field, true);
    // A dash is loud, and tells the pursuers roughly where it ended.
    const unheard = points <= self.rate ? 1 : 0.85;
    const later = 0.8 * chance * Math.min(1, self.rate / Math.max(1, points / 2));
    const worth = hiding * Math.max(now * unheard * Math.min(1, 2 * chance), later) - points / 1000;
    if (best && worth + RESOLVE <= best.worth) continue;
    if (self.fellows().some(({ intent }) => intent.aim === 'hide' && intent.goal === spot)) continue;
    best = better(known, best, { field, aim: 'hide', reason, worth, contested });
  }
  return best;
}

/** An exit if the way is clear, and otherwise the best of running on and hiding. `spoilt` is a spot that has failed it. */
export function chooseRefuge(known: Knowledge, threats: readonly Threat[], spoilt: Cell): Refuge | null {
  const exit = bestExit(known, threats);
  const pressed = threats.length > 0;
  const wandering = exit === null && (pressed || known.routes.chart !== null);
  const running = wandering || (exit?.contested && exit.worth < 0.5) ? bestWayOn(known, threats, exit) : exit;
  const mayHide = known.self.orders.wits !== 'dim' || exit === null;
  return mayHide && (pressed || running === null) ? bestHidingSpot(known, threats, running, spoilt) : running;
}
