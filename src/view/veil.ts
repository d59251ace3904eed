import { DX, DY } from '../board/layout.ts';
import { REMEMBERED, UNKNOWN, type View } from '../knowledge/view.ts';
import { type Draft, eachCell, MARGIN } from './ink/draft.ts';

/** A grid with four squares to a cell, over the map and its margin. */
export interface Veil {
  readonly width: number;
  readonly height: number;
  /** Values of `View.ground`. */
  readonly levels: Uint8Array;
}

/** Spreads what is known of the ground half a cell into the rock, so that walls show and nothing behind them. */
export function veilOf(draft: Draft, view: View): Veil {
  const { board } = draft;
  const width = 2 * (board.width + 2 * MARGIN);
  const height = 2 * (board.height + 2 * MARGIN);
  const levels = new Uint8Array(width * height).fill(view.pointOfView === 'referee' ? REMEMBERED : UNKNOWN);
  const ground = view.ground.slice();
  for (const { id, cell, line } of board.doors) {
    if (line || view.doors[id] === null) continue;
    // A shut door has no line to anywhere, but is seen from the cells beside it.
    for (let way = 0; way < 4; way++) {
      const [x, y] = [board.xs[cell] + DX[way], board.ys[cell] + DY[way]];
      if (view.doors[id] !== 'open' && !draft.isRock(x, y)) {
        ground[cell] = Math.max(ground[cell], view.ground[board.cellAt([x, y])]);
      }
    }
  }
  eachCell({ left: 0, top: 0, right: board.width, bottom: board.height }, (x, y) => {
    const level = ground[y * board.width + x];
    if (level === UNKNOWN || draft.isRock(x, y)) return;
    for (let j = -1; j <= 2; j++) {
      for (let i = -1; i <= 2; i++) {
        const own = i >> 1 === 0 && j >> 1 === 0;
        if (!own && !draft.isRock(x + (i >> 1), y + (j >> 1))) continue;
        const square = (2 * (y + MARGIN) + j) * width + 2 * (x + MARGIN) + i;
        levels[square] = Math.max(levels[square], level);
      }
    }
  });
  return { width, height, levels };
}
