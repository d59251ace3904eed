import type { Grid } from './grid.ts';
import type { Cell } from './layout.ts';

const TILE = 4;

/**
 * Where a table over a map keeps each cell. Neighbours lie together, so that a walk reads little memory,
 * and the cells that need no entry all share the first.
 */
export class Plots {
  readonly of: Int32Array;
  readonly count: number;

  constructor({ width, height, size }: Grid, needs: (cell: Cell) => boolean) {
    this.of = new Int32Array(size);
    let count = 1;
    for (let top = 0; top < height; top += TILE)
      for (let left = 0; left < width; left += TILE)
        for (let y = top; y < Math.min(height, top + TILE); y++)
          for (let x = left; x < Math.min(width, left + TILE); x++)
            if (needs(y * width + x)) this.of[y * width + x] = count++;
    this.count = count;
  }
}
