import type { Board } from '../board/board.ts';
import { Frontier } from '../board/frontier.ts';
import { type Cell, type Door, ROUGH } from '../board/layout.ts';
import { type Pricing, STRAIGHT } from '../board/steps.ts';

/** What a door costs a runner, in points, or Infinity if it bars the way. */
export type Toll = (door: Door) => number;

/** Only the doors that anyone can open at a run. */
export const PLAIN_DOORS: Toll = ({ kind, state, secret }) => {
  if (secret) return Infinity;
  if (state === 'open') return 0;
  return state === 'shut' && kind === 'door' ? 1 : Infinity;
};

/** Every door, for those who hold the keys and know the secrets. Forcing or lifting takes the rest of a move. */
export const EVERY_DOOR: Toll = ({ kind, state }) => {
  if (state === 'open') return 0;
  return kind === 'door' && (state === 'shut' || state === 'locked') ? 1 : 7;
};

/** A board as a runner finds it. */
export class Course {
  constructor(
    readonly board: Board,
    private readonly pricing: Pricing,
    private readonly toll: Toll,
  ) {}

  joins(from: Cell, direction: number): boolean {
    const open = this.board.steps.walkable[from] & this.pricing.directions & (1 << direction);
    return open !== 0 && this.tollOn(from, direction) < Infinity;
  }

  /** The points from the nearest of some cells to every other; Infinity beyond the limit. */
  pointsFrom(sources: readonly Cell[], limit = Infinity): Float32Array {
    const { size, steps, terrain } = this.board;
    const halves = new Float32Array(size).fill(Infinity);
    const frontier = new Frontier();
    for (const source of sources) {
      halves[source] = 0;
      frontier.push(0, source);
    }
    while (frontier.size > 0 && frontier.lowestCost <= limit * STRAIGHT) {
      const cost = frontier.lowestCost;
      const cell = frontier.pop();
      for (let direction = 0; cost === halves[cell] && direction < 8; direction++) {
        if (!this.joins(cell, direction)) continue;
        const next = cell + steps.offsets[direction];
        const toll = STRAIGHT * this.tollOn(cell, direction);
        const total = cost + toll + this.pricing.step(direction, terrain[next] === ROUGH);
        if (total >= halves[next]) continue;
        halves[next] = total;
        frontier.push(total, next);
      }
    }
    return halves.map((cost) => cost / STRAIGHT);
  }

  private tollOn(from: Cell, direction: number): number {
    let toll = 0;
    for (const door of this.board.steps.doorsOn(from, direction)) toll += this.toll(door);
    return toll;
  }
}
