import { Frontier } from '../../board/frontier.ts';
import { type Cell, EXIT, MOST_CELLS } from '../../board/layout.ts';
import { TOLL } from '../../board/routes.ts';
import { STRAIGHT } from '../../board/steps.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';

const TAKEN = -1;

/** Everywhere that a figure could end its move, by what it knows. There is one, and each survey replaces the last. */
class Reach {
  /** Cheapest first, starting with the figure's own. */
  readonly cells: Cell[] = [];
  private readonly stamps = new Float64Array(MOST_CELLS);
  private readonly spent = new Int16Array(MOST_CELLS);
  private readonly cameFrom = new Int32Array(MOST_CELLS);
  private readonly frontier = new Frontier();
  private stamp = 0;

  survey(known: Knowledge, halves: number): this {
    const { self, routes, board, rules } = known;
    const { stamps, spent, frontier } = this;
    const { offsets, doored } = board.steps;
    const stamp = ++this.stamp;
    for (const sighting of known.sightings) {
      if (!known.isFresh(sighting)) continue;
      stamps[sighting.cell] = stamp;
      spent[sighting.cell] = TAKEN;
    }
    this.cells.length = 0;
    frontier.size = 0;
    stamps[self.at] = stamp;
    spent[self.at] = 0;
    frontier.push(0, self.at);
    while (frontier.size > 0) {
      const cost = frontier.lowestCost;
      const cell = frontier.pop();
      if (cost !== spent[cell]) continue;
      const passing = self.allyAt(cell);
      if (cell === self.at || (!passing && board.terrain[cell] !== EXIT)) this.cells.push(cell);
      const before = passing ? cost + STRAIGHT * rules.passThrough : cost;
      const links = before + STRAIGHT <= halves && routes.knows(cell) ? routes.links(cell) : 0;
      for (let direction = 0; links >> direction !== 0; direction++) {
        const next = cell + offsets[direction];
        if ((links & (1 << direction)) === 0 || (stamps[next] === stamp && spent[next] <= before + STRAIGHT))
          continue;
        const toll = doored[cell] === 0 ? 0 : routes.toll(cell, direction);
        const total = before + toll + routes.cost(direction, next);
        if (toll >= TOLL.HARD || total > halves || (stamps[next] === stamp && spent[next] <= total)) continue;
        stamps[next] = stamp;
        spent[next] = total;
        this.cameFrom[next] = cell;
        frontier.push(total, next);
      }
    }
    return this;
  }

  /** In half points, for one of `cells`. */
  cost(cell: Cell): number {
    return this.spent[cell];
  }

  pathTo(goal: Cell): Cell[] {
    const path: Cell[] = [];
    for (let cell = goal; cell !== this.cells[0]; cell = this.cameFrom[cell]) path.push(cell);
    return path.reverse();
  }
}

export type { Reach };

let reach: Reach | undefined;

export function reachOf(known: Knowledge, halves: number = known.self.halvesLeft): Reach {
  reach ??= new Reach();
  return reach.survey(known, halves);
}

/** As much of a path planned earlier as can still be walked. */
export function clearStretch(known: Knowledge, path: readonly Cell[]): Cell[] {
  const { self, board, sightings } = known;
  if (path.length === 0 || board.steps.direction(self.at, path[0]) < 0) return [];
  const barred = path.findIndex((cell) =>
    sightings.some((seen) => seen.cell === cell && known.isFresh(seen)),
  );
  const open = barred < 0 ? path : path.slice(0, barred);
  return open.slice(0, open.findLastIndex((cell) => !self.allyAt(cell)) + 1);
}
