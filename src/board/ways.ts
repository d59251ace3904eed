import { type Field, NO_WAY } from './field.ts';
import { type Cell, lowestBit, NOWHERE } from './layout.ts';
import { Marks } from './marks.ts';
import type { Routes } from './routes.ts';
import { IMPASSABLE } from './step-cost.ts';
import { TOLL } from './tolls.ts';
import type { Way } from './way.ts';
import { waysBack } from './ways-back.ts';

/** How far ahead ways are followed, in half points. */
const HORIZON = 80;
/** Few enough for a set of ways to be the bits of one integer. */
const MOST_WAYS = 24;
const SAME_PLACE_CELLS = 12;
/** How far from the origin, in half points, a way's direction is judged. */
const BEARING = 10;

/** The forks and ends that lie beyond one cell: what pursuers split over, and what a quarry picks from. */
export interface Ways {
  readonly origin: Cell;
  readonly all: readonly Way[];
}

function findWays(routes: Routes, origin: Cell): Wayfinder {
  return new Wayfinder(routes, origin);
}

export function waysFrom(routes: Routes, origin: Cell): Ways {
  return routes.finding('ways', origin, findWays).ways;
}

/** A bit for each way from `origin` that sets out toward a cell, or leads back to it: a runner from there would not take it. */
export function waysToward(routes: Routes, origin: Cell, cell: Cell): number {
  return routes.finding('ways', origin, findWays).toward(cell);
}

/** A bit for each way from `origin`, but for those that lead out, whose end is nearer to a cell than to the origin. */
export function waysNearer(routes: Routes, origin: Cell, cell: Cell): number {
  return routes.finding('ways', origin, findWays).nearer(cell);
}

/** A bit for each way. */
export function everyWay({ all }: Ways): number {
  return (1 << all.length) - 1;
}

export function sameWays(a: Ways, b: Ways): boolean {
  if (a === b) return true;
  return (
    a.origin === b.origin &&
    a.all.length === b.all.length &&
    a.all.every((way, i) => way.end === b.all[i].end)
  );
}

/** The number of steps for which two ways are one. */
export function sharedSteps({ all }: Ways, a: number, b: number): number {
  return a < b ? all[b].shared[a] : all[a].shared[b];
}

/** For the cells on or next to a way: which way, and how far along it. One wayfinder is at work at a time. */
const trodden = new Marks();
const visited = new Marks();

class Wayfinder {
  readonly ways: Ways;
  readonly bytes: number;
  private readonly all: Way[] = [];
  private readonly passing = new Map<Cell, number>();
  private readonly nearing = new Map<Cell, number>();

  constructor(
    private readonly routes: Routes,
    readonly origin: Cell,
  ) {
    this.ways = { origin, all: this.all };
    trodden.clear(routes.grid.size);
    for (const gateway of routes.gatewaysNear(origin)) this.addExit(routes.toGateway(gateway));
    const field = routes.to(origin);
    for (const end of this.ends(field)) {
      if (this.all.length < MOST_WAYS) this.addEnd(field, end);
    }
    this.bytes = 3000 + 450 * this.all.length;
  }

  toward(cell: Cell): number {
    let ways = this.passing.get(cell);
    if (ways === undefined) {
      ways = this.findToward(cell) | waysBack(this.routes, this.origin, this.all, cell);
      this.passing.set(cell, ways);
    }
    return ways;
  }

  nearer(cell: Cell): number {
    let ways = this.nearing.get(cell);
    if (ways === undefined) {
      const [fromCell, fromOrigin] = [this.routes.to(cell), this.routes.to(this.origin)];
      ways = 0;
      for (const [i, { end, leadsOut }] of this.all.entries())
        if (!leadsOut && fromCell.upTo(end, fromOrigin.at(end)) < fromOrigin.at(end)) ways |= 1 << i;
      this.nearing.set(cell, ways);
    }
    return ways;
  }

  private findToward(from: Cell): number {
    const { grid } = this.routes;
    const field = this.routes.to(this.origin);
    if (field.at(from) === NO_WAY || from === this.origin) return 0;
    let back = from;
    while (field.at(back) > BEARING && field.next(back) !== this.origin) back = field.next(back);
    let ways = 0;
    for (const [i, { path, end }] of this.all.entries()) {
      const level = path.find((cell) => field.at(cell) >= field.at(back)) ?? end;
      const near =
        grid.span(level, back) < Math.min(grid.span(this.origin, back), grid.span(this.origin, level));
      if (near && field.at(level) > 0 && this.routes.doorsBetween(level, back) !== null) ways |= 1 << i;
    }
    return ways;
  }

  private barrierOn(path: readonly Cell[]): number {
    const { routes } = this;
    if (!routes.hasHardDoors) return -1;
    for (let step = 1; step < path.length; step++) {
      const from = path[step - 1];
      for (const door of routes.doorsOn(from, routes.grid.direction(from, path[step]))) {
        const state = routes.mappedState(door);
        const hardFromTheStart = state !== 'open' && (state !== 'shut' || door.kind !== 'door');
        if (hardFromTheStart && routes.tollOf(door) >= TOLL.HARD) return door.id;
      }
    }
    return -1;
  }

  private addExit(field: Field): void {
    const start = field.at(this.origin);
    if (start === NO_WAY) return;
    const path = [this.origin];
    let cell = this.origin;
    while (field.at(cell) > 0 && start - field.at(cell) < HORIZON) {
      cell = field.next(cell);
      path.push(cell);
    }
    this.add(field.at(cell) === 0 ? 'exit' : 'onward', true, path);
  }

  /** The cells from which no step leads farther from the origin, farthest first. */
  private ends(field: Field): Cell[] {
    const { routes } = this;
    const { offsets } = routes;
    const reached = [this.origin];
    const ends: Cell[] = [];
    visited.clear(routes.grid.size);
    visited.setOnce(this.origin, 0);
    for (let i = 0; i < reached.length; i++) {
      const cell = reached[i];
      const here = field.at(cell);
      let farthest = true;
      const open = this.openings(cell);
      const known = open & routes.knowsAround(cell);
      for (let links = known; links !== 0; links &= links - 1) {
        const next = cell + offsets[lowestBit(links)];
        const there = field.upTo(next, HORIZON + 1);
        if (there > HORIZON) continue;
        if (there > here) farthest = false;
        if (visited.setOnce(next, 0)) reached.push(next);
      }
      if (farthest || known !== open) ends.push(cell);
    }
    return ends.sort((a, b) => field.at(b) - field.at(a) || a - b);
  }

  private opensOnUnseen(cell: Cell): boolean {
    return (this.openings(cell) & ~this.routes.knowsAround(cell)) !== 0;
  }

  /** A bit for each step from a cell that no door is thought to bar. */
  private openings(cell: Cell): number {
    const { routes } = this;
    let links = routes.links(cell);
    if (routes.knows(cell) && !(routes.hasHardDoors && routes.hasDoorBeside(cell))) return links;
    for (let direction = 0; direction < 8; direction++)
      if (links & (1 << direction) && routes.toll(cell, direction) >= IMPASSABLE) links &= ~(1 << direction);
    return links;
  }

  private neighbours(cell: Cell): Cell[] {
    const { offsets } = this.routes;
    const cells: Cell[] = [];
    for (let open = this.openings(cell), direction = 0; open >> direction !== 0; direction++)
      if (open & (1 << direction)) cells.push(cell + offsets[direction]);
    return cells;
  }

  private addEnd(field: Field, end: Cell): void {
    const { grid } = this.routes;
    if (trodden.has(end)) return;
    const path = [end];
    let fork = NOWHERE;
    for (let cell = end; field.at(cell) > 0; ) {
      cell = field.next(cell);
      path.push(cell);
      if (fork === NOWHERE && trodden.has(cell)) fork = cell;
    }
    const inView = (from: Cell, feet: number): boolean =>
      grid.within(from, end, feet) && this.routes.alwaysJoins(end, from);
    if (this.all.some((way) => inView(way.end, SAME_PLACE_CELLS * grid.cellFeet))) return;
    const goesOn = this.goesOn(field, end);
    // A corner that shows from a way already known is no way of its own.
    const plain =
      fork !== NOWHERE && inView(fork, Math.min(grid.sightFeet, SAME_PLACE_CELLS * grid.cellFeet));
    if (plain && !goesOn) return;
    if (plain && !this.opensOnUnseen(end) && grid.span(fork, end) < 16) return;
    this.add(goesOn ? 'onward' : 'dead-end', false, path.reverse());
  }

  private goesOn(field: Field, end: Cell): boolean {
    const around = this.neighbours(end);
    if (around.some((cell) => !this.routes.knows(cell) || field.upTo(cell, HORIZON + 1) > HORIZON))
      return true;
    // Where two arms of a loop meet, the ways back soon lose sight of each other.
    const backs = around.map((start) => {
      let cell = start;
      for (let step = 0; step < 8 && field.at(cell) > 0; step++) cell = field.next(cell);
      return cell;
    });
    return backs.some((back) => this.routes.grid.span(back, backs[0]) > 25);
  }

  private add(kind: Way['kind'], leadsOut: boolean, path: readonly Cell[]): void {
    const index = this.all.length;
    const joins = path.findLast((cell) => trodden.has(cell));
    const parent = joins === undefined ? -1 : trodden.get(joins);
    const shared = this.all.map((_, other) =>
      parent < 0
        ? 0
        : Math.min(Math.floor(parent / MOST_WAYS), sharedSteps(this.ways, parent % MOST_WAYS, other)),
    );
    shared.push(path.length);
    this.all.push({
      kind,
      leadsOut,
      path,
      end: path[path.length - 1],
      barrier: this.barrierOn(path),
      shared,
    });
    const { offsets } = this.routes;
    for (let step = 0; step < path.length; step++) {
      const cell = path[step];
      const mark = step * MOST_WAYS + index;
      trodden.setOnce(cell, mark);
      for (let open = this.openings(cell); open !== 0; open &= open - 1)
        trodden.setOnce(cell + offsets[lowestBit(open)], mark);
    }
  }
}
