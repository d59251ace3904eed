import { type Cell, EXIT, SPOT } from '../board/layout.ts';
import { UNKNOWN } from '../knowledge/view.ts';
import type { Turn } from './turn.ts';

/** The places worth a key of their own, nearest first: exits, loot, hiding spots, doors and the edge of the known. */
export function landmarksOf({ reach, outlook: { board, view } }: Turn): Cell[] {
  const sacks = view.litter.filter(({ kind }) => kind === 'loot').map(({ at }) => board.cellAt(at));
  const cells = reach.cells().sort((a, b) => reach.halves[a] - reach.halves[b]);
  const known = cells.filter((cell) => view.ground[cell] !== UNKNOWN && cell !== reach.mover.at);
  const edges: Cell[] = [];
  for (const cell of cells)
    if (view.ground[cell] === UNKNOWN && edges.every((edge) => board.span(edge, cell) > 9)) edges.push(cell);
  return [
    ...known.filter((cell) => board.terrain[cell] === EXIT),
    ...known.filter((cell) => sacks.includes(cell)),
    ...edges,
    ...known.filter((cell) => board.terrain[cell] === SPOT),
  ];
}
