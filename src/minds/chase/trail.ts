import { NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import { everyWay, sharedSteps, type Ways, waysFrom, waysNearer, waysToward } from '../../board/ways.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';

/** Sharing more of a way than this with an ally is no worse. */
const LONGEST_COMPANY = 16;
/** How far from where a runner was last placed it may have hidden, in half points. */
const HIDING_RUN = 40;
/** How much likelier than a plain passage the clever think each kind of way. */
const LIKELY = { nearestExit: 8, exit: 2, deadEnd: 0.6 } as const;

/** So many ways from one cell mean open ground, where a stop shows a bearing from so far off, squared. */
const OPEN_GROUND = { ways: 8, span: 16 } as const;

/** On open ground a hunter may have wandered round a trail's end, so it also goes by its last stop well away from there. */
export function waysOverOldGround(
  { routes, grid }: Knowledge,
  { origin, all }: Ways,
  track: readonly Cell[],
): number {
  const stop =
    all.length < OPEN_GROUND.ways
      ? undefined
      : track.find((cell) => grid.span(cell, origin) >= OPEN_GROUND.span);
  return stop === undefined ? 0 : waysNearer(routes, origin, stop);
}

/** Starts a hunt from where the trail went cold, ruling out the ways that lead back to `cameFrom`. */
export function pickUpTrail(known: Knowledge, origin: Cell, round: number, cameFrom: Cell): Ways {
  const { intent } = known.self;
  const ways = waysFrom(known.routes, origin);
  intent.ways = ways;
  intent.trailRound = round;
  intent.way = -1;
  intent.cleared = 0;
  intent.ruledOut = waysToward(known.routes, origin, cameFrom);
  intent.barred = 0;
  for (let i = 0; i < ways.all.length; i++) {
    const { barrier } = ways.all[i];
    if (barrier >= 0 && !known.doorsUsed.includes(barrier)) intent.barred |= 1 << i;
  }
  // With no other way on, the quarry must have got through somehow.
  if ((intent.barred | intent.ruledOut) === everyWay(ways)) intent.barred &= intent.ruledOut;
  return ways;
}

/** The ways still worth trying: the possible ones, or failing those, any not yet seen empty. */
export function openWays(known: Knowledge, ways: Ways): number[] {
  const { cleared, ruledOut, barred } = known.self.intent;
  const unseen = everyWay(ways) & ~(cleared | barred);
  const wanted = unseen & ~ruledOut || unseen;
  const open: number[] = [];
  for (let i = 0; i < ways.all.length; i++) if (wanted & (1 << i)) open.push(i);
  return open;
}

/** How many steps all of these ways share before the first fork. */
export function stepsToFork(ways: Ways, open: readonly number[]): number {
  let steps = Infinity;
  for (const way of open) steps = Math.min(steps, sharedSteps(ways, open[0], way));
  return steps;
}

/** Tosses for a branch at each fork. */
export function guessWay(known: Knowledge, ways: Ways, open: readonly number[]): number {
  let left = open;
  while (left.length > 1) {
    const fork = stepsToFork(ways, left);
    const branches: number[][] = [];
    for (const way of left) {
      const branch = branches.find(([first]) => sharedSteps(ways, first, way) > fork);
      if (branch) branch.push(way);
      else branches.push([way]);
    }
    if (branches.length === 1) break;
    left = branches[known.self.whim(branches.length)];
  }
  return left[0];
}

/** The open way that is the shortest run to an exit, or -1. */
function nearestWayOut({ routes }: Knowledge, ways: Ways, open: readonly number[]): number {
  let best = -1;
  let least = NO_WAY;
  // The ways out come first, in the order of the gateways that can be reached.
  let way = 0;
  for (const gateway of routes.gatewaysNear(ways.origin)) {
    const run = routes.toGateway(gateway).at(ways.origin);
    if (run === NO_WAY) continue;
    if (run < least && open.includes(way)) {
      least = run;
      best = way;
    }
    way++;
  }
  return best;
}

/** The way that its allies cover least. The clever also weigh where a runner would want to go. */
export function leastCoveredWay(
  known: Knowledge,
  ways: Ways,
  open: readonly number[],
  pack: readonly Fellow[],
): number {
  const { self, grid } = known;
  const clever = self.orders.wits === 'clever';
  const fork = stepsToFork(ways, open);
  const likeliest = clever ? nearestWayOut(known, ways, open) : -1;
  const taken: number[] = [];
  for (const { intent } of pack) if (intent.way >= 0) taken.push(intent.way);
  let tied: number[] = [];
  let least = Infinity;
  for (const i of open) {
    const way = ways.all[i];
    let company = 0;
    for (const other of taken) {
      const together = sharedSteps(ways, i, other) - fork;
      if (together > 0 || other === i) company += LONGEST_COMPANY / 2 + Math.min(LONGEST_COMPANY, together);
    }
    let worth = way.leadsOut ? 1.2 : 1;
    if (clever && way.leadsOut) worth = i === likeliest ? LIKELY.nearestExit : LIKELY.exit;
    else if (clever && way.kind === 'dead-end') worth = LIKELY.deadEnd;
    // Once some ways are cleared, the nearest of the rest comes first.
    const walk = self.intent.cleared === 0 ? 0 : Math.sqrt(grid.span(self.at, way.end));
    const cost = (LONGEST_COMPANY / 2 + company + walk) / worth;
    if (cost < least) tied = [i];
    else if (cost === least) tied.push(i);
    least = Math.min(least, cost);
  }
  // A toss settles ties, or a lone hunter would always turn the same way.
  return tied.length === 1 ? tied[0] : tied[self.whim(tied.length)];
}

function isClaimed(pack: readonly Fellow[], spot: Cell): boolean {
  return pack.some(({ intent, gaveUp }) => !gaveUp && intent.aim === 'search' && intent.goal === spot);
}

/** The nearest hiding spot that nobody has searched or claimed. `doubt` adds to its distance, or rules it out with `NO_WAY`. */
function nearestSpot(known: Knowledge, doubt: (spot: Cell) => number): Cell | undefined {
  const { routes, self } = known;
  let best: Cell | undefined;
  let least = NO_WAY;
  for (const spot of routes.spots()) {
    const extra = spot !== self.at ? doubt(spot) : NO_WAY;
    if (extra >= least || self.groupHasSearched(spot) || self.allyAt(spot)) continue;
    const cost = routes.beside(spot).at(self.at) + extra;
    if (cost >= least) continue;
    if (isClaimed(self.fellows(), spot)) continue;
    least = cost;
    best = spot;
  }
  return best;
}

/** A spot to search within so many feet of an empty dead end or exit. */
export function spotAround(known: Knowledge, end: Cell, feet: number): Cell | undefined {
  const { grid, routes } = known;
  const walk = (4 * feet) / grid.cellFeet;
  return nearestSpot(known, (spot) => {
    const away = grid.within(end, spot, feet) ? routes.beside(spot).upTo(end, walk + 1) : NO_WAY;
    return away > walk ? NO_WAY : away / 2;
  });
}

/** Where a runner was last placed, and where the hunter then stood. */
export interface Vanishing {
  readonly cell: Cell;
  readonly watchedFrom: Cell;
}

/** A spot that a runner could have reached unseen from where it vanished. */
export function spotBeyond(known: Knowledge, vanishings: readonly Vanishing[]): Cell | undefined {
  const { grid, routes } = known;
  return nearestSpot(known, (spot) => {
    let least = NO_WAY;
    for (const { cell, watchedFrom } of vanishings) {
      if (4 * grid.span(cell, spot) > HIDING_RUN * HIDING_RUN) continue;
      const field = routes.beside(spot);
      const run = field.upTo(cell, HIDING_RUN + 1);
      if (run > HIDING_RUN || run >= least || field.upTo(watchedFrom, run) < run) continue;
      const overlooked =
        !grid.dark && grid.within(watchedFrom, spot, grid.sightFeet) && routes.alwaysJoins(watchedFrom, spot);
      if (!overlooked) least = run;
    }
    return least;
  });
}
