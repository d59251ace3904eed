import { NO_WAY } from '../board/field.ts';
import type { Cell } from '../board/layout.ts';
import type { Ways } from '../board/ways.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { Fellow } from '../knowledge/self.ts';

/** Steps along a way after which its direction shows. */
const FIRST_STEPS = 3;
/** Sharing more of a way than this with an ally is no worse. */
const LONGEST_COMPANY = 16;

/** Starts a hunt from where the trail went cold, ruling out the ways that lead back toward `hunterAt`. */
export function pickUpTrail(known: Knowledge, origin: Cell, round: number, hunterAt: Cell): void {
  const { intent } = known.self;
  const ways = known.routes.waysFrom(origin);
  const fromMe = known.routes.beside(hunterAt);
  const toOrigin = fromMe.at(origin);
  intent.ways = ways;
  intent.trailRound = round;
  intent.way = -1;
  intent.cleared = 0;
  intent.ruledOut = 0;
  for (let i = 0; i < ways.all.length && toOrigin !== NO_WAY && hunterAt !== origin; i++) {
    const { path } = ways.all[i];
    const step = Math.min(FIRST_STEPS, path.length - 1);
    const comesBack = fromMe.upTo(path[step], toOrigin + 1) <= toOrigin - step;
    if (step > 0 && (comesBack || path[1] === hunterAt || path[2] === hunterAt)) intent.ruledOut |= 1 << i;
  }
}

/** The ways still worth trying: the possible ones, or failing those, any not yet seen empty. */
export function openWays(known: Knowledge, ways: Ways): number[] {
  const { cleared, ruledOut } = known.self.intent;
  const possible: number[] = [];
  const unseen: number[] = [];
  for (let i = 0; i < ways.all.length; i++) {
    if ((cleared & (1 << i)) === 0) (ruledOut & (1 << i) ? unseen : possible).push(i);
  }
  return possible.length > 0 ? possible : unseen;
}

/** How many steps all of these ways share before the first fork. */
export function stepsToFork(ways: Ways, open: readonly number[]): number {
  let steps = Infinity;
  for (const way of open) steps = Math.min(steps, ways.shared(open[0], way));
  return steps;
}

/** Tosses for a branch at each fork. */
export function guessWay(known: Knowledge, ways: Ways, open: readonly number[]): number {
  let left = open;
  while (left.length > 1) {
    const fork = stepsToFork(ways, left);
    const branches: number[][] = [];
    for (const way of left) {
      const branch = branches.find(([first]) => ways.shared(first, way) > fork);
      if (branch) branch.push(way);
      else branches.push([way]);
    }
    if (branches.length === 1) break;
    left = branches[known.self.whim.roll(branches.length) - 1];
  }
  return left[0];
}

/** The way that its allies cover least. The clever also weigh where a runner would want to go. */
export function leastCoveredWay(
  known: Knowledge,
  ways: Ways,
  open: readonly number[],
  pack: readonly Fellow[],
): number {
  const { self, board } = known;
  const clever = self.orders.wits === 'clever';
  const fork = stepsToFork(ways, open);
  let best = open[0];
  let least = Infinity;
  for (const i of open) {
    const way = ways.all[i];
    let company = 0;
    for (const { intent } of pack) {
      if (intent.way < 0) continue;
      const together = ways.shared(i, intent.way) - fork;
      if (together > 0 || intent.way === i)
        company += LONGEST_COMPANY / 2 + Math.min(LONGEST_COMPANY, together);
    }
    const worth = way.leadsOut ? (clever ? 3 : 1.2) : clever && way.kind === 'dead-end' ? 0.6 : 1;
    // Once some ways are cleared, the nearest of the rest comes first.
    const walk = self.intent.cleared === 0 ? 0 : Math.sqrt(board.span(self.at, way.end));
    // A toss settles ties, or a lone hunter would always turn the same way.
    const cost =
      (LONGEST_COMPANY / 2 + company + walk + (open.length > 1 ? self.whim.roll(100) / 100 : 0)) / worth;
    if (cost < least) {
      least = cost;
      best = i;
    }
  }
  return best;
}

/** The nearest hiding spot within so many feet of a cell that nobody has searched or claimed. */
export function spotToSearch(known: Knowledge, around: Cell, feet: number): Cell | undefined {
  const { board, routes, self } = known;
  const walk = (4 * feet) / board.cellFeet;
  let best: Cell | undefined;
  let least = Infinity;
  let pack: readonly Fellow[] | undefined;
  for (const spot of board.spots) {
    if (!board.within(around, spot, feet) || !routes.knows(spot) || spot === self.at) continue;
    if (self.groupHasSearched(spot) || self.allyAt(spot)) continue;
    const field = routes.beside(spot);
    const fromTrail = field.upTo(around, walk + 1);
    pack ??= self.fellows();
    if (
      fromTrail > walk ||
      pack.some(({ intent, gaveUp }) => !gaveUp && intent.aim === 'search' && intent.goal === spot)
    )
      continue;
    const cost = field.at(self.at) + fromTrail / 2;
    if (cost < least && cost < NO_WAY) {
      least = cost;
      best = spot;
    }
  }
  return best;
}
