import type { Board } from '../board/board.ts';

// A table of who stands in each cell costs more to make than a short run does on a large map, so batches pass one on.

const spares = new WeakMap<Board, Uint16Array>();

/** Each figure's number plus one, so that zero is an empty cell. */
export function emptyCells(board: Board): Uint16Array {
  const spare = spares.get(board);
  spares.delete(board);
  return spare ?? new Uint16Array(board.size);
}

/** For a run that nobody will look at again. */
export function passOn(
  board: Board,
  occupants: Uint16Array,
  figures: readonly { readonly at: number }[],
): void {
  for (const { at } of figures) occupants[at] = 0;
  spares.set(board, occupants);
}
