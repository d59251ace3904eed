import { Frontier } from '../../board/frontier.ts';
import { type Cell, EXIT } from '../../board/layout.ts';
import { type Routes, TOLL } from '../../board/routes.ts';
import { pointsFor } from '../../rules/movement.ts';

/** A cell on which a move could end. */
export interface Stride {
  readonly cell: Cell;
  readonly points: number;
  readonly from: Stride | null;
}

export interface Traffic {
  /** Cells that cannot be entered. */
  readonly enemies: readonly Cell[];
  /** A cell that can only be shoved through, and the half points that it adds. */
  readonly ally: Cell;
  readonly shove: number;
  readonly pursuing: boolean;
}

/** Everywhere that a move of so many points could end, cheapest first, or the first `most` of them. */
export function stridesFrom(
  routes: Routes,
  start: Cell,
  points: number,
  { enemies, ally, shove, pursuing }: Traffic,
  most = Infinity,
): Stride[] {
  const { steps, terrain } = routes.board;
  const reached = new Map<Cell, Stride & { halves: number }>([
    [start, { cell: start, points: 0, from: null, halves: 0 }],
  ]);
  const strides: Stride[] = [];
  const frontier = new Frontier();
  frontier.push(0, start);
  while (frontier.size > 0 && strides.length < most) {
    const cost = frontier.lowestCost;
    const from = reached.get(frontier.pop());
    if (from?.halves !== cost) continue;
    const onExit = terrain[from.cell] === EXIT;
    if (from.cell !== ally && !(pursuing && onExit && from.cell !== start)) strides.push(from);
    const links = onExit && !pursuing ? 0 : routes.links(from.cell);
    for (let direction = 0; direction < 8; direction++) {
      const cell = from.cell + steps.offsets[direction];
      if ((links & (1 << direction)) === 0 || enemies.includes(cell)) continue;
      const toll = routes.toll(from.cell, direction);
      const halves = cost + toll + routes.cost(direction, cell) + (cell === ally ? shove : 0);
      if (toll >= TOLL.HARD || pointsFor(halves) > points) continue;
      if (halves >= (reached.get(cell)?.halves ?? Infinity)) continue;
      reached.set(cell, { cell, points: pointsFor(halves), from, halves });
      frontier.push(halves, cell);
    }
  }
  return strides;
}

export function pathOf(stride: Stride): Cell[] {
  return stride.from ? [...pathOf(stride.from), stride.cell] : [];
}
