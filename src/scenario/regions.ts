import type { Board } from '../board/board.ts';
import { type Cell, type Door, opposite } from '../board/layout.ts';

export interface Region {
  /** Its first cell in reading order. */
  readonly first: Cell;
  readonly size: number;
}

/** The parts of a map that cannot be walked between. */
export interface Regions {
  /** Each cell's index in `list`, or -1 where nobody can stand. */
  readonly of: Int32Array;
  readonly list: readonly Region[];
}

/** `directions` has a bit for each way that a step may go. Every door opens unless `barred`. */
export function regionsOf(board: Board, directions: number, barred?: (door: Door) => boolean): Regions {
  const { steps } = board;
  const of = new Int32Array(board.size).fill(-1);
  const list: Region[] = [];
  for (let first = 0; first < board.size; first++) {
    if (of[first] >= 0 || !board.canStandOn(first)) continue;
    const cells = [first];
    of[first] = list.length;
    for (const cell of cells) {
      for (let direction = 0; direction < 8; direction++) {
        const next = cell + steps.offsets[direction];
        if ((steps.walkable[cell] & directions & (1 << direction)) === 0 || of[next] >= 0) continue;
        if (
          barred &&
          (steps.doorsOn(cell, direction).some(barred) ||
            steps.doorsOn(next, opposite(direction)).some(barred))
        )
          continue;
        of[next] = list.length;
        cells.push(next);
      }
    }
    list.push({ first, size: cells.length });
  }
  return { of, list };
}
