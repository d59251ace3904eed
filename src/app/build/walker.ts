import type { Board } from '../../board/board.ts';
import { loner } from '../../board/ruler.ts';
import { IMPASSABLE, type Mover, OPENING } from '../../board/step-cost.ts';

/** Opens every door, as the ruler does, but takes a crawlway only if it is small. */
export function walker(board: Board, small: boolean): Mover {
  return loner(board, ({ kind, state }) => {
    if (kind === 'crawlway') return small ? 0 : IMPASSABLE;
    return state === 'open' ? 0 : OPENING;
  });
}
