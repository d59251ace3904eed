import { Board } from '../board/board.ts';

const daylitBoards = new WeakMap<Board, Board>();

/** The same map with its darkness lifted, to draw on. It is compiled once for all modes. */
export function daylit(board: Board): Board {
  if (!board.dark) return board;
  const lit = daylitBoards.get(board) ?? new Board({ ...board.layout, dark: false });
  daylitBoards.set(board, lit);
  return lit;
}
