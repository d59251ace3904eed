import { type Field, NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { TOLL } from '../../board/tolls.ts';
import { waysFrom } from '../../board/ways.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { bestRoll, pointsFor } from '../../rules/movement.ts';
import { bestOpening } from './exploring.ts';
import { bestHidingSpot } from './hiding.ts';
import { raceBetween } from './race.ts';
import { better, keepingOn, RESOLVE, type Refuge } from './refuge.ts';
import { delayAlong, isOutpaced, type Prospect, prospectOf, type Threat } from './threats.ts';

/** Pursuers can lose the trail or settle for a companion, so no race is quite hopeless. */
const LUCK = 0.2;
/** With an exit as good as this, it gives no thought to one that a pursuer is nearer to. */
const GOOD_ENOUGH = 0.45;
/** With an opening as good as this, a stranger gives no thought to ground that it has seen. */
const FAIR_OPENING = 0.2;
/** Below this chance of an exit, it is worth parting company. */
const DOUBTFUL = 0.6;
/** The points of lead that the clever count on for each comrade behind them, whom the pursuers will come to first. */
const REARGUARD = 4;
const WORTH = {
  inCompany: 0.4,
  onward: 0.6,
  deadEnd: 0.2,
  cornered: 0.16,
} as const;

/** Counting on those behind keeps the foremost running, which leaves the hiding spots to the hindmost. */
function rearguardAlong({ self }: Knowledge, field: Field): number {
  if (self.orders.wits !== 'clever' || self.orders.together) return 0;
  const away = field.at(self.at);
  let lead = 0;
  for (const { at, stance, hidden, mayMove } of self.fellows())
    if (stance === 'flee' && mayMove && !hidden && field.at(at) > away) lead += REARGUARD;
  return lead;
}

/** The way to an exit is a plain race against those behind. Those in front or to one side take more thought. */
function prospectOfExit(
  known: Knowledge,
  threats: readonly Threat[],
  field: Field,
  toBeat: number,
): Prospect {
  const { self, grid } = known;
  const run = pointsFor(field.at(self.at));
  const delay = threats.length === 0 ? 0 : delayAlong(known, field, self.at) - rearguardAlong(known, field);
  let chance = 1;
  let flanking: Threat[] | undefined;
  for (const threat of threats) {
    const lead = threat.leadAlong(field, self.at);
    const behind =
      lead >= 0 &&
      2 * (lead + 2 + threat.stale) * (lead + 2 + threat.stale) >= grid.span(self.at, threat.cell);
    if (behind || lead > run) {
      const race = raceBetween(self.rate, threat.rate).chance(run, Math.max(0, lead - delay));
      chance = Math.min(chance, LUCK + (1 - LUCK) * race);
    } else if (lead < 0 && toBeat > GOOD_ENOUGH) return { chance: 0, contested: true };
    else {
      flanking ??= [];
      flanking.push(threat);
    }
  }
  if (!flanking) return { chance, contested: false };
  const prospect = prospectOf(known, flanking, field, true);
  return { chance: Math.min(chance, prospect.chance), contested: prospect.contested };
}

/** The clever who cannot outrun a pack split up, since it cannot follow them all. */
function wouldPartCompany(known: Knowledge, threats: readonly Threat[], field: Field): boolean {
  const { self } = known;
  return (
    self.orders.wits === 'clever' &&
    !self.orders.together &&
    isOutpaced(known, threats) &&
    self.fellows().some(({ mayMove, intent }) => !mayMove && intent.goal === field.goals[0])
  );
}

export function bestExit(known: Knowledge, threats: readonly Threat[]): Refuge | null {
  const { self, routes } = known;
  const gateways = routes.gatewaysNear(self.at);
  const dim = self.orders.wits === 'dim';
  const chosen =
    dim || threats.length === 0
      ? 'that is the nearest way out'
      : 'that is the exit it is likeliest to reach first';
  const reason = gateways.length === 1 ? 'that is the only way out' : chosen;
  let best: Refuge | null = null;
  const fields = gateways.map((gateway) => routes.toGateway(gateway));
  // The nearest comes first, as it most often spares the others any thought.
  for (let i = 1; i < fields.length; i++)
    if (fields[i].at(self.at) < fields[0].at(self.at)) [fields[0], fields[i]] = [fields[i], fields[0]];
  for (const field of fields) {
    const away = field.at(self.at);
    if (away === NO_WAY) continue;
    if (best && !dim && best.worth >= (1 + 2 * RESOLVE) / (1 + away / 600)) continue;
    const { chance, contested } = prospectOfExit(known, threats, field, best?.worth ?? 0);
    const company = chance < DOUBTFUL && wouldPartCompany(known, threats, field) ? WORTH.inCompany : 1;
    // The dim think only of distance, unless a pursuer plainly stands in the way.
    const worth = dim
      ? (contested && chance < 0.25 ? 0.1 : 0.9) / (1 + away / 100)
      : (company * chance) / (1 + away / 600);
    best = better(known, best, { field, aim: 'exit', reason, worth, contested });
  }
  return best;
}

/** With nowhere to run, it backs away until no step takes it farther from the nearest threat. */
function backAway(known: Knowledge, threats: readonly Threat[]): Refuge {
  const { routes, grid, self } = known;
  const room = (cell: Cell): number => Math.min(NO_WAY, ...threats.map(({ field }) => field.at(cell)));
  let corner = self.at;
  for (let from = NOWHERE, steps = 0; from !== corner && steps < bestRoll(self.rate); steps++) {
    from = corner;
    for (let direction = 0; direction < 8; direction++) {
      const next = from + grid.offsets[direction];
      const open = routes.links(from) & (1 << direction) && routes.toll(from, direction) < TOLL.HARD;
      if (open && routes.knows(next) && !self.allyAt(next) && room(next) > room(corner)) corner = next;
    }
  }
  const field = routes.to(corner);
  const worth = WORTH.cornered * prospectOf(known, threats, field, false).chance;
  return { field, aim: 'flee', reason: 'it has nowhere better to run', worth, contested: true };
}

function bestWayOn(known: Knowledge, threats: readonly Threat[], start: Refuge | null): Refuge | null {
  const { self, routes } = known;
  const opening = routes.mapless ? bestOpening(known, threats) : null;
  let best = opening ? better(known, start, opening) : start;
  if (routes.mapless && (threats.length === 0 || (best !== null && best.worth > FAIR_OPENING))) return best;
  // While it is nearer to some exit than every pursuer was, a poor race beats a dead end.
  const leads = routes.gatewaysNear(self.at).some((gateway) => {
    const out = routes.toGateway(gateway);
    return threats.every(({ cell }) => out.at(cell) > out.at(self.at));
  });
  for (const way of waysFrom(routes, self.at).all) {
    const onward = way.kind === 'onward';
    if (way.leadsOut || (leads && !onward)) continue;
    // A dead end is worth running into only if it puts off the catch.
    if (!onward && threats.some(({ field }) => field.at(way.end) <= field.at(self.at) + 3)) continue;
    if (routes.isEdge(way.end)) continue;
    const keepsOn = keepingOn(known, way.end);
    const kind = onward || self.orders.wits === 'dim' ? WORTH.onward : WORTH.deadEnd;
    const toBeat = best ? best.worth / (kind * keepsOn * (1 + 2 * RESOLVE)) : -1;
    if (toBeat >= 1) continue;
    const field = routes.to(way.end);
    const { chance, contested } = prospectOf(known, threats, field, false, toBeat);
    const reason = onward ? 'that way keeps the pursuers behind it' : 'it has no better way to run';
    const worth = chance * kind * keepsOn * (contested ? 0.7 : 1);
    best = better(known, best, {
      field,
      aim: 'flee',
      reason,
      worth,
      contested,
    });
  }
  const isEnough = best !== null && best.worth > WORTH.cornered * (1 + 2 * RESOLVE);
  return isEnough ? best : better(known, best, backAway(known, threats));
}

/** An exit if the way is clear, and otherwise the best of running on and hiding. `spoilt` is a spot that has failed it. */
export function chooseRefuge(
  known: Knowledge,
  threats: readonly Threat[],
  spoilt: Cell,
  hides = true,
): Refuge | null {
  const exit = bestExit(known, threats);
  // With no exit to make for, pursuers who have no way to it are no reason to run.
  const pressed = exit ? threats.length > 0 : threats.some(({ field }) => field.at(known.self.at) !== NO_WAY);
  const wandering = exit === null && (pressed || known.routes.mapless);
  const running = wandering || (exit?.contested && exit.worth < 0.5) ? bestWayOn(known, threats, exit) : exit;
  const { self } = known;
  // It does not desert a door that its companions are about to help with.
  const heaving = exit?.field.at(self.at) && known.routes.hardDoorOn(self.at, exit.field.direction(self.at));
  if (heaving && self.fellows().some(({ at, hidden }) => !hidden && known.grid.span(at, self.at) < 100))
    return exit;
  const mayHide = hides && (self.orders.wits !== 'dim' || exit === null);
  return mayHide && (pressed || running === null)
    ? bestHidingSpot(known, threats, exit, running, spoilt)
    : running;
}
