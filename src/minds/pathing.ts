import { ARRIVED } from '../board/distances.ts';
import { type Field, NO_WAY } from '../board/field.ts';
import { type Cell, lowestBit, NOWHERE } from '../board/layout.ts';
import { Search } from '../board/search.ts';
import { doorsCost, groundCost, IMPASSABLE } from '../board/step-cost.ts';
import { STRAIGHT } from '../board/steps.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { Walker } from './walker.ts';

const NO_STEP = -1;
const NEEDS_A_SEARCH = -2;

const search = new Search();

function mayStopOn({ self, routes }: Knowledge, cell: Cell): boolean {
  return !self.allyAt(cell) && (!routes.isExit(cell) || self.stance !== 'pursue');
}

/** Where to step when the best step is taken: past the one in the way, if that still leads downhill. */
function sidestep(walker: Walker, field: Field, cell: Cell, left: number): number {
  const { routes } = walker.known;
  const plain = routes.knows(cell) ? routes.plainLinks(cell) : 0;
  const here = field.at(cell);
  let best = NO_STEP;
  let least = IMPASSABLE;
  let wayRound = false;
  for (let links = routes.links(cell); links !== 0; links &= links - 1) {
    const direction = lowestBit(links);
    const next = cell + routes.offsets[direction];
    const away = field.at(next);
    if (away >= here ? wayRound || left < 3 * STRAIGHT : away + STRAIGHT >= least) continue;
    if (!walker.mayStopOn(next)) continue;
    const cost =
      plain & (1 << direction) ? routes.pricing.step(direction, false) : walker.cost(cell, direction);
    if (cost >= IMPASSABLE) continue;
    wayRound ||= away < here + cost;
    if (away >= here || cost > left || cost + away >= least) continue;
    least = cost + away;
    best = direction;
  }
  return best === NO_STEP && wayRound && left >= 3 * STRAIGHT ? NEEDS_A_SEARCH : best;
}

/** Adds to a path the steps downhill that cross empty, plain floor, as most do. Gives the half points left. */
function cruise(walker: Walker, field: Field, from: Cell, halves: number, path: Cell[]): number {
  const { routes } = walker.known;
  const { offsets, pricing } = routes;
  let left = halves;
  if (!routes.knows(from)) return left;
  if (field.at(from) === 0) return left;
  for (
    let cell = from, direction = field.direction(cell);
    direction !== ARRIVED;
    direction = field.stepFrom(cell)
  ) {
    const cost = pricing.step(direction, false);
    if (cost > left || (routes.plainLinks(cell) & (1 << direction)) === 0) break;
    cell += offsets[direction];
    if (walker.isTaken(cell)) break;
    left -= cost;
    path.push(cell);
  }
  return left;
}

/** Descent with a sidestep here and there. */
function descend(walker: Walker, field: Field, halves: number): Cell[] {
  const { known } = walker;
  const { routes, self } = known;
  const { offsets } = routes;
  const path: Cell[] = [];
  /** The length of the path up to the last cell where it could stop. */
  let firm = 0;
  let cell = self.at;
  let left = halves;
  /** What it has allowed for doors. They may prove open, so free steps go on so much farther: the rules cut a walk short at no cost. */
  let slack = 0;
  for (;;) {
    const before = path.length;
    left = cruise(walker, field, cell, left, path);
    if (path.length > before) {
      firm = path.length;
      cell = path[firm - 1];
    }
    if (left + slack < STRAIGHT || field.at(cell) === 0) break;
    let direction = field.direction(cell);
    let next = cell + offsets[direction];
    if (!routes.knows(cell)) break;
    const plain = (routes.plainLinks(cell) & (1 << direction)) !== 0;
    const doors = plain ? 0 : doorsCost(routes, walker, cell, direction);
    if (doors >= IMPASSABLE) break;
    let free = walker.mayStopOn(next);
    let cost = plain
      ? routes.pricing.step(direction, false)
      : groundCost(routes, direction, next) + doors + (free ? routes.hazardAt(next) : 0);
    if (free && cost <= left + slack + doors) slack += doors;
    else {
      const aside = sidestep(walker, field, cell, left);
      if (aside === NEEDS_A_SEARCH || (aside === NO_STEP && walker.enemyAt(next))) {
        // The search starts from here, so as not to tread the clear part again.
        return firm === path.length
          ? path.concat(detour(walker, field, cell, left))
          : detour(walker, field, self.at, halves);
      }
      if (aside !== NO_STEP) {
        direction = aside;
        next = cell + offsets[aside];
        cost = walker.cost(cell, aside);
        free = true;
      } else {
        if (!free) cost += walker.entryCost(next);
        if (cost > left + slack) break;
      }
    }
    left -= cost;
    path.push(next);
    if (free) firm = path.length;
    cell = next;
  }
  return firm === path.length ? path : path.slice(0, firm);
}

/** The free cell nearest the goal that the points reach, going round or through whoever is in the way. */
function detour(walker: Walker, field: Field, from: Cell, halves: number): Cell[] {
  const { known } = walker;
  let best = from;
  let bestLeft = field.at(best);
  const patience = known.self.stance === 'pursue' ? 8 : 24;
  // Of equally promising cells, the one farthest along comes first.
  const promise = (cell: Cell, cost: number): number =>
    (cost + field.at(cell)) * 256 + Math.max(0, 255 - cost);
  let cell = search.start(known.grid, walker, from, halves, promise);
  // In a jam nothing better is to be found, and the search would try every cell in reach to learn it.
  for (let fruitless = 1; cell !== NOWHERE; fruitless++, cell = search.next()) {
    const left = field.at(cell);
    if (left + search.costOf(cell) - halves >= bestLeft) break;
    if (left < bestLeft && walker.mayStopOn(cell)) {
      best = cell;
      bestLeft = left;
      fruitless = 1;
    }
    if (bestLeft === 0 || fruitless === patience) break;
  }
  return search.pathTo(best);
}

/** The steps that take a figure as near its goal as so many half points allow, by what it knows. */
export function pathAlong(known: Knowledge, field: Field, halves: number, mayPass = true): Cell[] {
  return field.at(known.self.at) === NO_WAY ? [] : descend(new Walker(known, mayPass), field, halves);
}

/** Cuts a path short at the first free cell that will do. */
export function cutAt(known: Knowledge, path: Cell[], willDo: (cell: Cell) => boolean): Cell[] {
  const last = path.findIndex((cell) => willDo(cell) && mayStopOn(known, cell));
  return last < 0 ? path : path.slice(0, last + 1);
}
