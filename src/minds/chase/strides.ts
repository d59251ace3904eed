import { type Cell, type DoorFrame, NOWHERE } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import { Search, Walking } from '../../board/search.ts';
import { IMPASSABLE, type Mover, passingCost } from '../../board/step-cost.ts';
import { TOLL } from '../../board/tolls.ts';
import { halvesIn, pointsFor } from '../../rules/movement.ts';

/** A cell on which a move could end. */
export interface Stride {
  readonly cell: Cell;
  readonly points: number;
}

/** One figure of a chase that is only thought of, and the others as they stand in its way. */
export class Runner implements Mover {
  constructor(
    readonly routes: Routes,
    readonly pursuing: boolean,
    private readonly passThrough: number,
    /** Allies of a pursuer, or enemies of a quarry. */
    readonly first: Cell = NOWHERE,
    private readonly second: Cell = NOWHERE,
  ) {}

  doorCost(door: DoorFrame): number {
    const toll = this.routes.tollOf(door);
    return toll < TOLL.HARD ? toll : IMPASSABLE;
  }

  entryCost(cell: Cell): number {
    return cell === this.first || cell === this.second ? passingCost(this.pursuing, this.passThrough) : 0;
  }
}

const search = new Search();

/** Everywhere that a move of so many points could end, cheapest first, or the first `most` of them. */
export function stridesFrom(runner: Runner, start: Cell, points: number, most = Infinity): Stride[] {
  const { routes, pursuing } = runner;
  const isExit = (cell: Cell): boolean => routes.isExit(cell);
  const walking = new Walking(routes, runner, pursuing ? null : isExit);
  const strides: Stride[] = [];
  let cell = search.start(routes.grid, walking, start, halvesIn(Math.floor(points)));
  for (; cell !== NOWHERE && strides.length < most; cell = search.next()) {
    if (cell === start || (cell !== runner.first && !(pursuing && isExit(cell))))
      strides.push({ cell, points: pointsFor(search.costOf(cell)) });
  }
  return strides;
}

/** The steps to one of those strides. */
export function pathOf(runner: Runner, start: Cell, { cell, points }: Stride): Cell[] {
  stridesFrom(runner, start, points);
  return search.pathTo(cell);
}
