import { type Cell, type DoorFrame, MOST_CELLS } from '../board/layout.ts';
import type { Travel } from '../board/search.ts';
import { IMPASSABLE, type Mover, OPENING, passingCost, stepCost } from '../board/step-cost.ts';
import type { Pricing } from '../board/steps.ts';
import { TOLL } from '../board/tolls.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';

/** What the newest walker has found in a cell is its stamp plus one of these. */
const marks = new Int32Array(MOST_CELLS);
const ENEMY = 0;
const ALLY = 1;
let stamp = 0;

/** A figure as the step rule prices it in this move, by what it knows. Only the newest may be used. */
export class Walker implements Mover, Travel {
  readonly pricing: Pricing;
  private readonly stamp: number;

  /** Without `mayPass`, it waits behind its allies. A search goes no farther than a cell where it `stops`. */
  constructor(
    readonly known: Knowledge,
    private readonly mayPass = true,
    private readonly stops: ((cell: Cell) => boolean) | null = null,
  ) {
    stamp += 2;
    if (stamp >= 2 ** 29) {
      marks.fill(0);
      stamp = 2;
    }
    this.stamp = stamp;
    this.pricing = known.routes.pricing;
    for (const sighting of known.sightings) if (known.isFresh(sighting)) marks[sighting.cell] = stamp + ENEMY;
    // It no more steps into a fire than onto an enemy.
    for (const cell of known.fires) marks[cell] = stamp + ENEMY;
  }

  enemyAt(cell: Cell): boolean {
    return marks[cell] === this.stamp + ENEMY;
  }

  /** Whether it knows of anyone in a cell, ally or enemy. */
  isTaken(cell: Cell): boolean {
    if (marks[cell] >= this.stamp) return true;
    if (!this.known.self.allyAt(cell)) return false;
    marks[cell] = this.stamp + ALLY;
    return true;
  }

  mayStopOn(cell: Cell): boolean {
    const { self, routes } = this.known;
    return !this.isTaken(cell) && (self.stance !== 'pursue' || !routes.isExit(cell));
  }

  /** It goes no farther than one step into ground that it has not seen. */
  links(cell: Cell): number {
    const { routes } = this.known;
    return routes.knows(cell) && !this.stops?.(cell) ? routes.links(cell) : 0;
  }

  cost(from: Cell, direction: number): number {
    const { routes } = this.known;
    return routes.plainLinks(from) & (1 << direction)
      ? this.pricing.step(direction, false) + this.entryCost(from + routes.offsets[direction])
      : stepCost(routes, this, from, direction);
  }

  /** A door at hand is seen to be open or not. One that takes a check is no part of a walk. */
  doorCost(door: DoorFrame, from: Cell): number {
    const { self, routes } = this.known;
    const toll = routes.tollOf(door);
    if (toll >= TOLL.HARD) return IMPASSABLE;
    if (from !== self.at || door.kind === 'crawlway') return toll;
    return self.doorState(door) === 'open' ? 0 : OPENING;
  }

  entryCost(cell: Cell): number {
    const { rules, routes } = this.known;
    if (this.enemyAt(cell)) return IMPASSABLE;
    return (this.isTaken(cell) ? passingCost(this.mayPass, rules.passThrough) : 0) + routes.hazardAt(cell);
  }
}
