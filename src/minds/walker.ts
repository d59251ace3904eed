import { type Cell, type DoorFrame, MOST_CELLS } from '../board/layout.ts';
import type { Travel } from '../board/search.ts';
import { IMPASSABLE, type Mover, OPENING, passingCost, stepCost } from '../board/step-cost.ts';
import type { Pricing } from '../board/steps.ts';
import { TOLL } from '../board/tolls.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';

/** A cell holds an enemy if it bears the newest walker's stamp. */
const enemyStamps = new Int32Array(MOST_CELLS);
let stamp = 0;

/** A figure as the step rule prices it in this move, by what it knows. Only the newest may be used. */
export class Walker implements Mover, Travel {
  readonly pricing: Pricing;
  private readonly stamp: number;

  /** Without `mayPass`, it waits behind its allies. */
  constructor(
    readonly known: Knowledge,
    private readonly mayPass = true,
  ) {
    if (++stamp === 2 ** 30) {
      enemyStamps.fill(0);
      stamp = 1;
    }
    this.stamp = stamp;
    this.pricing = known.routes.pricing;
    for (const sighting of known.sightings) if (known.isFresh(sighting)) enemyStamps[sighting.cell] = stamp;
    // It no more steps into a fire than onto an enemy.
    for (const cell of known.fires) enemyStamps[cell] = stamp;
  }

  enemyAt(cell: Cell): boolean {
    return enemyStamps[cell] === this.stamp;
  }

  /** It goes no farther than one step into ground that it has not seen. */
  links(cell: Cell): number {
    const { routes } = this.known;
    return routes.knows(cell) ? routes.links(cell) : 0;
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
    const { self, rules, routes } = this.known;
    if (this.enemyAt(cell)) return IMPASSABLE;
    return (self.allyAt(cell) ? passingCost(this.mayPass, rules.passThrough) : 0) + routes.hazardAt(cell);
  }
}
