import type { Board } from './board.ts';
import type { Edit } from './edit.ts';
import { type Cell, lowestBit } from './layout.ts';
import { Memo } from './memo.ts';

/** The fog of a view and the chart of a stranger reach this far. Figures are seen at any range. */
const SURVEYED_CELLS = 64;

/** The cells to which one has a line with every door open, as a chart holds them: pairs of a word's place and its bits. */
export interface Vista {
  readonly words: Int32Array;
  readonly bytes: number;
}

/** What might be seen from each cell. Most of what is in range is behind walls, and need never be asked about again. */
export class Vistas {
  private readonly kept = new Memo<Cell, Vista>(8);
  /** The vistas of the map before an edit. Only the lines that cross it are traced again. */
  private before: { readonly vistas: Map<Cell, Vista>; readonly edit: Edit } | null = null;

  constructor(private readonly board: Board) {}

  from(cell: Cell): Vista {
    return this.kept.get(cell) ?? this.kept.keep(cell, this.survey(cell));
  }

  /** The same as a list, in reading order. With a chart's words, only those that are not on it. */
  cellsFrom(cell: Cell, seen: readonly number[] | null = null): Cell[] {
    const { words } = this.from(cell);
    const cells: Cell[] = [];
    for (let i = 0; i < words.length; i += 2) {
      for (let bits = words[i + 1] & ~(seen === null ? 0 : seen[words[i]]); bits !== 0; bits &= bits - 1)
        cells.push(32 * words[i] + lowestBit(bits));
    }
    return cells;
  }

  inherit(old: Vistas, edit: Edit): void {
    this.before = { vistas: new Map(old.kept.entries()), edit };
  }

  private survey(from: Cell): Vista {
    const { board, before } = this;
    const { xs, ys } = board;
    const old = before?.vistas.get(from)?.words;
    let place = 0;
    const words: number[] = [];
    for (const cell of board.cellsWithin(from, Math.min(board.sightFeet, SURVEYED_CELLS * board.cellFeet))) {
      if (old && !before?.edit.crosses(xs[from], ys[from], xs[cell], ys[cell])) {
        while (place < old.length - 2 && old[place] < cell >> 5) place += 2;
        if (old[place] !== cell >> 5 || (old[place + 1] & (1 << cell)) === 0) continue;
      } else if (cell !== from && board.barriersBetween(from, cell) === null) continue;
      if (words.at(-2) !== cell >> 5) words.push(cell >> 5, 0);
      words[words.length - 1] |= 1 << cell;
    }
    return { words: Int32Array.from(words), bytes: 250 + 4 * words.length };
  }
}
