import { type Field, NO_WAY } from '../board/field.ts';
import { Frontier } from '../board/frontier.ts';
import { type Cell, type Door, EXIT, MOST_CELLS } from '../board/layout.ts';
import { TOLL } from '../board/routes.ts';
import { STRAIGHT } from '../board/steps.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';

/** Scratch for one path at a time. A cell's entry counts only if it bears the current stamp. */
const enemyStamps = new Int32Array(MOST_CELLS);
const reachedStamps = new Int32Array(MOST_CELLS);
const spent = new Int32Array(MOST_CELLS);
const cameFrom = new Int32Array(MOST_CELLS);
const frontier = new Frontier();
let stamp = 0;

function markEnemies(known: Knowledge): void {
  if (++stamp === 2 ** 30) {
    enemyStamps.fill(0);
    reachedStamps.fill(0);
    stamp = 1;
  }
  for (const sighting of known.sightings) if (known.isFresh(sighting)) enemyStamps[sighting.cell] = stamp;
}

/** The door on a step that is expected to need forcing, picking or lifting. */
export function hardDoorOn(known: Knowledge, from: Cell, direction: number): Door | undefined {
  const { steps } = known.board;
  if (steps.doored[from] === 0 || !known.routes.hasHardDoors) return undefined;
  for (const door of steps.doorsOn(from, direction))
    if (known.routes.tolls[door.id] >= TOLL.HARD) return door;
  return undefined;
}

function mayStopOn(known: Knowledge, cell: Cell): boolean {
  return !known.self.allyAt(cell) && (known.board.terrain[cell] !== EXIT || known.self.stance !== 'pursue');
}

const NO_STEP = -1;
const NEEDS_A_SEARCH = -2;

/** Where to step when the best step is taken: past the one in the way, if that still leads downhill. */
function sidestep(known: Knowledge, field: Field, cell: Cell, left: number): number {
  const { routes, board } = known;
  const links = routes.links(cell);
  const here = field.at(cell);
  let best = NO_STEP;
  let least = Infinity;
  let wayRound = false;
  for (let direction = 0; direction < 8; direction++) {
    const next = cell + board.steps.offsets[direction];
    if ((links & (1 << direction)) === 0 || enemyStamps[next] === stamp || !mayStopOn(known, next)) continue;
    const cost = routes.cost(direction, next);
    const away = field.at(next);
    wayRound ||= away < here + cost;
    if (away >= here || cost > left || cost + away >= least || hardDoorOn(known, cell, direction)) continue;
    least = cost + away;
    best = direction;
  }
  return best === NO_STEP && wayRound && left >= 3 * STRAIGHT ? NEEDS_A_SEARCH : best;
}

/** Descent with a sidestep here and there. Doors count for nothing, since they may stand open. */
function descend(known: Knowledge, field: Field, halves: number, mayPass: boolean): Cell[] {
  const { routes, board, self } = known;
  const { offsets } = board.steps;
  const path: Cell[] = [];
  /** The length of the path up to the last cell where it could stop. */
  let firm = 0;
  let cell = self.at;
  let left = halves;
  while (left >= STRAIGHT && field.at(cell) > 0 && routes.knows(cell)) {
    let direction = field.direction(cell);
    let next = cell + offsets[direction];
    if (hardDoorOn(known, cell, direction)) break;
    let free = enemyStamps[next] !== stamp && mayStopOn(known, next);
    if (!free || routes.cost(direction, next) > left) {
      const aside = sidestep(known, field, cell, left);
      if (aside === NEEDS_A_SEARCH || (aside === NO_STEP && enemyStamps[next] === stamp)) {
        // The search starts from here, so as not to tread the clear part again.
        const clear = firm === path.length;
        return clear
          ? path.concat(detour(known, field, cell, left, mayPass))
          : detour(known, field, self.at, halves, mayPass);
      }
      if (aside !== NO_STEP) {
        direction = aside;
        next = cell + offsets[aside];
        free = true;
      } else if (self.allyAt(next)) left -= mayPass ? STRAIGHT * known.rules.passThrough : left;
    }
    left -= routes.cost(direction, next);
    if (left < 0) break;
    path.push(next);
    if (free) firm = path.length;
    cell = next;
  }
  return firm === path.length ? path : path.slice(0, firm);
}

/** The free cell nearest the goal that the points reach, going round or through whoever is in the way. */
function detour(known: Knowledge, field: Field, from: Cell, halves: number, mayPass: boolean): Cell[] {
  const { routes, board, self } = known;
  const passing = STRAIGHT * known.rules.passThrough;
  let best = from;
  let bestLeft = field.at(best);
  const patience = self.stance === 'pursue' ? 8 : 24;
  frontier.size = 0;
  reachedStamps[best] = stamp;
  spent[best] = 0;
  frontier.push(bestLeft * 256, best);
  // In a jam nothing better is to be found, and the search would try every cell in reach to learn it.
  for (let fruitless = 0; frontier.size > 0 && bestLeft > 0 && fruitless < patience; fruitless++) {
    const cell = frontier.pop();
    const cost = spent[cell];
    const left = field.at(cell);
    if (left + cost - halves >= bestLeft) break;
    if (left < bestLeft && mayStopOn(known, cell)) {
      best = cell;
      bestLeft = left;
      fruitless = 0;
    }
    const links = routes.knows(cell) && cost + STRAIGHT <= halves ? routes.links(cell) : 0;
    for (let direction = 0; direction < 8; direction++) {
      const next = cell + board.steps.offsets[direction];
      if ((links & (1 << direction)) === 0 || enemyStamps[next] === stamp) continue;
      const taken = self.allyAt(next);
      const total = cost + routes.cost(direction, next) + (taken ? passing : 0);
      if (total > halves || (taken && !mayPass) || (reachedStamps[next] === stamp && spent[next] <= total))
        continue;
      if (hardDoorOn(known, cell, direction) || field.at(next) === NO_WAY) continue;
      reachedStamps[next] = stamp;
      spent[next] = total;
      cameFrom[next] = cell;
      // Of equally promising cells, the one farthest along comes first.
      frontier.push((total + field.at(next)) * 256 + Math.max(0, 255 - total), next);
    }
  }
  const path: Cell[] = [];
  for (let cell = best; cell !== from; cell = cameFrom[cell]) path.push(cell);
  return path.reverse();
}

/** The steps that take a figure as near its goal as so many half points allow, by what it knows. */
export function pathAlong(known: Knowledge, field: Field, halves: number, mayPass = true): Cell[] {
  if (field.at(known.self.at) === NO_WAY) return [];
  markEnemies(known);
  return descend(known, field, halves, mayPass);
}

/** Cuts a path short at the first free cell that will do. */
export function cutAt(known: Knowledge, path: Cell[], willDo: (cell: Cell) => boolean): Cell[] {
  const last = path.findIndex((cell) => willDo(cell) && mayStopOn(known, cell));
  return last < 0 ? path : path.slice(0, last + 1);
}
