import type { Grid } from '../board/grid.ts';
import type { View } from '../knowledge/view.ts';
import { between, Lines } from './lines.ts';
import { INK, VAPOUR } from './palette.ts';

/** Trails of scent, as a row of dots. */
export function scentLines(grid: Grid, { scent }: View): Lines {
  const lines = new Lines();
  for (const stretch of scent) {
    for (const [i, cell] of stretch.entries()) {
      lines.around(grid.pointOf(cell), 0.1);
      if (i > 0) lines.around(between(grid.pointOf(stretch[i - 1]), grid.pointOf(cell), 0.5), 0.06);
    }
  }
  return lines.wash(VAPOUR, 1).ink({ colour: INK, width: 0.03 });
}
